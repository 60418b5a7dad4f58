"""What every cog is given."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.games.phrase import Refusal
from bot.store import guilds
from bot.store.database import NotSaved
from bot.table.room import Room
from bot.table.table import Table
from bot.ui.delivery import Delivery
from bot.ui.dispatch import Dispatcher
from bot.ui.reply import Reply
from bot.ui.texts import Texts, language_of


class Cog(commands.Cog):
    def __init__(self, room: Room, delivery: Delivery, dispatcher: Dispatcher) -> None:
        self.room, self.delivery, self.dispatcher = room, delivery, dispatcher
        self.db, self.now = room.house.db, room.house.now
        dispatcher.add_routes(self)

    async def public_texts(self, reply: Reply) -> Texts:
        """In the server's language."""
        chosen = (await guilds.settings(self.db.reader, reply.guild_id)).language
        return Texts(chosen or language_of(reply.interaction.guild_locale))

    async def table_of(self, reply: Reply, table_id: str | None = None) -> Table:
        """The channel's table, which a button must name. Asking for it brings an away player back."""
        table = self.room.at(reply.channel_id)
        if table is None or table_id not in (None, str(table.record.id)):
            raise Refusal("table-none" if table_id is None else "table-gone")
        with suppress(NotSaved):
            await table.greet(reply.person)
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
        await cog.dispatcher.serve(interaction, lambda reply: command(cog, reply, *args, **options))

    return served
