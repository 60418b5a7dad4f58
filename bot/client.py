"""The bot, and the only place where its parts are wired together."""

import asyncio
import logging
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

import card_images
from bot import proxy
from bot.config import Settings
from bot.store.db import automatic_backups
from bot.store.db.database import Database
from bot.table.registry import Registry
from bot.table.services import Services
from bot.tournament.director import Director
from bot.ui.core import commands as slash_commands
from bot.ui.core.clicked import leave_clicked_messages_unparsed
from bot.ui.core.cooldown import Cooldown
from bot.ui.core.dm import DirectMessages
from bot.ui.core.http_limits import limit_requests
from bot.ui.core.permissions import invite_link
from bot.ui.core.router import Router
from bot.ui.table.presenter import Presenter
from bot.ui.table.waiting_host import WaitingHosts
from bot.ui.tournament.presenter import TournamentPresenter
from cogs import COGS
from cogs.maintenance import Maintenance
from cogs.retention import Retention, notice_missed_removals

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
            proxy=proxy.url_for(settings),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        self._has_spare_requests = limit_requests(self, settings.own_requests_per_second)
        notice_missed_removals(self)
        leave_clicked_messages_unparsed(self)
        self.settings, self._rng = settings, rng
        self.registry: Registry | None = None
        self.director: Director | None = None
        self._router: Router | None = None

    async def setup_hook(self) -> None:
        assert self.application_id
        await asyncio.to_thread(
            automatic_backups.migrate, self.settings.database, self.settings.backup_folder
        )
        db = await Database.open(self.settings.database)
        self.registry = Registry(Services(db, self._rng, now))
        dms = DirectMessages(self, db, now, self.settings.own_requests_per_second)
        presenter = Presenter(
            self, self.registry, dms, self.settings.own_requests_per_second, self._has_spare_requests
        )
        await presenter.start()
        self.registry.listeners.append(WaitingHosts(presenter, self.registry.services.tasks))
        self.director = director = Director(self.registry, self._rng)
        tournament_presenter = TournamentPresenter(self, director, presenter)
        self._router = router = Router(
            db, Cooldown(self.settings.flood_burst), self.settings.follow_ups_per_minute
        )
        self.add_listener(router.on_interaction)
        self.tree.error(router.on_command_error)
        for cog in COGS:
            await self.add_cog(cog(router, director, presenter, tournament_presenter))
        await self.add_cog(Retention(self, self.registry, self.settings.serves))

        await asyncio.to_thread(card_images.warm_up)
        await slash_commands.register(self.tree, db, self.application_id)
        await self.registry.restore(self.settings.serves)
        await director.restore(self.settings.serves)
        await self.add_cog(Maintenance(self.settings, db, now))
        log.info("The database is %s", self.settings.database.absolute())
        log.info("Invite the bot with %s", invite_link(self.application_id))

    async def close(self) -> None:
        registry, self.registry = self.registry, None
        if self._router:
            await self._router.stop(SHUTDOWN_GRACE)
        if registry:
            await registry.stop(SHUTDOWN_GRACE)
        if self.director:
            self.director.stop()
        if self._router:
            await self._router.close()
        try:
            await super().close()
        finally:
            if registry:
                await registry.services.db.close()
