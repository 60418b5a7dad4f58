"""People who keep a table busy. They know only what Discord shows them, and note what it confirmed."""

import asyncio
import re
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from typing import NamedTuple

from simcord.backend.models.interaction import ResponseKind

from bot.games.moves import LEAVE
from bot.store.play import codec
from tests.support.random_play import random_setup
from tests.support.stand_in.people import Interaction, buttons_of, text_of

_DEALS_AT_A_TABLE = 3
_WEIGHTS = {"check": 6, "call": 6, "match": 6, "all-in": 0.3}


class Click(NamedTuple):
    move: tuple[int, str, int]
    """The user, the action and the amount."""
    interaction: Interaction

    @property
    def confirmed(self):
        return self.interaction.record.response_kind is ResponseKind.UPDATE


def hand_number(message):
    found = re.search(r"· hand (\d+)", text_of(message))
    return int(found[1]) if found else None


class Regulars:
    def __init__(self, discord, database, rng):
        self._database, self._rng = database, rng
        self.setup = random_setup(rng)
        self.channel = discord.channel()
        seats = rng.randint(2, rng.choice([4, self.setup.rules.max_seats]))
        self.members = [self.channel.member(f"player{number}") for number in range(seats)]
        self.clicks = defaultdict(list)
        """The moves that were sent, by hand."""
        self._standing = self.members[1:]
        self._deals = 0
        self._last_buttons = None

    @property
    def gone_home(self):
        return "has been closed" in self.channel.text

    async def play(self):
        while not self.gone_home:
            await asyncio.sleep(self._rng.uniform(0.001, 0.03))
            with suppress(TimeoutError):  # On a busy machine. The move may count all the same.
                await self._act()

    async def _act(self):
        live, host = self.channel.live, self.members[0]
        if live is None:
            self._choose_house_rules()
            await host.slash(self.setup.game.name).answered()
        elif "Deal" in buttons_of(live):
            await self._between_hands(host)
        elif waiting := [member for member in self.members if f"<@{member.id}>" in live.content]:
            if self._deals >= _DEALS_AT_A_TABLE and "closes after" not in text_of(live):
                await host.slash("table close").answered()
            else:
                await self._move(self._rng.choice(waiting), live)

    def _choose_house_rules(self):
        """As the channel's last ones, which saves a walk through the menus."""
        row = self.channel.guild_id, self.channel.id, self.setup.game.name, codec.dump_setup(self.setup)
        with closing(sqlite3.connect(self._database, timeout=30)) as connection, connection:
            connection.execute("REPLACE INTO channel_setups VALUES (?, ?, ?, ?)", row)

    async def _between_hands(self, host):
        if self._standing:
            await self._standing[-1].press("Join").answered()
            self._standing.pop()
        elif self._deals >= _DEALS_AT_A_TABLE:
            await host.slash("table close").answered()
        else:
            self._deals += 1
            await host.press("Deal").answered()

    async def _move(self, member, live):
        rng, clicks = self._rng, self.clicks[hand_number(live)]
        # Leave is never stale. Pressed on a prompt that lags behind the hand's end, it is no move.
        is_fresh = buttons_of(live) != self._last_buttons and "Pick" not in buttons_of(live)
        self._last_buttons = buttons_of(live)
        if is_fresh and member is not self.members[0] and rng.random() < 0.03:
            self._standing.append(member)
            move, interaction = (member.id, LEAVE, 0), member.press("Leave")
        elif "Pick" in buttons_of(live):
            private = (await member.press("Pick").answered()).message
            if not (picks := [each for each in buttons_of(private).values() if each.startswith("pick:")]):
                return
            pick = rng.choice(picks)
            move, interaction = (member.id, pick.split(":")[-1], 0), member.click(private, pick)
        else:
            moves = [each.split(":") for each in buttons_of(live).values() if each.startswith("move:")]
            (chosen,) = rng.choices(moves, [_WEIGHTS.get(action, 1) for *_, action, _ in moves])
            move, interaction = (member.id, chosen[-2], int(chosen[-1])), member.click(live, ":".join(chosen))
        clicks.append(Click(move, interaction))
        await interaction.answered()
