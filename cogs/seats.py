"""The buttons for sitting down, getting up and dealing."""

from datetime import datetime, timedelta

from cachetools import LRUCache
from discord import ButtonStyle

from bot.state.table import OWN_CHIPS
from bot.store.economy import accounts
from bot.table import seating
from bot.table.table import Table
from bot.ui.core.message import Message, button, custom_id
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from cogs.base import Cog

_CHEAP_IN_ANTES = 10
"""Someone who could not pay the ante this many times is told its price before they agree to it."""
_DOUBLE_TAP = timedelta(seconds=0.6)


class Seats(Cog):
    async def cog_load(self) -> None:
        self._told_price: LRUCache[tuple[int, int, int], datetime] = LRUCache(maxsize=1000)

    @route("join")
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

    @route("leave")
    async def leave(self, reply: Reply, table_id: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.leave(reply.user_id)
        if table.still_in(reply.user_id):
            await reply.note("table-left-in-hand")

    @route("accept")
    async def accept(self, reply: Reply, table_id: int, terms_version: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            seat = table.state.seat_of(reply.user_id)
            if seat and not seat.accepted and await self._asks_first(reply, table, "accept"):
                return
            await table.accept(reply.user_id, terms_version)
            await _close_question(reply, table)

    @route("sit-out")
    async def sit_out(self, reply: Reply, table_id: int) -> None:
        if reply.is_on_private_message:
            table = await self.table_of(reply, table_id)
            async with self.presenter.panels(table).clicked(reply, reply.texts("table-sitting-out")):
                await table.sit_out(reply.user_id)
        else:
            async with self.changing_table(reply, table_id) as table:
                await table.sit_out(reply.user_id)

    @route("deal")
    async def deal(self, reply: Reply, table_id: int, decision: int) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.deal(reply.user_id, decision)
        reply.exempt_from_cooldown = True

    async def _asks_first(self, reply: Reply, table: Table, action: str) -> bool:
        """Tell the member the price if it is steep for them, unless this click is their answer to that."""
        state, t, clicked_at = table.state, reply.texts, reply.interaction.created_at
        if state.format != OWN_CHIPS or reply.is_on_private_message:
            return False
        ante = state.setup.ante
        balance = await self.db.read(accounts.balance_on_arrival, state.guild_id, reply.user_id)
        if not ante < balance < ante * _CHEAP_IN_ANTES:
            return False
        told_at = self._told_price.setdefault((state.id, state.terms_version, reply.user_id), clicked_at)
        if clicked_at - told_at >= _DOUBLE_TAP:
            return False
        label = t.plain(f"button-{action}")
        again = button(label, custom_id(action, state.id, state.terms_version), ButtonStyle.primary)
        text = t("table-steep-ante", ante=ante, stake=state.setup.stake, balance=balance, button=label)
        await reply.private(Message(text, rows=[[again]]))
        return True


async def _close_question(reply: Reply, table: Table) -> None:
    if reply.is_on_private_message and (seat := table.state.seat_of(reply.user_id)):
        await reply.update(
            Message(reply.texts("table-you-are-in" if seat.accepted else "table-terms-changed"))
        )
