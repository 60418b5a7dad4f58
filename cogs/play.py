"""The moves on a table's public message."""

from discord import ButtonStyle

from bot.games.amounts import read_bet
from bot.games.moves import Kind
from bot.table.table import Stale, Table
from bot.ui.core.message import Message, button, custom_id, form
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.table.buttons import option_label
from cogs.base import Cog


class Play(Cog):
    @route("move", is_move=True)
    async def move(self, reply: Reply, table_id: int, decision: int, action: str, amount: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            if table.offered(reply.user_id, decision, action).is_all_in_raise:
                await _ask_before_all_in(reply, table, decision, action)
                return
            await table.move(reply.user_id, decision, action, amount)
        reply.exempt_from_cooldown = True

    @route("all-in", is_move=True)
    async def confirm_all_in(self, reply: Reply, table_id: int, decision: int, action: str) -> None:
        await self._move_from_a_note(reply, table_id, decision, action, 0, "all-in-made")

    @route("take-hint", is_move=True)
    async def take_hint(self, reply: Reply, table_id: int, decision: int, action: str, amount: int) -> None:
        await self._move_from_a_note(reply, table_id, decision, action, amount, "done")

    async def _move_from_a_note(
        self, reply: Reply, table_id: int, decision: int, action: str, amount: int, text_id: str
    ) -> None:
        table = await self.table_of(reply, table_id)
        try:
            await table.move(reply.user_id, decision, action, amount)
        except Stale:
            await self.presenter.notes(table).replace(reply, "table-stale")
        else:
            reply.exempt_from_cooldown = True
            await reply.dismiss(text_id)

    @route("cancel")
    async def cancel(self, reply: Reply) -> None:
        """The Cancel button of a private question."""
        await reply.update(Message(reply.texts("cancelled")))

    @route("play-on", is_move=True)
    async def play_on(self, reply: Reply, table_id: int | None = None) -> None:
        """The same for a question at a table or in a tournament, which then makes way for the buttons."""
        if table_id is None:
            self.answer_beside_table(reply)
        else:
            await self.table_of(reply, table_id)
        await reply.dismiss("cancelled")

    @route("amount", is_move=True)
    async def ask_amount(self, reply: Reply, table_id: int, decision: int, action: str) -> None:
        table = await self.table_of(reply, table_id)
        amounts = table.offered(reply.user_id, decision, action).amounts
        assert amounts
        table.player_is_busy()
        self.presenter.updater(table).keep_in_place(decision)
        t = reply.texts.plain
        title, hint = t("amount-title", action=action), t("amount-hint", least=amounts[0], most=amounts[-1])
        await reply.ask(
            form(title, custom_id("typed", table_id, decision, action), t("amount-label"), hint, 100)
        )

    @route("typed")
    async def typed_amount(self, reply: Reply, table_id: int, decision: int, action: str) -> None:
        async with self.changing_table(reply, table_id) as table:
            option, view = table.offered(reply.user_id, decision, action), table.view()
            assert option.amounts and view
            allowed, (base, pot) = option.amounts, option.shares or (0, view.pot)
            amount = read_bet(reply.typed, pot=pot, allowed=allowed, base=base, standing=view.standing)
            if amount == allowed.stop:  # Typing it is no slip, so it is not asked about again.
                action, amount = next(each.action for each in view.options if each.kind is Kind.ALL_IN), 0
            await table.move(reply.user_id, decision, action, amount)
        reply.exempt_from_cooldown = True

    @route("show", is_move=True)
    async def show_cards(self, reply: Reply, table_id: int, decision: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.show_cards(reply.user_id, decision)


async def _ask_before_all_in(reply: Reply, table: Table, decision: int, action: str) -> None:
    option, t = table.offered(reply.user_id, decision, action), reply.texts
    table.asked_to_confirm()
    label = option_label(table.state, option, 0, t.plain)
    # Cancel comes first, so that the all-in is not where Call or Deal usually is.
    buttons = [
        button(t.plain("button-cancel"), custom_id("play-on", table.state.id)),
        button(label, custom_id("all-in", table.state.id, decision, action), ButtonStyle.danger),
    ]
    await reply.show_note(Message(t("all-in-confirm", cost=option.cost), rows=[buttons]))
