"""Play a hand through SimCord, and save two pictures of it: `python -m tests.demo.screenshots`."""

import asyncio
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from tests.demo.running import CHROMIUM
from tests.support.guild import open_guild

ROOT = Path(__file__).parents[2]
SEED = 117
WIDTH, SCALE = 560, 2
MOST_BYTES = 250_000


async def main():
    with TemporaryDirectory() as folder:
        async with async_playwright() as playwright, open_guild(Path(folder) / "seotda.db") as guild:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            guild.env.backend.bot_user.name = "Seotda"
            guild.rng.seed(SEED)
            mina, boris, jiho, olga = await guild.seat("Mina", "Boris", "Jiho", "Olga")
            await guild.deal(mina)
            await guild.play(mina, "Pping", boris, "Call", jiho, "Ttadang", olga, "Die")
            await guild.press(mina, "My cards")
            await photograph(browser, guild, mina, "hand.png", messages=2)
            await guild.play(mina, "Full", boris, "Call", jiho, "Call")
            await photograph(browser, guild, boris, "reveal.png", messages=1)


async def photograph(browser, guild, viewer, name, messages):
    """The newest messages, as `viewer` sees them."""
    async with guild.env.preview(guild.channel, viewers=[viewer], layout="channel") as preview:
        page = await browser.new_page(
            viewport={"width": WIDTH, "height": 1800}, device_scale_factor=SCALE, bypass_csp=True
        )
        await page.goto(preview.url)
        await page.add_style_tag(path=ROOT / "bot/demo/page/likeness.css")
        await page.add_style_tag(content="#messages-sidebar { display: none }")
        await page.wait_for_function("() => window.simcordPreview?.ready")
        shown = await page.locator(".channel-message").all()
        first, last = await shown[-messages].bounding_box(), await shown[-1].bounding_box()
        top, bottom = first["y"] - 10, last["y"] + last["height"] + 10
        png = await page.screenshot(clip={"x": 0, "y": top, "width": WIDTH, "height": bottom - top})
        await page.close()
    save(png, ROOT / "docs/images" / name)


def save(png, path):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
    size = path.stat().st_size
    print(f"{path.relative_to(ROOT)}: {picture.width} × {picture.height}, {size:,} bytes")
    assert size < MOST_BYTES


if __name__ == "__main__":
    asyncio.run(main())
