"""The buttons on a table's message, and `/cards`."""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random

from discord import app_commands

from bot import computer
from bot.games.amounts import read_amount
from bot.games.moves import Option
from bot.games.view import View
from bot.i18n import Refusal
from bot.table.table import Stale, Table
from bot.ui.core.commands import described
from bot.ui.core.message import Message, custom_id, form
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.texts import Texts
from bot.ui.table import panel
from cogs.base import Cog, replying


class Play(Cog):
    @route("join")
    async def join(self, reply: Reply, table_id: str, revision: str) -> None:
        table = await self._change(reply, table_id, lambda table: table.join(reply.person, int(revision)))
        if table.still_in(reply.user_id):
            await reply.note("table-rejoined")

    @route("leave")
    async def leave(self, reply: Reply, table_id: str) -> None:
        table = await self._change(reply, table_id, lambda table: table.leave(reply.user_id))
        if table.still_in(reply.user_id):
            await reply.note("table-left-in-hand")

    @route("accept")
    async def accept(self, reply: Reply, table_id: str, revision: str) -> None:
        await self._change(reply, table_id, lambda table: table.accept(reply.user_id, int(revision)))

    @route("add-computer")
    async def add_computer(self, reply: Reply, table_id: str, level: str) -> None:
        await self._change(
            reply,
            table_id,
            lambda table: table.add_computer(reply.user_id, computer.Level(level), _computer_name(table)),
        )

    @route("remove-computer")
    async def remove_computer(self, reply: Reply, table_id: str) -> None:
        await self._change(reply, table_id, lambda table: table.remove_computer(reply.user_id))

    @route("deal")
    async def deal(self, reply: Reply, table_id: str, decision: str) -> None:
        await self._change(reply, table_id, lambda table: table.deal(reply.user_id, int(decision)))
        reply.exempt_from_cooldown = True

    @route("move")
    async def move(self, reply: Reply, table_id: str, decision: str, action: str, amount: str) -> None:
        await self._change(
            reply, table_id, lambda table: table.move(reply.user_id, int(decision), action, int(amount))
        )
        reply.exempt_from_cooldown = True

    @route("amount")
    async def ask_amount(self, reply: Reply, table_id: str, decision: str, action: str) -> None:
        table = await self.table_of(reply, table_id)
        amounts = _own_option(table, reply, decision, action).amounts
        assert amounts
        # A nudge would delete the message that the form belongs to.
        table.clock.skip_reminder()
        t = reply.texts.plain
        title, hint = t("amount-title", action=action), t("amount-hint", least=amounts[0], most=amounts[-1])
        await reply.ask(
            form(title, custom_id("typed", table_id, decision, action), t("amount-label"), hint, 100)
        )

    @route("typed")
    async def typed_amount(self, reply: Reply, table_id: str, decision: str, action: str) -> None:
        # Nothing is never in range, so what cannot be read gets the same answer: the range.
        await self.move(reply, table_id, decision, action, str(read_amount(reply.typed) or 0))

    @app_commands.command(description=described("command-cards"))
    @replying
    async def cards(self, reply: Reply) -> None:
        await self.my_cards(reply)

    @route("cards")
    async def my_cards(self, reply: Reply, table_id: str | None = None, *_: str) -> None:
        table = await self.table_of(reply, table_id)
        view = _own_view(table, reply)
        await reply.private(panel.cards_message(table.state, view, table.decision, reply.texts))

    @route("pick")
    async def pick(self, reply: Reply, table_id: str, decision: str, owner: str, action: str) -> None:
        reply.require_owner(owner)
        table = await self.table_of(reply, table_id)
        label = panel.pick_label(_own_option(table, reply, decision, action), reply.texts)
        await table.move(reply.user_id, int(decision), action)
        reply.exempt_from_cooldown = True
        await reply.update(Message(reply.texts("pick-made", pick=label)))

    @route("hint")
    async def hint(self, reply: Reply, table_id: str) -> None:
        table = await self.table_of(reply, table_id)
        if not table.state.practice:
            raise Refusal("advice-practice-only")
        view = _own_view(table, reply)
        assert view.seat is not None
        if view.result or not (view.options or view.seats[view.seat].live):
            raise Refusal("table-not-in-hand")
        # Where the computer mixes its moves, asking again should not change the advice.
        advice = await asyncio.to_thread(computer.advise, view, Random(f"{table_id}:{table.decision}"))
        await reply.private(panel.hint_message(view, advice, reply.texts))

    async def _change(self, reply: Reply, table_id: str, change: Callable[[Table], Awaitable[None]]) -> Table:
        table = await self.table_of(reply, table_id)
        updater = self.presenter.updater(table)
        try:
            await change(table)
        except Stale:
            # The live message may be behind the table, if an update was lost.
            if reply.message_id == updater.message_id:
                updater.redraw_soon()
            raise
        await updater.show(reply)
        return table


def _own_view(table: Table, reply: Reply) -> View:
    seat = table.state.seat_number(reply.user_id)
    view = None if seat is None else table.view(seat)
    if view is None or view.holding is None:
        raise Refusal("table-no-cards-yet" if table.state.seat_of(reply.user_id) else "table-no-cards")
    return view


def _own_option(table: Table, reply: Reply, decision: str, action: str) -> Option:
    if int(decision) != table.decision:
        raise Stale
    for option in _own_view(table, reply).options:
        if option.action == action:
            return option
    raise Refusal("move-not-your-turn")


def _computer_name(table: Table) -> str:
    t, taken = Texts(table.state.language).plain, {seat.person.name for seat in table.state.seats}
    names = (t("computer-name", number=number) for number in range(1, len(taken) + 2))
    return str(next(name for name in names if name not in taken))
