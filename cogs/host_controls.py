"""What a table's host changes: the house rules, and the controls that are shown under them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.computer import Level
from bot.i18n import Refusal
from bot.table.table import Table
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.table.host_menu import LET_BACK, what_changed
from bot.ui.table.house_rules import PRESET, house_rules_message, typing_form, with_choice, with_typed
from bot.ui.table.people import next_computer_name
from cogs.base import Cog


class HostControls(Cog):
    @route("house-rules")
    async def open_house_rules(self, reply: Reply, table_id: int) -> None:
        table = await self.table_of(reply, table_id)
        await reply.show_page(house_rules_message(table, reply.user_id, reply.texts))

    @route("setting")
    async def pick_setting(self, reply: Reply, table_id: int) -> None:
        await self.turn_page(reply, table_id, reply.chosen[0])

    @route("rules-page", is_move=True)
    async def turn_page(self, reply: Reply, table_id: int, setting: str) -> None:
        await _redraw(reply, await self.table_of(reply, table_id), setting)

    @route("set")
    async def pick_value(self, reply: Reply, table_id: int, setting: str, part: int) -> None:
        async with self._changing(reply, table_id, setting) as table:
            await table.change_setup(
                reply.user_id, lambda setup: with_choice(setup, setting, part, reply.chosen)
            )

    @route("preset")
    async def pick_preset(self, reply: Reply, table_id: int) -> None:
        await self.pick_value(reply, table_id, PRESET, 0)

    @route("type")
    async def open_form(self, reply: Reply, table_id: int, setting: str) -> None:
        table = await self.table_of(reply, table_id)
        await reply.ask(typing_form(table.state, setting, reply.texts.plain))

    @route("set-typed")
    async def type_value(self, reply: Reply, table_id: int, setting: str) -> None:
        async with self._changing(reply, table_id, setting) as table:
            await table.change_setup(reply.user_id, lambda setup: with_typed(setup, setting, reply.typed))

    @route("add-computer", is_move=True)
    async def add_computer(self, reply: Reply, table_id: int, level: Level) -> None:
        async with self._changing(reply, table_id) as table:
            await table.add_computer(reply.user_id, level, next_computer_name(table.state))

    @route("remove-computer", is_move=True)
    async def remove_computer(self, reply: Reply, table_id: int) -> None:
        async with self._changing(reply, table_id) as table:
            await table.remove_computer(reply.user_id)

    @route("remove-player")
    async def remove_player(self, reply: Reply, table_id: int) -> None:
        (choice,), was_removed = reply.chosen, False
        async with self._changing(reply, table_id) as table:
            if choice.startswith(LET_BACK):
                await table.let_back(reply.user_id, choice.removeprefix(LET_BACK))
                return
            await table.remove_player(reply.user_id, int(choice))
            was_removed = True
        if was_removed:
            await self.presenter.tell_of_removal(table, int(choice))

    @route("pause")
    async def pause(self, reply: Reply, table_id: int) -> None:
        async with self._changing(reply, table_id) as table:
            await table.pause(reply.user_id, 60 * int(reply.chosen[0]))

    @route("resume", is_move=True)
    async def resume(self, reply: Reply, table_id: int) -> None:
        async with self._changing(reply, table_id) as table:
            await table.pause(reply.user_id, 0)

    @route("auto-deal", is_move=True)
    async def set_auto_deal(self, reply: Reply, table_id: int, value: str) -> None:
        async with self._changing(reply, table_id) as table:
            await table.set_auto_deal(reply.user_id, value == "on")

    @route("lock", is_move=True)
    async def set_locked(self, reply: Reply, table_id: int, value: str) -> None:
        async with self._changing(reply, table_id) as table:
            await table.set_locked(reply.user_id, value == "on")

    @asynccontextmanager
    async def _changing(self, reply: Reply, table_id: int, setting: str = "") -> AsyncIterator[Table]:
        """The answer redraws what was clicked: the lobby, or the host's page with the result."""
        if reply.is_on_private_message:
            table = await self.table_of(reply, table_id)
            before, t = table.state, reply.texts
            try:
                yield table
            except Refusal as refusal:
                await _redraw(reply, table, setting, t("host-refused", reason=refusal.reason))
            else:
                await _redraw(reply, table, setting, what_changed(before, table.state, t))
        else:
            async with self.changing_table(reply, table_id) as table:
                yield table


async def _redraw(reply: Reply, table: Table, setting: str, result: str = "") -> None:
    await reply.update(house_rules_message(table, reply.user_id, reply.texts, setting, result))
