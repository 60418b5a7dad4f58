"""What every cog is given."""

from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import wraps
from math import ceil
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import NotSaved
from bot.table.registry import Registry
from bot.table.table import Table
from bot.ui.core.reply import Reply
from bot.ui.core.router import Router
from bot.ui.core.texts import Texts, language_of
from bot.ui.pages.admin import channel_links
from bot.ui.table.presenter import Presenter


class Cog(commands.Cog):
    def __init__(self, registry: Registry, presenter: Presenter, router: Router) -> None:
        self.registry, self.presenter, self.router = registry, presenter, router
        self.db, self.now = registry.services.db, registry.services.now
        router.add_routes(self)

    async def public_texts(self, reply: Reply) -> Texts:
        """In the server's language."""
        chosen = (await guilds.settings(self.db.reader, reply.guild_id)).language
        return Texts(chosen or language_of(reply.interaction.guild_locale))

    @asynccontextmanager
    async def public_post(self, reply: Reply) -> AsyncIterator[Texts]:
        """Guard a post that a member asks for, such as a gift or a Share. It yields the server's texts.

        The post is refused outside the server's chosen channels, or if the member has posted too often. A
        block that raises does not count as a post.
        """
        settings = await guilds.settings(self.db.reader, reply.guild_id)
        if not settings.allows_channel(
            reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)
        ):
            raise Refusal("post-not-here", channels=channel_links(settings.channels))
        cooldown = self.router.public_posts
        if not cooldown.admit(reply.user_id):
            raise Refusal("post-too-soon", seconds=ceil(cooldown.seconds_left(reply.user_id)))
        try:
            yield await self.public_texts(reply)
        except Exception:
            cooldown.refund(reply.user_id)
            raise

    async def table_of(self, reply: Reply, table_id: str | None = None) -> Table:
        """The channel's table, which a button must name. Asking for it brings an away player back."""
        table = self.registry.at(reply.channel_id)
        if table is None or table_id not in (None, str(table.state.id)):
            raise Refusal("table-none" if table_id is None else "table-gone")
        with suppress(NotSaved):
            await table.refresh_player(reply.person)
        return table


def given(**options: object) -> dict[str, Any]:
    """The options of a command that were not left out."""
    return {name: value for name, value in options.items() if value is not None}


AnyCog = TypeVar("AnyCog", bound=Cog)
Options = ParamSpec("Options")


def replying(
    command: Callable[Concatenate[AnyCog, Reply, Options], Awaitable[None]],
) -> Callable[Concatenate[AnyCog, discord.Interaction, Options], Coroutine[Any, Any, None]]:
    """Give a slash command a `Reply`, and the same guards and error handler as every button has."""

    @wraps(command)
    async def served(
        cog: AnyCog, interaction: discord.Interaction, /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        await cog.router.serve(interaction, lambda reply: command(cog, reply, *args, **options))

    return served
