"""The buttons for sitting down, getting up and dealing."""

from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from cogs.base import Cog


class Seats(Cog):
    @route("join")
    async def join(self, reply: Reply, table_id: str, revision: str) -> None:
        async with self.changing_table(reply, table_id) as table:
            was_seated = table.state.seat_of(reply.user_id)
            await table.join(reply.person, int(revision))
        if table.still_in(reply.user_id) and not was_seated:
            await reply.note("table-rejoined")

    @route("leave")
    async def leave(self, reply: Reply, table_id: str) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.leave(reply.user_id)
        if table.still_in(reply.user_id):
            await reply.note("table-left-in-hand")

    @route("accept")
    async def accept(self, reply: Reply, table_id: str, revision: str) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.accept(reply.user_id, int(revision))

    @route("sit-out")
    async def sit_out(self, reply: Reply, table_id: str) -> None:
        if reply.is_on_private_message:
            table = await self.table_of(reply, table_id)
            async with self.presenter.panels(table).clicked(reply, reply.texts("table-sitting-out")):
                await table.sit_out(reply.user_id)
        else:
            async with self.changing_table(reply, table_id) as table:
                await table.sit_out(reply.user_id)

    @route("deal")
    async def deal(self, reply: Reply, table_id: str, decision: str) -> None:
        async with self.changing_table(reply, table_id) as table:
            await table.deal(reply.user_id, int(decision))
        reply.exempt_from_cooldown = True
