"""Keeps each player at one table to a single private panel, for as long as the hand lasts.

A panel changes only with its owner's cards, picks and move in advance, so other people's bets cost nothing.
Nothing that the hand needs waits for a panel, and a panel that cannot be sent or edited is simply left.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.games.state import BETTING
from bot.i18n import Refusal
from bot.table.services import Services
from bot.table.table import Stale, Table
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.tokens import Tokens
from bot.ui.table.advance import advance_line
from bot.ui.table.known_settings import KnownSettings
from bot.ui.table.panel import Panel, panel_message, panel_of


@dataclass(slots=True)
class _Sent:
    panel: Panel
    squeeze: bool
    causes: object
    """What `PanelUpdater._causes` was when the panel was last looked at."""
    in_play: bool
    """False if it was asked for after its hand had ended. It then stays until the next."""
    message_id: int = 0
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)


class PanelUpdater:
    def __init__(self, table: Table, tokens: Tokens, services: Services, settings: KnownSettings) -> None:
        self._table, self._tokens, self._services, self._settings = table, tokens, services, settings
        self._sent: dict[int, _Sent] = {}
        self._clicking: set[int] = set()
        """The users whose panel will be redrawn by the answer to their own click."""

    def follow(self) -> None:
        """The table has changed."""
        for user_id, sent in list(self._sent.items()):
            if user_id in self._clicking:
                continue
            if self._is_spent(sent):
                self._delete(self._sent.pop(user_id).message_id)
            elif (causes := self._causes(user_id)) != sent.causes:
                sent.causes = causes
                if sent.editing.locked() or panel_of(self._table, user_id) != sent.panel:
                    self._services.tasks.start(self._edit(user_id, sent))

    async def send(self, user_id: int, squeeze: bool, is_news: bool = True) -> bool:
        """Put a new panel at the foot of the channel, unasked. False if one is due and did not arrive."""
        if not (self._table.playing and (new := self._draw(user_id, squeeze))):
            return True
        message_id = await self._tokens.send_privately(user_id, panel_message(new.panel, squeeze), is_news)
        if message_id:
            self._arrived(user_id, new, message_id)
        return bool(message_id)

    async def send_again(self, user_id: int) -> None:
        await self.send(user_id, await self._squeezes(user_id), is_news=False)

    async def show(self, reply: Reply) -> None:
        """Answer My cards."""
        user_id, state = reply.user_id, self._table.state
        if not (new := self._draw(user_id, await self._squeezes(user_id))):
            raise Refusal("table-no-cards-yet" if state.seat_of(user_id) else "table-no-cards")
        message_id = await reply.private(panel_message(new.panel, new.squeeze))
        self._tokens.note_sender(message_id, reply.token)
        self._arrived(user_id, new, message_id)

    @asynccontextmanager
    async def choosing(self, reply: Reply) -> AsyncIterator[None]:
        """Around a move in advance. Unless it is played at once, its owner is shown that it has been set."""
        user_id, decision = reply.user_id, self._table.decision
        async with self._held(user_id):
            yield
            chosen, sent = self._table.chosen_in_advance(user_id), self._sent.get(user_id)
            if chosen is None and self._table.decision != decision:
                return
            if sent and not self._is_spent(sent) and self._tokens.can_edit(sent.message_id):
                await reply.acknowledge()
                if await self._edit(user_id, sent):
                    return
            if panel_of(self._table, user_id):
                await self.show(reply)
            else:  # They are playing blind.
                await reply.show_note(
                    Message(advance_line(chosen, reply.texts) or reply.texts("advance-withdrawn"))
                )

    @asynccontextmanager
    async def clicked(self, reply: Reply, note: str = "") -> AsyncIterator[None]:
        """Around what a click on a panel does. If that succeeds, the click's answer redraws the panel."""
        user_id, message_id, cards_id = reply.user_id, reply.message_id, self._table.cards_id
        if not (message_id and reply.is_on_private_message):  # The answer would show everyone their cards.
            raise Stale
        decision = self._table.decision
        async with self._held(user_id):
            yield
            old = self._sent.get(user_id)
            old = old if old and old.message_id == message_id else None  # As after a restart.
            new = self._draw(user_id, old.squeeze if old else await self._squeezes(user_id))
            if new and new.in_play and new.panel.cards_id == cards_id:
                same_picture = bool(old and new.panel.has_the_picture_of(old.panel))
                # After the last pick nothing would remove the note, and it takes a line from the prompt.
                note = note if self._table.decision == decision else ""
                await reply.update(panel_message(new.panel, new.squeeze, note), same_picture)
                self._tokens.note_sender(message_id, reply.token)
                self._arrived(user_id, new, message_id)
            else:  # The hand is over, or new cards are on their way in a new panel.
                await reply.update(Message(note or reply.texts("done")))
                self._tokens.note_sender(message_id, reply.token)
                if not old:
                    self._delete(message_id)

    @asynccontextmanager
    async def _held(self, user_id: int) -> AsyncIterator[None]:
        self._clicking.add(user_id)
        try:
            yield
        finally:
            self._clicking.discard(user_id)
            self.follow()

    def _draw(self, user_id: int, squeeze: bool) -> _Sent | None:
        panel = panel_of(self._table, user_id)
        return _Sent(panel, squeeze, self._causes(user_id), self._table.playing) if panel else None

    def _causes(self, user_id: int) -> object:
        """All that can change a panel of the same cards. It is much cheaper to work out than the panel."""
        table = self._table
        is_asked = table.phase != BETTING and any(seat.person.id == user_id for seat in table.waiting())
        return table.phase, is_asked, table.chosen_in_advance(user_id)

    def _is_spent(self, sent: _Sent) -> bool:
        table = self._table
        is_over = bool(table.state.closed) or (sent.in_play and not table.playing)
        return is_over or sent.panel.cards_id != table.cards_id

    def _arrived(self, user_id: int, new: _Sent, message_id: int) -> None:
        new.message_id = message_id
        if self._is_spent(new):  # It was so slow that it must not push out a newer one.
            self._delete(message_id)
            return
        old, self._sent[user_id] = self._sent.get(user_id), new
        if old and old.message_id != message_id:
            self._delete(old.message_id)
        self.follow()

    def _delete(self, message_id: int) -> None:
        self._services.tasks.start(self._tokens.delete(message_id, public=False))

    async def _edit(self, user_id: int, sent: _Sent) -> bool:
        """False if the panel is left out of date."""
        async with sent.editing:
            panel = panel_of(self._table, user_id)
            if panel is None or panel == sent.panel or self._sent.get(user_id) is not sent:
                return True
            if self._is_spent(sent) or not self._tokens.can_edit(sent.message_id):
                return False
            same_picture = panel.has_the_picture_of(sent.panel)
            body = await panel_message(panel, sent.squeeze).to_edit(() if same_picture else None)
            if same_picture:
                del body.fields["attachments"]  # Discord promises that this kind of edit then keeps them.
            if not await self._tokens.edit(sent.message_id, body, public=False):
                return False
            sent.panel = panel
            return True

    async def _squeezes(self, user_id: int) -> bool:
        return (await self._settings.of(user_id)).squeeze
