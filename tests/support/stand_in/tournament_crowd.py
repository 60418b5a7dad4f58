"""Many people who enter a tournament at once on the stand-in, and play it at a human pace."""

import asyncio
from contextlib import suppress
from itertools import pairwise
from random import Random

from tests.support.asking import first_asked
from tests.support.stand_in.harness import done
from tests.support.stand_in.people import buttons_of

THINKING_SECONDS = 1, 5


class Crowd:
    def __init__(self, harness, entrants, all_in):
        """`all_in` is the chance that a player goes all in at each turn."""
        self._harness, self._all_in, self._rng = harness, all_in, Random(1)
        self.channel = harness.discord.channel()
        self._members = {
            each.id: each for each in map(self.channel.member, map("player{}".format, range(entrants)))
        }
        self.clicks = []

    @property
    def has_ended(self):
        return "wins the tournament" in self.channel.text

    async def play(self, seconds):
        """To the podium, or for that long after the start."""
        organiser = next(iter(self._members.values()))
        await done(organiser.slash("tournament open", game="seotda", fee=100))
        self._standings = self.channel.live
        await asyncio.gather(*map(self._enter, self._members.values()))
        await self._press(organiser, "Start", self._standings)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                watched = set()
                while not self.has_ended:
                    for channel in (self.channel, *self.channel.threads):
                        if channel.id not in watched:
                            watched.add(channel.id)
                            group.create_task(self._play_at(channel))
                    await asyncio.sleep(1)
        await asyncio.sleep(3)  # For the last clicks to be answered.

    def seconds_between_edits(self):
        edits = self._harness.requests("PATCH", f"/channels/{self.channel.id}/messages/{self._standings.id}")
        return [later.at - earlier.at for earlier, later in pairwise(edits)]

    async def _enter(self, member):
        await self._press(member, "Enter", self._standings)

    async def _play_at(self, channel):
        while not self.has_ended:
            await asyncio.sleep(self._rng.uniform(*THINKING_SECONDS))
            for prompt in channel.messages[-3:]:
                if "your turn" in prompt.content and (member := first_asked(prompt, self._members.values())):
                    await self._move(member.at(channel), prompt)

    async def _move(self, member, prompt):
        calm = self._rng.choice([("Check", "Call", "Die"), ("Check", "Die")])
        wanted = ("All in", "Call", *calm) if self._rng.random() < self._all_in else calm
        label = next(each for each in wanted if any(text.startswith(each) for text in buttons_of(prompt)))
        answer = (await self._press(member, label, prompt)).message
        if answer and answer.is_ephemeral and "Cancel" in buttons_of(answer):
            await self._press(member, label, answer)

    async def _press(self, member, label, message):
        self.clicks.append(click := member.press(label, message))
        return await done(click)
