"""`/table`, and what happens to a table when its channel goes."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.store.db.connection import NotSaved
from bot.table.table import Table
from bot.ui.core.commands import described
from bot.ui.core.reply import Reply
from bot.ui.table.house_rules import house_rules_message
from cogs.base import Cog, replying


class TableCommands(Cog):
    table = app_commands.Group(name="table", description=described("command-table"))

    @table.command(description=described("command-table-show"))
    @replying
    async def show(self, reply: Reply) -> None:
        await self.presenter.updater(await self.table_of(reply)).repost(reply)

    @table.command(description=described("command-table-leave"))
    @replying
    async def leave(self, reply: Reply) -> None:
        table = await self.table_of(reply)
        await table.leave(reply.user_id)
        await reply.note("table-left-in-hand" if table.still_in(reply.user_id) else "table-left")

    @table.command(description=described("command-table-close"))
    @app_commands.describe(void=described("option-void"))
    @replying
    async def close(self, reply: Reply, void: bool = False) -> None:
        table = await self.table_of(reply)
        await table.close(reply.user_id, reply.role, void)
        await reply.note("table-closed" if table.state.closed else "notice-closing")

    @table.command(description=described("command-table-rules"))
    @replying
    async def rules(self, reply: Reply) -> None:
        await reply.private(house_rules_message(await self.table_of(reply), reply.user_id, reply.texts))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(self.registry.at(channel.id))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(self.registry.at(event.thread_id))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(*self.registry.in_guild(guild.id))

    async def _abandon(self, *tables: Table | None) -> None:
        for table in filter(None, tables):
            # The table will find out for itself when its next message fails.
            with suppress(NotSaved):
                await table.abandon("unreachable")
