"""The demo in this process, with its clock in the test's hands, and a browser tab on it."""

import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random

from playwright.async_api import expect

from bot.client import create_bot
from bot.config import Settings
from bot.demo.messages import controls_of
from bot.demo.server import Server
from bot.demo.simulator import Simulator
from bot.demo.visit import Visit
from tests.support.taps import Taps

PATIENCE_MS = 30_000
"""For any one step, which is generous for the sake of busy machines."""

VISITOR, FRIEND = 0, 1

QUIET_MOVES = r"^pick:|^move:.*:(check|call|stand|pass|die):"
"""The ids of the buttons that play a hand out without raising. A check or a call comes before a fold."""

expect.set_options(timeout=PATIENCE_MS)


@dataclass
class Demo:
    simulator: Simulator
    server: Server
    rng: Random

    async def reset(self):
        """The next page gets a new server, and the same cards whichever tests ran before."""
        async with self.server.lock:
            for visit in self.server.visits.values():
                await self.simulator.bot.get_channel(visit.channel.id).delete()
            await self.simulator.settle()
            self.server.visits.clear()
        self.rng.seed(1)

    async def wait(self, seconds):
        async with self.server.lock:
            await self.simulator.advance_time(seconds)


@asynccontextmanager
async def open_demo(folder):
    rng = Random(1)
    bot = create_bot(
        Settings(database=folder / "demo.db", flood_burst=1000, follow_ups_per_minute=1000, _env_file=None),
        rng,
    )
    async with Simulator(bot) as simulator, Server(simulator, partial(Visit.create, simulator)) as server:
        Taps(simulator.backend)
        yield Demo(simulator, server, rng)


class Tab:
    def __init__(self, demo, page, language):
        self.demo, self.page, self._language = demo, page, language
        self.messages = page.locator(".message")
        self.newest = self.messages.last
        self.line = page.locator("#line")
        self.error = page.locator("#error")

    @property
    def visit(self):
        return self.demo.server.visits[self._language]

    def history(self):
        return self.visit.clients[0].history(self.visit.channel)

    def message(self, pattern):
        return self.messages.filter(has_text=re.compile(pattern)).last

    @property
    def panel(self):
        return self.messages.filter(has=self.page.get_by_alt_text(re.compile("^Your (hand|cards)")))

    def button(self, id_pattern):
        """The newest button whose id matches, or None if the bot offers none."""
        for message in reversed(self.history()):
            for custom_id in controls_of(message):
                if re.search(id_pattern, custom_id):
                    # By its id, so that a click waits for the page to catch up with the bot.
                    return self.page.locator(f'.message[data-id="{message.id}"] [data-id="{custom_id}"]')
        return None

    @asynccontextmanager
    async def acting(self):
        """Ends once the bot has dealt with what was done inside."""

        def is_action(response):
            return response.request.method == "POST" and "autocomplete" not in response.request.post_data

        async with self.page.expect_response(is_action):
            yield

    async def press(self, id_pattern):
        async with self.acting():
            await self.button(id_pattern).click()

    async def send(self, line):
        await self.line.fill(line)
        async with self.acting():
            await self.line.press("Enter")

    async def choose(self, menu, option):
        await menu.click()
        async with self.acting():
            await self.page.get_by_role("option", name=option).first.click()

    async def start(self, group, name):
        await self.page.get_by_role("button", name="New game").click()
        async with self.acting():
            await self.page.get_by_role("group", name=group).get_by_role("button", name=name).click()

    async def press_as(self, member, id_pattern):
        """Press a button, if it is on offer, without the browser, which is much quicker."""
        client = self.visit.clients[member]
        async with self.demo.server.lock:
            await self.visit.press(client, id_pattern)

    async def play_until(self, id_pattern):
        """Play quietly, and let the computers move, until the bot offers that button."""
        for _ in range(60):
            if self.button(id_pattern):
                return
            await self.press_as(VISITOR, QUIET_MOVES)
            if not self.button(id_pattern):
                await self.demo.wait(1.6)
        raise AssertionError(f"no button matched {id_pattern}")

    async def post(self, *content, **fields):
        """Have the bot send any message to the channel."""
        async with self.demo.server.lock:
            return await self.demo.simulator.bot.get_channel(self.visit.channel.id).send(*content, **fields)
