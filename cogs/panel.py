"""A player's private side of a hand: `/cards`, picks, moves in advance, and help."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.i18n import Refusal
from bot.store.db.connection import NotSaved
from bot.table import computer_moves
from bot.table.table import Table
from bot.ui.core.markup import lines, small
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.rules import how_to_play_message
from bot.ui.table.hint import hint_message
from bot.ui.table.panel import pick_label
from cogs.base import Cog, command


class Panels(Cog):
    @command("command-cards")
    async def cards(self, reply: Reply) -> None:
        await self.my_cards(reply)

    @route("cards")
    async def my_cards(self, reply: Reply, table_id: int | None = None, _decision: int = 0) -> None:
        await self.presenter.panels(await self.table_of(reply, table_id)).show(reply)

    @route("pick", is_move=True)
    async def pick(self, reply: Reply, table_id: int, decision: int, owner: int, action: str) -> None:
        table = await self.table_of(reply, table_id)
        label = pick_label(table.offered(reply.user_id, decision, action), reply.texts)
        async with self.presenter.panels(table).clicked(reply, reply.texts("pick-made", pick=label)):
            await table.move(reply.user_id, decision, action)
        reply.exempt_from_cooldown = True

    @route("advance", is_move=True)
    async def move_in_advance(
        self, reply: Reply, table_id: int, cards_id: str, standing: int | None = None, most: int = 0
    ) -> None:
        """Auto-call, with the standing bet and the price on its button, or Auto-fold. Either is a switch."""
        table, is_call = await self.table_of(reply, table_id), standing is not None
        chosen = table.chosen_in_advance(reply.user_id)
        async with self.presenter.panels(table).choosing(reply):
            if chosen and cards_id == table.cards_id and is_call == (chosen.call_price is not None):
                await table.withdraw_advance_move(reply.user_id)
                return
            price = _price_to_call(table, reply.user_id, standing, most) if is_call else None
            is_their_turn = await table.move_in_advance(reply.user_id, cards_id, price)
        if is_their_turn:
            reply.exempt_from_cooldown = True
            await self.presenter.updater(table).show(reply)

    @route("how-to-play")
    async def how_to_play(self, reply: Reply, table_id: int) -> None:
        table = await self.table_of(reply, table_id)
        setup, t, more_time = table.state.setup, reply.texts, None
        with suppress(NotSaved):
            if await table.give_time_to_read(reply.user_id):
                more_time = small(t("time-to-read", seconds=setup.turn_seconds))
        page = how_to_play_message(setup, t)
        await self.show_how_to_play(reply, replace(page, content=lines([more_time, page.content])))

    @route("hint")
    async def hint(self, reply: Reply, table_id: int) -> None:
        table = await self.table_of(reply, table_id)
        if not table.state.practice:
            raise Refusal("advice-practice-only")
        if not table.playing:
            raise Refusal("table-no-hand")
        seat = table.state.seat_number(reply.user_id)
        if seat is None or not (view := table.view(seat)):
            raise Refusal("table-not-in-hand")
        if not (view.options or view.seats[seat].live):
            raise Refusal("advice-out-of-hand")
        if not (view.options or view.holding):
            raise Refusal("table-no-cards-yet")
        # Where the computer mixes its moves, asking again should not change the advice.
        state, decision = table.state, table.decision
        advice = await computer_moves.hint(view, Random(f"{table_id}:{decision}"))
        await reply.show_note(hint_message(state, view, decision, advice, reply.texts))


def _price_to_call(table: Table, user_id: int, standing: int | None, most: int) -> int:
    """What the player owes, if the button showed it. For someone who cannot call, the table says why."""
    seat = table.state.seat_number(user_id)
    stay = None if seat is None else table.way_to_stay(seat)
    if stay and (standing != table.standing or stay.cost > most):
        raise Refusal("advance-price-changed")
    return stay.cost if stay else 0
