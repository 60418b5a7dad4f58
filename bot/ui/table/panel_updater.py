"""Keeps each player at one table to a single private panel, for as long as the hand lasts.

A panel changes only with its owner's cards, picks and move in advance, so other people's bets cost nothing.
Nothing that the hand needs waits for a panel.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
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
from bot.ui.table.updater import Updater


@dataclass(slots=True)
class _Sent:
    panel: Panel
    squeeze: bool
    causes: object
    """What `PanelUpdater._causes` was when the panel was last looked at."""
    hand_id: int | None
    in_play: bool
    """False if it was asked for after its hand had ended. It then stays until the next."""
    message_id: int = 0
    is_moving: bool = False
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)


class PanelUpdater:
    def __init__(
        self, table: Table, updater: Updater, tokens: Tokens, services: Services, settings: KnownSettings
    ) -> None:
        self._table, self._updater, self._tokens = table, updater, tokens
        self._services, self._settings = services, settings
        self._sent: dict[int, _Sent] = {}
        self._clicking: set[int] = set()
        """The users whose panel will be redrawn by the answer to their own click."""

    def follow(self) -> None:
        """The table has changed."""
        spent = []
        for user_id, sent in list(self._sent.items()):
            if user_id in self._clicking:
                continue
            if self._is_spent(sent):
                spent.append(self._sent.pop(user_id).message_id)
            elif (causes := self._causes(user_id)) != sent.causes:
                sent.causes = causes
                if self.shows_old_cards(user_id) and not self._is_below_prompt(sent):
                    continue  # A new panel is on its way to the foot of the channel.
                if sent.editing.locked() or panel_of(self._table, user_id) != sent.panel:
                    self._services.tasks.start(self._edit(user_id, sent))
        if spent:
            self._updater.clear_away(spent)

    async def send(self, user_id: int, squeeze: bool) -> bool:
        """Put their new cards under the prompt, unasked. False if a panel is due and did not arrive."""
        sent = self._sent.get(user_id)
        if sent and self._is_below_prompt(sent) and await self._edit(user_id, sent):
            return True
        return await self._send_new(user_id, squeeze, is_news=True)

    def bring_below_prompt(self, pinged: Sequence[int]) -> None:
        """A prompt that is posted again leaves the panels above it. Each follows when its owner is asked."""
        are_being_dealt = self._updater.sent.cards_sent != self._table.cards_id
        for seat in self._table.waiting():
            sent = self._sent.get(user_id := seat.person.id)
            if are_being_dealt and self.shows_old_cards(user_id):
                continue
            is_left_behind = sent and not (sent.is_moving or self._is_below_prompt(sent))
            if is_left_behind or (sent is None and user_id in pinged):
                self._services.tasks.start(self._move(user_id, sent))

    def shows_old_cards(self, user_id: int) -> bool:
        sent = self._sent.get(user_id)
        return sent is not None and sent.panel.cards_id != self._table.cards_id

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
        user_id, message_id, decision = reply.user_id, reply.message_id, self._table.decision
        if not (message_id and reply.is_on_private_message):  # The answer would show everyone their cards.
            raise Stale
        async with self._held(user_id):
            yield
            old = self._sent.get(user_id)
            old = old if old and old.message_id == message_id else None  # As after a restart.
            new = self._draw(user_id, old.squeeze if old else await self._squeezes(user_id))
            if new and new.in_play:
                same_picture = bool(old and new.panel.has_the_picture_of(old.panel))
                # After the last pick nothing would remove the note, and it takes a line from the prompt.
                note = note if self._table.decision == decision else ""
                await reply.update(panel_message(new.panel, new.squeeze, note), same_picture)
                self._tokens.note_sender(message_id, reply.token)
                self._arrived(user_id, new, message_id)
            else:  # The hand is over, or goes on without them.
                await reply.update(Message(note or reply.texts("done")))
                self._tokens.note_sender(message_id, reply.token)
                if not old:
                    self._updater.clear_away([message_id])

    @asynccontextmanager
    async def _held(self, user_id: int) -> AsyncIterator[None]:
        self._clicking.add(user_id)
        try:
            yield
        finally:
            self._clicking.discard(user_id)
            self.follow()

    def _draw(self, user_id: int, squeeze: bool) -> _Sent | None:
        table = self._table
        if (panel := panel_of(table, user_id)) is None:
            return None
        return _Sent(panel, squeeze, self._causes(user_id), table.state.hand_id, table.playing)

    async def _send_new(self, user_id: int, squeeze: bool, is_news: bool) -> bool:
        if not (self._table.playing and (new := self._draw(user_id, squeeze))):
            return True
        message_id = await self._tokens.send_privately(user_id, panel_message(new.panel, squeeze), is_news)
        if message_id:
            self._arrived(user_id, new, message_id)
        return bool(message_id)

    async def _move(self, user_id: int, sent: _Sent | None) -> None:
        if sent:
            sent.is_moving = True
        await self._send_new(user_id, await self._squeezes(user_id), is_news=False)
        if sent:
            sent.is_moving = False

    def _is_below_prompt(self, sent: _Sent) -> bool:
        return sent.message_id > (self._updater.live.message_id or 0)

    def _causes(self, user_id: int) -> object:
        """All that can change a panel. It is much cheaper to work out than the panel."""
        table = self._table
        is_asked = table.phase != BETTING and any(seat.person.id == user_id for seat in table.waiting())
        return table.cards_id, table.phase, is_asked, table.chosen_in_advance(user_id)

    def _is_spent(self, sent: _Sent) -> bool:
        table = self._table
        if table.state.closed or sent.hand_id != table.state.hand_id or (sent.in_play and not table.playing):
            return True
        # New cards in the same hand are an edit, which is one request where a new panel would be two.
        user_id, has_old_cards = sent.panel.owner_id, sent.panel.cards_id != table.cards_id
        return has_old_cards and not (table.still_in(user_id) and panel_of(table, user_id))

    def _arrived(self, user_id: int, new: _Sent, message_id: int) -> None:
        new.message_id = message_id
        old = self._sent.get(user_id)
        is_another = old is None or old.message_id != message_id
        # One that was so slow must not push out a newer one.
        if is_another and (self._is_spent(new) or new.panel.cards_id != self._table.cards_id):
            self._updater.clear_away([message_id])
            return
        self._sent[user_id] = new
        if old and is_another:
            self._updater.clear_away([old.message_id])
        self.follow()

    async def _edit(self, user_id: int, sent: _Sent) -> bool:
        """False if the panel is left out of date."""
        async with sent.editing:
            panel = panel_of(self._table, user_id)
            if panel is None or panel == sent.panel or self._sent.get(user_id) is not sent:
                return True
            if self._is_spent(sent) or not self._tokens.can_edit(sent.message_id, is_news=True):
                sent.causes = None  # There may be room for it by the table's next change.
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
