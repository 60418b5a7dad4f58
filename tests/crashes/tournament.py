"""A tournament of several tables for the kill trial: its entrants, and what must hold of it.

It has 14 entrants. After each restart every stack must be what the posted reveals add up to, and every player
must have been told where they sit. At the end there must be one podium, whose prizes match the balances.
"""

import asyncio
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress

from tests.crashes import messages
from tests.crashes.crash_snapshot import copy_of
from tests.simulation.tournaments.referee import STARTING_CHIPS, STARTING_STACK, check_seats
from tests.support.asking import first_asked
from tests.support.stand_in.people import buttons_of

ENTRANTS, FEE = 14, 100
_WEIGHTS = {"all-in": 3, "call": 3, "check": 3, "die": 2}


class Entrants:
    """They know only what Discord shows them. Each check yields what does not hold."""

    def __init__(self, discord, database, rng):
        self._database, self._rng = database, rng
        self.channel = discord.channel()
        self.members = [self.channel.member(f"player{number}") for number in range(ENTRANTS)]

    @property
    def podiums(self):
        return [each for each in self.channel.messages if "The podium" in str(each.attachments)]

    async def play(self):
        while not self.podiums:
            await asyncio.sleep(self._rng.uniform(0.001, 0.03))
            with suppress(TimeoutError):  # On a busy machine. The click may count all the same.
                await self._act()

    async def _act(self):
        organiser = self.members[0]
        sign_ups = [each for each in self.channel.messages if "Start" in buttons_of(each)]
        if not self.channel.messages:
            await organiser.slash("tournament open", game="seotda", fee=FEE).answered()
        elif sign_ups and not self.channel.threads:
            waiting = [each for each in self.members if each.name not in self._listed(sign_ups[-1])]
            presses = [member.press("Enter", sign_ups[-1]) for member in waiting]
            await asyncio.gather(
                *(each.answered() for each in presses or [organiser.press("Start", sign_ups[-1])])
            )
        else:
            await asyncio.gather(*map(self._move, self._channels))

    async def _move(self, channel):
        prompt = messages.current(channel)
        member = first_asked(prompt, self.members)
        if not member or not (moves := messages.button_ids(prompt, "move")):
            return
        member = member.at(channel)
        (move,) = self._rng.choices(moves, [_WEIGHTS.get(each.split(":")[3], 0.1) for each in moves])
        answer = (await member.click(prompt, move).answered()).message
        if answer and answer.is_ephemeral and (confirm := messages.button_ids(answer, "all-in")):
            await member.click(answer, confirm[0]).answered()
        elif answer and "has moved on" in answer.content:
            await asyncio.sleep(0.3)  # It may be a stray prompt, until the next hand is dealt.

    # After a kill

    def everyone_has_one_seat(self):
        with copy_of(self._database) as copy, closing(sqlite3.connect(copy)) as sqlite:
            try:
                check_seats(sqlite)
            except AssertionError as error:
                yield f"the saved seats are wrong: {error!r}"
            state = self._state(sqlite)
        entered = {entrant["person"][1] for entrant in state["entrants"]} if state else None
        for sign_up in [each for each in self.channel.messages if "Start" in buttons_of(each)]:
            if entered is not None and not self._listed(sign_up) <= entered:
                yield "an entry was shown, and is lost"

    def tables_in_play(self):
        with closing(sqlite3.connect(self._database)) as sqlite:
            state = self._state(sqlite)
        playing = state and state["status"] == "playing"
        return (
            len({entrant["table"] for entrant in state["entrants"] if not entrant["out"]}) if playing else 0
        )

    # Once the new process has caught up. It yields until then.

    def it_goes_on(self):
        with closing(sqlite3.connect(self._database)) as sqlite:
            state = self._state(sqlite)
            chips = dict(sqlite.execute("SELECT owner_id, balance FROM accounts WHERE kind = 'member'"))
        if state and state["status"] == "playing":
            yield from self._tables_go_on(state)
        elif state and state["status"] != "sign-up":
            yield f"tournament {state['id']} is {state['status']}, and its end has not been told"
        elif not state and self.channel.messages:
            yield from self._prizes_are_as_announced(chips)

    def _tables_go_on(self, state):
        channels = {each.id: each for each in self._channels}
        channel_of = {0: self.channel.id} | dict(state["threads"])
        gains, directed_to = self._gains(), self._directions()
        for entrant in state["entrants"]:
            user_id, name, *_ = entrant["person"]
            if entrant["stack"] != STARTING_STACK + gains[name]:
                yield f"{name} has {entrant['stack']} tournament chips, but the reveals show {gains[name]:+}"
            if entrant["out"]:
                continue
            channel = channels.get(channel_of.get(entrant["table"]))
            if channel is None or directed_to.get(user_id) != channel.id:
                yield f"{name} has not been told where their table is"
            elif not any(
                "Standings" in buttons_of(each) and re.search(rf"{name}\b", each.content)
                for each in channel.messages
            ):
                yield f"the table of {name} does not show them"

    def _prizes_are_as_announced(self, chips):
        if len(self.podiums) != 1:
            yield f"the tournament in channel {self.channel.id} has {len(self.podiums)} podiums"
            return
        announced = re.findall(r"<@(\d+)> gets \*\*([\d,]+)", self.podiums[0].content)
        prizes = Counter({int(user_id): int(prize.replace(",", "")) for user_id, prize in announced})
        if prizes.total() != ENTRANTS * FEE:
            yield f"the podium announces {prizes.total()} chips"
        for member in self.members:
            if chips[member.id] != STARTING_CHIPS - FEE + prizes[member.id]:
                yield f"{member.name} has {chips[member.id]} chips after a prize of {prizes[member.id]}"

    @property
    def _channels(self):
        return [self.channel, *self.channel.threads]

    def _gains(self):
        gains = Counter()
        for channel in self._channels:
            for reveal in channel.messages:
                gains.update(messages.gains_in(reveal))
        return gains

    def _directions(self):
        """The channel that each user was last sent to."""
        posted = sorted(
            (each for channel in self._channels for each in channel.messages), key=lambda each: each.id
        )
        return {
            int(user_id): int(link[1])
            for message in posted
            for line in message.content.splitlines()
            if (link := re.search(r"<#(\d+)>", line))
            for user_id in re.findall(r"<@(\d+)>", line)
        }

    def _state(self, sqlite):
        query = "SELECT state FROM tournaments WHERE guild_id = ? AND state IS NOT NULL"
        row = sqlite.execute(query, (self.channel.guild_id,)).fetchone()
        return row and json.loads(row[0])["data"]

    @staticmethod
    def _listed(sign_up):
        return set(re.findall(r"player\d+", sign_up.content))
