"""What every cog is given."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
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

    async def table_of(self, reply: Reply, table_id: str | None = None) -> Table:
        """The channel's table, which a button must name. Asking for it brings an away player back."""
        table = self.registry.at(reply.channel_id)
        if table is None or table_id not in (None, str(table.state.id)):
            raise Refusal("table-none" if table_id is None else "table-gone")
        with suppress(NotSaved):
            await table.refresh_player(reply.person)
        return table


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
