"""Keeps each player at one table to a single private panel, and that panel up to date.

Nothing that the hand needs waits for a panel, and a panel that cannot be sent or edited is simply left.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.i18n import Refusal
from bot.table.services import Services
from bot.table.table import Stale, Table
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.table.advance import advance_line
from bot.ui.table.known_settings import KnownSettings
from bot.ui.table.panel import Panel, panel_message, panel_of
from bot.ui.table.tokens import Tokens


@dataclass(slots=True)
class _Sent:
    message_id: int
    panel: Panel
    squeeze: bool
    being_edited: bool = False


class PanelUpdater:
    def __init__(self, table: Table, tokens: Tokens, services: Services, settings: KnownSettings) -> None:
        self._settings = settings
        self._table, self._tokens, self._services = table, tokens, services
        self._sent: dict[int, _Sent] = {}
        self._clicking: set[int] = set()
        """The users whose panel will be redrawn by the answer to their own click."""

    def follow(self) -> None:
        """The table has changed."""
        for user_id, sent in list(self._sent.items()):
            if user_id in self._clicking:
                continue
            if sent.panel.cards_id != self._table.cards_id or self._table.state.closed:
                self._replace(user_id, None)
            elif not sent.being_edited and panel_of(self._table, user_id) != sent.panel:
                sent.being_edited = True
                self._services.tasks.start(self._catch_up(user_id, sent))

    async def send(self, user_id: int, squeeze: bool) -> bool:
        """Put a new panel at the foot of the channel, unasked. Returns whether it arrived."""
        if not (panel := panel_of(self._table, user_id)):
            return False
        message_id = await self._tokens.send_privately(user_id, panel_message(panel, squeeze))
        if message_id:
            self._arrived(user_id, _Sent(message_id, panel, squeeze))
        return bool(message_id)

    async def send_again(self, user_id: int) -> None:
        await self.send(user_id, await self._squeezes(user_id))

    async def show(self, reply: Reply) -> None:
        """Answer My cards."""
        squeeze, state = await self._squeezes(reply.user_id), self._table.state
        if not (panel := panel_of(self._table, reply.user_id)):
            raise Refusal("table-no-cards-yet" if state.seat_of(reply.user_id) else "table-no-cards")
        message_id = await reply.private(panel_message(panel, squeeze))
        self._tokens.note_sender(message_id, reply.token)
        self._arrived(reply.user_id, _Sent(message_id, panel, squeeze))

    @asynccontextmanager
    async def clicked(self, reply: Reply, note: str = "") -> AsyncIterator[None]:
        """Around what a click on a panel does. If that succeeds, the click's answer redraws the panel."""
        if not reply.is_on_private_message:  # The answer would put their cards where everyone sees them.
            raise Stale
        user_id, cards_id = reply.user_id, self._table.cards_id
        self._clicking.add(user_id)
        try:
            yield
            await self._answer(reply, cards_id, note)
        finally:
            self._clicking.discard(user_id)
            self.follow()

    async def show_choice(self, reply: Reply) -> None:
        """Answer a move in advance."""
        if not panel_of(self._table, reply.user_id):
            line = advance_line(self._table.chosen_in_advance(reply.user_id), reply.texts)
            await reply.private(Message(line or reply.texts("advance-withdrawn")))
        elif reply.user_id not in self._sent:
            await self.show(reply)

    async def _answer(self, reply: Reply, cards_id: str, note: str) -> None:
        user_id, message_id = reply.user_id, reply.message_id
        assert message_id
        old = self._sent.get(user_id)
        old = old if old and old.message_id == message_id else None  # As after a restart.
        squeeze = old.squeeze if old else await self._squeezes(user_id)
        panel = panel_of(self._table, user_id)
        if panel is None or panel.cards_id != cards_id:  # New cards are on their way, in a new panel.
            await reply.update(Message(note or reply.texts("done")))
            if not old:
                self._tokens.note_sender(message_id, reply.token)
                self._services.tasks.start(self._delete(message_id))
            return
        await reply.update(
            panel_message(panel, squeeze, note), bool(old and panel.has_the_picture_of(old.panel))
        )
        if old:
            old.panel = panel
        else:
            self._tokens.note_sender(message_id, reply.token)
            self._replace(user_id, _Sent(message_id, panel, squeeze))

    def _arrived(self, user_id: int, sent: _Sent) -> None:
        if sent.panel.cards_id == self._table.cards_id:
            self._replace(user_id, sent)
            self.follow()
        else:  # It was so slow that it must not push out a newer one.
            self._services.tasks.start(self._delete(sent.message_id))

    def _replace(self, user_id: int, new: _Sent | None) -> None:
        old = self._sent.pop(user_id, None)
        if new:
            self._sent[user_id] = new
        if old:
            self._services.tasks.start(self._delete(old.message_id))

    async def _delete(self, message_id: int) -> None:
        await self._tokens.delete(message_id, public=False)

    async def _catch_up(self, user_id: int, sent: _Sent) -> None:
        try:
            while self._sent.get(user_id) is sent and self._tokens.can_change(sent.message_id):
                panel = panel_of(self._table, user_id)
                if panel is None or panel.cards_id != sent.panel.cards_id or panel == sent.panel:
                    return
                fields = await panel_message(panel, sent.squeeze).to_edit(
                    panel.has_the_picture_of(sent.panel)
                )
                if not await self._tokens.edit(sent.message_id, fields, public=False):
                    self._tokens.forget(sent.message_id)
                sent.panel = panel
        finally:
            sent.being_edited = False

    async def _squeezes(self, user_id: int) -> bool:
        return (await self._settings.of(user_id)).squeeze
