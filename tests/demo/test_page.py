"""What the page is served, asked for as its scripts ask, with the clock in the test's hands."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from random import Random

from aiohttp import ClientSession
from simcord.components import walk_components

from bot.client import create_bot
from bot.config import Settings
from bot.demo.preview import LivePreview
from bot.demo.server import DemoServer
from bot.demo.simulator import Simulator
from bot.demo.visit import Visit


class Tab:
    def __init__(self, discord, visit, http):
        self.wait, self.visit, self.http = discord.advance_time, visit, http
        self._sequence = 0

    async def ask(self, method, path, **options):
        async with self.http.request(method, path, raise_for_status=True, **options) as response:
            return await response.json()

    async def arrive(self, language="en-US"):
        texts = await self.ask("POST", "/demo/arrive", params={"language": language, "zone": "Mars/Olympus"})
        self.shown = await self.ask("POST", "/api/pages", json={})
        self.http.headers["X-Simcord-Context"] = self.shown["context"]["id"]
        return texts

    async def poll(self):
        self.shown = await self.ask("GET", "/api/state")

    @property
    def messages(self):
        return list(self.shown["messages"].values())

    async def press(self, label):
        """As the page last showed it, however long ago that was."""
        message, button = next(
            (message, control)
            for message in self.messages
            for control in walk_components(message["components"])
            if control.get("label", "").startswith(label)
        )
        click = {
            "kind": "click",
            "protocol_version": 3,
            "sequence": self._sequence + 1,
            "request_id": label,
            "generation": self.shown["context"]["generation"],
            "bot_generation": self.shown["botGeneration"],
            "published_revision": self.shown["publishedRevision"],
            "target_id": message["id"],
            "control_key": button["control_key"],
        }
        receipt = await self.ask("POST", "/api/action", json=click)
        self._sequence = receipt["expectedSequence"]
        await self.poll()
        return not receipt["rejected"]


@asynccontextmanager
async def open_tab(folder):
    bot = create_bot(Settings(database=folder / "demo.db", _env_file=None), Random(1))
    async with Simulator(bot) as discord:
        visit = Visit(discord, bot)
        preview = LivePreview(discord, visit)
        preview.serve_with(DemoServer(preview, visit, 0))
        async with preview:
            origin, key = preview.url.split("/#")
            async with ClientSession(origin, headers={"X-Simcord-Capability": key}) as http:
                yield Tab(discord, visit, http)


async def test_a_click_counts_though_its_message_has_been_posted_afresh(tmp_path):
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.press("Deal")
        seen = tab.messages[-1]["id"]
        await tab.wait(31)

        assert await tab.press("Check")
        assert tab.messages[-1]["id"] != seen
        assert "Computer 1 is thinking" in tab.messages[-1]["content"]


async def test_a_late_click_never_lands_on_the_move_that_has_taken_its_place(tmp_path):
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.press("Deal")
        await tab.wait(60.5)
        decision = tab.visit.table.decision

        assert not await tab.press("Check")
        assert tab.visit.table.decision == decision


async def test_a_turn_runs_out_a_real_minute_after_the_deal(tmp_path):
    before = datetime.now(UTC)
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.press("Deal")
        stamp = int(tab.messages[-1]["content"].split("<t:")[1].split(":")[0])
    dealt = datetime.fromtimestamp(stamp, UTC) - timedelta(seconds=60)
    assert before - timedelta(seconds=2) <= dealt <= datetime.now(UTC)


async def test_private_messages_go_at_the_next_press_on_the_table(tmp_path):
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.press("Deal")
        await tab.press("Hint")
        assert tab.messages[-1]["ephemeral"]
        await tab.press("Check")
        assert not any(message["ephemeral"] for message in tab.messages)


async def test_a_pick_once_made_leaves_the_table_in_sight(tmp_path):
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.ask("POST", "/demo/table/seotda-3")
        await tab.poll()
        await tab.press("Deal")
        await tab.press("Pick")
        assert await tab.press(tab.messages[-1]["components"][0]["components"][0]["label"])

        assert all(seat.computer for seat in tab.visit.table.waiting())
        assert not tab.messages[-1]["ephemeral"]


async def test_a_new_table_replaces_a_hand_in_play_and_its_cards(tmp_path):
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.press("Deal")
        assert (await tab.ask("GET", "/demo/seat"))["alt"].startswith("Your hand")

        await tab.ask("POST", "/demo/table/seotda-3")
        record = tab.visit.table.state
        assert (record.setup.rules.cards, len(record.seats)) == (3, 3)
        assert await tab.ask("GET", "/demo/seat") == {"seated": True, "letter": ""}


async def test_a_visitor_whose_table_closed_while_idle_is_seated_again_in_their_language(tmp_path):
    async with open_tab(tmp_path) as tab:
        await tab.arrive()
        await tab.wait(601)
        assert not (await tab.ask("GET", "/demo/seat"))["seated"]

        texts = await tab.arrive("ru-RU")
        record = tab.visit.table.state
        assert (texts["games"]["seka"], record.language, len(record.seats)) == ("Сека", "ru", 3)


async def test_the_table_and_the_cards_need_the_key_in_the_address(tmp_path):
    async with open_tab(tmp_path) as tab:
        for method, path in [("POST", "/demo/arrive"), ("POST", "/demo/table/seka"), ("GET", "/demo/seat")]:
            async with tab.http.request(method, path, headers={"X-Simcord-Capability": "wrong"}) as response:
                assert response.status == 401
        assert tab.visit.table is None
