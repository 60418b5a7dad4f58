"""The buttons for calling players, and for asking to be told about games."""

from bot.i18n import Refusal
from bot.store import calls
from bot.store.tournaments import saved
from bot.tournament import actions
from bot.ui.core.message import Message
from bot.ui.core.permissions import require_permissions
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.visibility import everyone_can_see
from bot.ui.pages.admin import require_allowed_channel
from bot.ui.pages.call_buttons import notify_button
from bot.ui.pages.finding_players import sign_up_call, table_call
from bot.ui.tournament.parts import channel_link
from cogs.base import Cog


class Calls(Cog):
    @route("notify", is_move=True)
    async def notify(self, reply: Reply, on: int) -> None:
        self.answer_beside_table(reply)
        if on:
            await self.db.write(calls.add, reply.guild_id, reply.user_id)
        else:
            await self.db.write(calls.remove, reply.user_id, reply.guild_id)
        t = reply.texts
        await reply.show_note(
            Message(t("notify-on" if on else "notify-off"), rows=[[notify_button(t.plain, not on)]])
        )

    @route("call-to-table", is_move=True)
    async def call_to_table(self, reply: Reply, table_id: int) -> None:
        table = await self.table_of(reply, table_id)
        await self._require_open_channel(reply)
        called = await table.call_players(reply.user_id, self._seated(reply))
        await self._post(reply, table_call(table.state, reply.person, called))

    @route("call-to-sign-up", is_move=True)
    async def call_to_sign_up(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self.db.read(saved.get, tournament_id)
        if tournament.channel_id != reply.channel_id:  # `/tournament status` shows a copy anywhere.
            raise Refusal("call-elsewhere", channel=channel_link(tournament.channel_id))
        await self._require_open_channel(reply)
        caller = actions.Member(reply.user_id, reply.role)
        called = await actions.call_players(self.director, tournament_id, caller, self._seated(reply))
        await self._post(reply, sign_up_call(tournament, reply.person, called))

    async def _require_open_channel(self, reply: Reply) -> None:
        """A mention could draw someone into a private thread, or point them to what they cannot open."""
        if not everyone_can_see(reply, reply.channel_id):
            raise Refusal("call-hidden-channel")
        require_allowed_channel(reply, await self.server_settings(reply), "post-not-here")
        await require_permissions(reply.interaction)

    def _seated(self, reply: Reply) -> set[int]:
        return {
            seat.person.id for table in self.registry.in_guild(reply.guild_id) for seat in table.state.seats
        }

    async def _post(self, reply: Reply, call: Message) -> None:
        """With the bot's own token, which can try a post again without mentioning anyone twice."""
        await reply.acknowledge()
        if not await self.presenter.post(
            reply.guild_id, reply.channel_id, call, "call", reply.interaction.id
        ):
            await reply.note("call-failed")
