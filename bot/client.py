"""The bot, and the only place where its parts are wired together."""

import asyncio
import logging
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

import card_images
from bot.config import Settings
from bot.store.database import Database
from bot.table.house import House
from bot.table.room import Room
from bot.ui import commands as slash_commands
from bot.ui.delivery import Delivery
from bot.ui.dispatch import Dispatcher
from bot.ui.flood import FloodGate
from bot.ui.mail import Mail
from bot.ui.permissions import invite_link
from bot.ui.traffic import traffic_rules
from cogs import COGS
from cogs.retention import Retention

log = logging.getLogger(__name__)

SHUTDOWN_GRACE = 3
"""Seconds that interactions in hand, and then messages on their way, are given to finish."""


def create_bot(settings: Settings, rng: Random | None = None) -> "SeotdaBot":
    """A bot that has not logged in. `rng` shuffles, and is the operating system's unless a test gives one."""
    return SeotdaBot(settings, rng or SystemRandom())


def now() -> float:
    # Through discord.py, whose clock a simulator can move.
    return discord.utils.utcnow().timestamp()


class SeotdaBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, rng: Random) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            http_trace=traffic_rules(settings.own_requests_per_second),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        self.settings, self._rng = settings, rng
        self.room: Room | None = None
        self._dispatcher: Dispatcher | None = None

    async def setup_hook(self) -> None:
        assert self.application_id
        db = await Database.open(self.settings.database)
        delivery = Delivery(self, Mail(self, db, now))
        self.room = delivery.room = Room(House(db, self._rng, now, delivery))
        self._dispatcher = dispatcher = Dispatcher(db, FloodGate(self.settings.flood_burst, now))
        self.add_listener(dispatcher.on_interaction)
        self.tree.error(dispatcher.on_command_error)
        for cog in COGS:
            await self.add_cog(cog(self.room, delivery, dispatcher))
        await self.add_cog(Retention(self, self.room, self.settings.serves))

        await asyncio.to_thread(card_images.warm_up)
        await slash_commands.register(self.tree, db, self.application_id)
        await self.room.restore(self.settings.serves)
        log.info("The database is %s", self.settings.database.absolute())
        log.info("Invite the bot with %s", invite_link(self.application_id))

    async def close(self) -> None:
        room, self.room = self.room, None
        if self._dispatcher:
            await self._dispatcher.stop(SHUTDOWN_GRACE)
        if room:
            await room.stop(SHUTDOWN_GRACE)
        try:
            await super().close()
        finally:
            if room:
                await room.house.db.close()
