"""`/table`, and what happens to a table when its channel goes."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.store.db.connection import NotSaved
from bot.table.table import Table
from bot.ui.core.commands import described
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.table import house_rules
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
    @replying
    async def close(self, reply: Reply) -> None:
        allowed = reply.interaction.permissions
        table = await self.table_of(reply)
        moderator = allowed.manage_messages or allowed.manage_channels or allowed.manage_guild
        await table.close(reply.user_id, moderator)
        await reply.note("table-closed" if table.state.closed else "notice-closing")

    @table.command(description=described("command-table-rules"))
    @replying
    async def rules(self, reply: Reply) -> None:
        await self.open_panel(reply)

    @route("house-rules")
    async def open_panel(self, reply: Reply, table_id: str | None = None) -> None:
        table = await self.table_of(reply, table_id)
        await reply.private(house_rules.panel(table.state, reply.user_id, reply.texts))

    @route("setting")
    async def pick_setting(self, reply: Reply, table_id: str) -> None:
        await self._redraw_panel(reply, await self.table_of(reply, table_id), reply.chosen[0])

    @route("set")
    async def pick_value(self, reply: Reply, table_id: str, setting: str, part: str) -> None:
        table = await self.table_of(reply, table_id)
        await table.change_setup(
            reply.user_id, lambda setup: house_rules.with_choice(setup, setting, int(part), reply.chosen)
        )
        await self._redraw_panel(reply, table, setting)

    @route("type")
    async def open_form(self, reply: Reply, table_id: str, setting: str) -> None:
        table = await self.table_of(reply, table_id)
        await reply.ask(house_rules.typing_form(table.state, setting, reply.texts.plain))

    @route("set-typed")
    async def type_value(self, reply: Reply, table_id: str, setting: str) -> None:
        table = await self.table_of(reply, table_id)
        await table.change_setup(
            reply.user_id, lambda setup: house_rules.with_typed(setup, setting, reply.typed)
        )
        await self._redraw_panel(reply, table, setting)

    async def _redraw_panel(self, reply: Reply, table: Table, setting: str) -> None:
        await reply.update(house_rules.panel(table.state, reply.user_id, reply.texts, setting))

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
