"""`/table`, and what happens to tables and tournaments when their channel goes."""

from contextlib import suppress

import discord

from bot.store.db.connection import NotSaved
from bot.table.table import Stale, Table
from bot.tournament import actions
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.table.house_rules import house_rules_message
from bot.ui.table.people import with_distinct_names
from bot.ui.table.reveal import details_message
from cogs.base import Cog, command, command_group


class TableCommands(Cog):
    table = command_group("command-table")

    @command("command-table-show", table)
    async def show(self, reply: Reply) -> None:
        await self.presenter.updater(await self.table_of(reply)).repost(reply)

    @command("command-table-leave", table)
    async def leave(self, reply: Reply) -> None:
        table = await self.table_of(reply)
        await table.leave(reply.user_id)
        await reply.note("table-left-in-hand" if table.still_in(reply.user_id) else "table-left")

    @command("command-table-close", table, void="option-void")
    async def close(self, reply: Reply, void: bool = False) -> None:
        table = await self.table_of(reply)
        await table.close(reply.user_id, reply.role, void)
        await reply.note("table-closed" if table.state.closed else "notice-closing")

    @command("command-table-rules", table)
    async def rules(self, reply: Reply) -> None:
        await reply.private(house_rules_message(await self.table_of(reply), reply.user_id, reply.texts))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.director.channel_lost(channel.guild.id, channel.id)
        await self._abandon(self.registry.at(channel.id))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.director.channel_lost(event.guild_id, event.thread_id)
        await self._abandon(self.registry.at(event.thread_id))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(*self.registry.in_guild(guild.id))
        with suppress(NotSaved):  # As for a table, below.
            await actions.cancel_for_lost_server(self.director, guild.id)

    async def _abandon(self, *tables: Table | None) -> None:
        for table in filter(None, tables):
            # The table will find out for itself when its next message fails.
            with suppress(NotSaved):
                await table.abandon("unreachable")

    @route("details")
    async def details(self, reply: Reply, table_id: int, hand_id: int) -> None:
        table = await self.table_of(reply, table_id)
        view = table.view()
        if table.state.hand_id != hand_id or not (view and view.result):
            raise Stale
        await reply.private(details_message(with_distinct_names(table.state), view, reply.texts))
