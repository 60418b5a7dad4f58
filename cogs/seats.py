"""The buttons for sitting down, getting up and dealing."""

from cachetools import LRUCache
from discord import ButtonStyle

from bot.state.table import OWN_CHIPS
from bot.store.economy import accounts
from bot.table import seating
from bot.table.table import Table
from bot.ui.core.markup import lines
from bot.ui.core.message import Message, button, custom_id
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from cogs.base import Cog

_CHEAP_IN_ANTES = 10
"""Someone who could not pay the ante this many times is told its price before they agree to it."""


class Seats(Cog):
    async def cog_load(self) -> None:
        self._told_price: LRUCache[tuple[int, int, int], bool] = LRUCache(maxsize=1000)

    @route("join", is_move=True)
    async def join(self, reply: Reply, table_id: int, terms_version: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            was_seated = table.state.seat_of(reply.user_id)
            if not was_seated:
                seating.join(table.state, reply.person)  # Why they cannot join comes before what it costs.
                if await self._asks_first(reply, table, "join"):
                    return
            await table.join(reply.person, terms_version)
            await _close_question(reply, table)
            if table.still_in(reply.user_id) and not was_seated:
                await reply.note("table-rejoined")
            elif not (was_seated or reply.has_spare_follow_ups):
                await self.welcome_to_table(reply, table)  # As the answer, which leaves the panels theirs.
        if not was_seated:
            await self.welcome_to_table(reply, table)

    @route("leave", is_move=True)
    async def leave(self, reply: Reply, table_id: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            seating.require_seat(table.state, reply.user_id)
            if table.dealt_in(reply.user_id) and not reply.is_on_private_message:
                await _ask_before_leaving(reply, table)
                return
            await table.leave(reply.user_id)
            if reply.is_on_private_message:
                left = "table-left-in-hand" if table.still_in(reply.user_id) else "table-left"
                await reply.update(Message(reply.texts(left)))

    @route("accept", is_move=True)
    async def accept(self, reply: Reply, table_id: int, terms_version: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            seat = table.state.seat_of(reply.user_id)
            if seat and not seat.accepted and await self._asks_first(reply, table, "accept"):
                return
            await table.accept(reply.user_id, terms_version)
            await _close_question(reply, table)

    @route("sit-out", is_move=True)
    async def sit_out(self, reply: Reply, table_id: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.sit_out(reply.user_id)
        if table.still_in(reply.user_id):
            await reply.note("table-sitting-out")

    @route("sit-out-instead", is_move=True)
    async def sit_out_instead(self, reply: Reply, table_id: int) -> None:
        table = await self.table_of(reply, table_id)
        await table.sit_out(reply.user_id)
        await self.presenter.notes(table).replace(reply, "table-sitting-out")

    @route("deal", is_move=True)
    async def deal(self, reply: Reply, table_id: int, decision: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            await self.presenter.updater(table).wait_for_reveal_to_move()
            await table.deal(reply.user_id, decision)
        reply.exempt_from_cooldown = True

    async def _asks_first(self, reply: Reply, table: Table, action: str) -> bool:
        """Tell the member the price if it is steep for them, unless this click is their answer to that."""
        state, t = table.state, reply.texts
        if state.format != OWN_CHIPS or reply.is_on_private_message:
            return False
        ante = state.setup.ante
        balance = await self.db.read(accounts.balance_on_arrival, state.guild_id, reply.user_id)
        if not ante < balance < ante * _CHEAP_IN_ANTES:
            return False
        if (told := (state.id, state.terms_version, reply.user_id)) in self._told_price:
            return False
        self._told_price[told] = True
        label = t.plain(f"button-{action}")
        again = button(label, custom_id(action, state.id, state.terms_version), ButtonStyle.primary)
        text = t("table-steep-ante", ante=ante, stake=state.setup.stake, balance=balance, button=label)
        await reply.private(Message(text, rows=[[again]]))
        return True


async def _ask_before_leaving(reply: Reply, table: Table) -> None:
    state, t = table.state, reply.texts
    buttons = [
        button(t.plain("button-keep-playing"), custom_id("play-on", state.id)),
        button(t.plain("button-sit-out"), custom_id("sit-out-instead", state.id)),
        button(t.plain("button-leave"), custom_id("leave", state.id), ButtonStyle.danger),
    ]
    has_company = sum(not seat.computer for seat in state.seats) > 1
    question = t("table-leave-question", still_in="yes" if table.still_in(reply.user_id) else "no")
    text = lines([question, t("table-or-sit-out") if has_company else None], " ")
    await reply.show_note(Message(text, rows=[buttons if has_company else buttons[::2]]), for_the_hand=True)


async def _close_question(reply: Reply, table: Table) -> None:
    if reply.is_on_private_message and (seat := table.state.seat_of(reply.user_id)):
        await reply.update(
            Message(reply.texts("table-you-are-in" if seat.accepted else "table-terms-changed"))
        )
