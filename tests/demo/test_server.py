"""The demo's server, asked as the page's scripts ask it."""

import re
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import ClientSession

from bot.demo.messages import controls_of
from bot.demo.visit import Visit
from tests.demo.tab import open_demo
from tests.support.guild import text_of

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def open_http(folder):
    async with open_demo(folder) as demo:
        origin, key = demo.server.url.split("/#")
        async with ClientSession(origin) as http:
            yield http, {"key": key}, origin


async def test_only_the_demos_own_page_with_its_key_is_answered(tmp_path):
    async with open_http(tmp_path) as (http, key, origin):

        async def status(path, method="GET", **request):
            async with http.request(method, path, **request) as response:
                return response.status

        assert await status("/api/state", params=key, headers={"Origin": origin}) == 200
        assert await status("/", headers={"Host": origin.replace("http://127.0.0.1", "localhost")}) == 200
        assert await status("/", headers={"Host": "example.com"}) == 403
        assert await status("/api/state", params=key, headers={"Origin": "https://example.com"}) == 403
        assert await status("/api/state", params={"key": "열쇠"}) == 401
        assert await status("/api/actions/1", "POST", json={"kind": "start", "game": 0}) == 401
        assert await status("/api/actions/2", "POST", params=key, json={"kind": "dance"}) == 400
        assert await status("/server.py") == await status("/api/files/1", params=key) == 404


async def test_each_choice_in_the_top_bar_replaces_the_game_with_one_against_computers(tmp_path):
    async with open_demo(tmp_path) as demo:
        visit = await Visit.create(demo.simulator, "en")
        offered = {(game.command, *game.options.items()) for game in visit.games}
        assert offered >= {("seotda",), ("seotda", ("cards", 3)), ("seotda", ("preset", "online")), ("seka",)}

        for game in visit.games:
            await visit.start(game)
            shown = "\n".join(map(text_of, visit.clients[0].history(visit.channel)))
            assert re.search("Computer 1.*Computer 2|Computer 2.*Computer 1", shown, re.S), (game, shown)
        assert demo.simulator.errors == []


async def test_a_new_game_opens_when_its_channel_is_the_only_one_allowed(tmp_path):
    async with open_demo(tmp_path) as demo:
        visit = await Visit.create(demo.simulator, "en")
        visitor = visit.clients[0]
        page = (await visitor.run(visit.channel, visit.commands["admin channels"], {})).response.message
        await visitor.select(visit.channel, page.id, next(iter(controls_of(page))), [str(visit.channel.id)])

        for _ in range(2):
            await visit.start(visit.games[0])
            assert "Computer 2" in text_of(visitor.history(visit.channel)[0])
        lounge = visit.channel.guild.channels["lounge"]
        refusal = (await visitor.run(lounge, visit.commands["seka"], {})).response.message
        assert str(visit.channel.id) in text_of(refusal)


async def test_the_first_screen_is_the_table_and_is_true_for_someone_seated_and_untimed(tmp_path):
    async with open_demo(tmp_path) as demo:
        visit = await Visit.create(demo.simulator, "en")
        visitor, friend = visit.clients
        (lobby,) = map(text_of, visitor.history(visit.channel))
        assert "no clock" in lobby and "a turn" not in lobby and "Press **Join**" not in lobby

        await visit.press(friend, "^join:")
        assert re.search(r"60\ss\sa\sturn", text_of(visitor.history(visit.channel)[0]))


async def test_a_click_counts_though_its_message_has_been_posted_afresh(tmp_path):
    async with open_demo(tmp_path) as demo:
        visit = await Visit.create(demo.simulator, "en")
        visitor, channel = visit.clients[0], visit.channel
        (lobby,) = visitor.history(channel)
        add_computer = next(each for each in controls_of(lobby) if each.startswith("add-computer"))
        await demo.wait(30)
        await visitor.run(channel, visit.commands["table show"], {})

        await visitor.click(channel, lobby.id, add_computer)
        (copy,) = visitor.history(channel)
        assert copy.id != lobby.id and "Computer 3" in text_of(copy)


def test_the_page_and_its_texts_name_each_other():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "bot/demo").rglob("*.[hjp]*[lsy]"))
    asked = set(
        re.findall(r'(?:\b(?:t|refuse|showLost)\(|data-(?:text|label)=)"(?!demo-)([a-z-]+)"', sources)
    )
    texts = set(re.findall(r"^demo-([a-z-]+)", (ROOT / "bot/locales/en/demo.ftl").read_text("utf-8"), re.M))
    assert asked <= texts
    assert [name for name in texts if f'"{name}"' not in sources and f'"demo-{name}"' not in sources] == []
