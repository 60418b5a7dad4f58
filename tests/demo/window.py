"""One browser page on a SimCord server, which tells what is outside the window for any member."""

from contextlib import asynccontextmanager

from bot.demo.client import Client
from bot.demo.server import Server
from bot.demo.visit import Visit
from tests.demo.browser import require

SMALL_PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1366, "height": 657}

# The page is redrawn only when it is asked to be, so it never reads SimCord in the middle of a click.
_STOP_POLLING = """() => {
  const fetch = window.fetch;
  window.fetch = (url, options) => (url.includes("/api/state") ? new Promise(() => {}) : fetch(url, options));
}"""
_REDRAW = """async () => {
  const { act } = await import("/connection.js");
  const { openChannel, state } = await import("/state.js");
  await act({ kind: "dismiss", message: 0 });
  openChannel(state.view.home);
}"""
_HAS_ARIAL = """() => {
  const canvas = document.createElement("canvas").getContext("2d");
  const widthIn = (font) => ((canvas.font = `16px ${font}`), canvas.measureText("Pot").width);
  return widthIn("Arial, monospace") !== widthIn("monospace");
}"""
# Without a font for them, all syllables are drawn as the same box.
_HAS_HANGUL = """() => {
  const drawn = (syllable) => {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.font = `16px ${getComputedStyle(document.body).fontFamily}`;
    canvas.fillText(syllable, 0, 20);
    return canvas.canvas.toDataURL();
  };
  return drawn("섯") !== drawn("다");
}"""
_OUT_OF_SIGHT = """async ([wanted, partsWanted]) => {
  const scroller = document.getElementById("scroller");
  scroller.scrollTop = scroller.scrollHeight;
  const window = scroller.getBoundingClientRect();
  const boxOfWords = (message, words) => {
    const walker = document.createTreeWalker(message.querySelector(".content"), NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const at = walker.currentNode.data.lastIndexOf(words);
      if (at < 0) continue;
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + words.length);
    }
    if (range.collapsed) throw new Error(`"${words}" is not in: ${message.textContent}`);
    return range.getBoundingClientRect();
  };
  return wanted.flatMap(([id, texts]) => {
    const message = document.querySelector(`.message[data-id="${id}"]`);
    const parts = [...message.querySelectorAll(partsWanted)];
    return [
      ...texts.map((words) => [words, boxOfWords(message, words)]),
      ...parts.map((part) => [part.textContent || "picture", part.getBoundingClientRect()]),
    ]
      .filter(([, box]) => box.top < window.top || box.bottom > window.bottom || box.right > window.right)
      .map(([name, box]) => `${name} (${Math.round(box.top - window.top)} px from the top)`);
  });
}"""


class Window:
    def __init__(self, guild, page, visit):
        self.page, self._guild, self._visit = page, guild, visit

    async def has_a_named_font(self):
        """Without Arial or its like, Linux draws in DejaVu Sans, which is much wider than Discord's font."""
        return await self.page.evaluate(_HAS_ARIAL)

    async def require_fonts(self, language):
        require("Arial or Liberation Sans", await self.has_a_named_font())
        if language == "ko":
            require("a Hangul font", await self.page.evaluate(_HAS_HANGUL))

    async def out_of_sight(self, member, wanted, sizes=(SMALL_PHONE, LAPTOP), menus=True):
        """`wanted` pairs messages with words in them. Their buttons and pictures are always wanted too.

        The channel is scrolled to its foot, as Discord keeps it.
        """
        self._visit.channel = self._guild.channel
        self._visit.clients = [Client(self._guild.env, member, [member], {})]
        await self.page.evaluate(_REDRAW)
        words_by_id = [[str(each.id), words] for each, words in wanted]
        parts, missing = ".button, .picture" + (", .menu" if menus else ""), []
        for size in sizes:
            await self.page.set_viewport_size(size)
            found = await self.page.evaluate(_OUT_OF_SIGHT, [words_by_id, parts])
            missing += [f"{size['width']}: {each}" for each in found]
        return missing


@asynccontextmanager
async def open_window(browser, guild, language):
    visit = await Visit.of(guild.env, guild.channel, [guild.member("Onlooker")], language)

    async def open_visit(language):
        return visit

    async with Server(guild.env, open_visit) as server:
        page = await browser.new_page(viewport=SMALL_PHONE, locale=language)
        await page.goto(server.url)
        await page.locator("#channel-name i").wait_for()
        await page.evaluate(_STOP_POLLING)
        yield Window(guild, page, visit)
        await page.close()
