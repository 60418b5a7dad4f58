"""SimCord, on the wall clock."""

import asyncio
import time
from typing import Self

import discord
from simcord import Env

PATIENCE = 60
"""Seconds that the bot has to go quiet in, which is generous for the sake of busy machines."""


class Simulator(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=PATIENCE)
        self.turn = asyncio.Lock()
        """SimCord refuses to do two things at once, so clicks and the clock queue here."""
        self.backend.advance_clock(self._lag())

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await self.bot.close()
        finally:
            await self.shutdown()

    async def catch_up(self) -> None:
        """Bring the bot's clock to the present, firing its timers on the way."""
        async with self.turn:
            await self.advance_time(max(self._lag(), 0))

    def _lag(self) -> float:
        return time.time() - self.now().timestamp()

    def _schedule_timer(self, *_: object, **__: object) -> None:
        """Leave timers to `catch_up`. SimCord would make a click wait until the computers had all moved."""
