"""`/table`, and what happens to tables and tournaments when their channel goes."""

from contextlib import suppress

import discord

from bot.i18n import Refusal
from bot.state.table import TableState
from bot.state.tournament import Tournament
from bot.store import calls
from bot.store.db.connection import NotSaved
from bot.store.tournaments import saved
from bot.table.host_controls import require_may_moderate
from bot.table.table import Stale, Table
from bot.tournament import actions
from bot.ui.core.markup import lines
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.visibility import asker_can_see
from bot.ui.pages.finding_players import list_message
from bot.ui.pages.member_option import name_for
from bot.ui.pages.paging import Page
from bot.ui.table.host_menu import LET_BACK, removal_menu
from bot.ui.table.house_rules import house_rules_message
from bot.ui.table.people import with_distinct_names
from bot.ui.table.reveal import details_message
from cogs.base import Cog, command, command_group


def _removal_page(reply: Reply, table: Table, result: str = "") -> Message:
    t = reply.texts
    pick = removal_menu(with_distinct_names(table.state), reply.user_id, t.plain, as_moderator=True)
    return Message(lines([result, t("remove-how" if pick else "remove-nobody")]), rows=[pick])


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
        voids, is_host = void and table.playing, reply.user_id == table.state.host_id
        await table.close(reply.user_id, reply.role, void)
        if voids or not is_host:
            await self.log_action(reply, "void-and-close" if voids else "close")
        await reply.note("table-closed" if table.state.closed else "notice-closing")

    @command("command-table-rules", table)
    async def rules(self, reply: Reply) -> None:
        await reply.show_page(house_rules_message(await self.table_of(reply), reply.user_id, reply.texts))

    @command("command-table-list", table)
    async def show_list(self, reply: Reply) -> None:
        await reply.private(await self._list(reply, Page(0)))

    @route("table-list")
    async def turn_list(self, reply: Reply, page: int) -> None:
        await reply.update(await self._list(reply, Page(page)))

    @command("command-table-remove", table)
    async def remove(self, reply: Reply) -> None:
        table = await self.table_of(reply)
        require_may_moderate(table.state, reply.user_id, reply.role, None)
        if table.state.tournament:
            raise Refusal("remove-not-in-tournament")
        await reply.private(_removal_page(reply, table))

    @route("moderate")
    async def moderate(self, reply: Reply, table_id: int) -> None:
        table, (choice,) = await self.table_of(reply, table_id), reply.chosen
        who = choice.removeprefix(LET_BACK)
        person = next((each for each in table.state.people if str(each.id) == who), None)
        if lets_back := choice.startswith(LET_BACK):
            await table.let_back_as_moderator(reply.user_id, reply.role, who)
        else:
            await table.remove_as_moderator(reply.user_id, reply.role, int(who))
        await self.log_action(reply, "let-back" if lets_back else "remove", person)
        name = name_for(reply, person) if person else reply.texts("erased-member")
        await reply.update(
            _removal_page(
                reply, table, reply.texts("let-back-done" if lets_back else "remove-done", name=name)
            )
        )
        if not lets_back:
            await self.presenter.tell_of_removal(table, int(who))

    async def _list(self, reply: Reply, page: Page) -> Message:
        """A tournament has one line, however many tables it has."""
        games: list[TableState | Tournament] = [
            *(table.state for table in self.registry.in_guild(reply.guild_id) if not table.state.tournament),
            *await self.db.read(saved.unfinished, reply.guild_id),
        ]
        visible = [each for each in games if asker_can_see(reply, each.channel_id)]
        is_told = await self.db.read(calls.is_listed, reply.guild_id, reply.user_id)
        return list_message(visible, is_told, page, reply.texts)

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
        await reply.show_page(details_message(with_distinct_names(table.state), view, reply.texts))
