"""What a table's public message should show, and what its appearing or vanishing means for the clock."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import discord

from bot.i18n import Refusal
from bot.store import table_messages
from bot.store.db.connection import NotSaved
from bot.store.member_settings import Ping
from bot.store.table_messages import TableMessages
from bot.table.services import Services
from bot.table.table import Table
from bot.ui.core.live_message import Drawing, LiveMessage
from bot.ui.core.markup import Markup
from bot.ui.core.reply import Reply
from bot.ui.core.tokens import Tokens
from bot.ui.table.known_settings import KnownSettings
from bot.ui.table.public_message import PublicMessages

REPOST_SECONDS = 10
"""The least time between reposts that people ask for, since each moves the buttons that others are using."""


class Owner(Protocol):
    """What an updater needs from the presenter."""

    settings: KnownSettings

    def hears_clicks(self, table: Table) -> bool: ...

    def prompt_shown(self, table: Table, pinged: Sequence[int]) -> None: ...

    async def closed(self, table: Table, delivered: bool) -> None: ...


class _Turn:
    """What is noted about one decision."""

    def __init__(self, decision: int) -> None:
        self.decision = decision
        self.pings_due: set[Ping] = {"now"}
        self.mentioned: Sequence[int] = ()
        self.has_appeared = False


class Updater:
    def __init__(
        self,
        table: Table,
        channel: discord.PartialMessageable,
        tokens: Tokens,
        services: Services,
        sent: TableMessages,
        owner: Owner,
    ) -> None:
        self._table, self._services, self._owner, self.sent = table, services, owner, sent
        self.channel_id, self._messages, self._tokens = channel.id, PublicMessages(table), tokens
        self.live = LiveMessage(f"Table {table.state.id}", self, channel, tokens, services.tasks)
        # No hand has the id 0, so a message that is waiting to be retired is on a page of its own.
        self.live.adopt(sent.message_id or sent.retired_id, sent.hand_id if sent.message_id else 0)
        self._hand_id = self._page = sent.hand_id
        self._turn = _Turn(table.decision)
        self._without_cards: tuple[str, Sequence[int]] = ("", ())
        """A `Table.cards_id`, and the users whom those cards did not reach."""
        self._next_repost = 0.0
        self._newest_left_over = sent.message_id if table.playing and sent.message_id else 0
        """Of a hand's private messages that could not be deleted. Those from before a restart cannot."""

    def follow(self) -> None:
        """The table has changed."""
        table, state = self._table, self._table.state
        # Each hand has its own message, which then stays as a record. A void hand's becomes the lobby.
        if state.hand_id != self._hand_id and (state.hand_id or not state.voided):
            self._page = state.hand_id
        self._hand_id = state.hand_id
        if table.decision != self._turn.decision:
            self._turn = _Turn(table.decision)
        self.live.refresh()

    async def show(self, reply: Reply, afresh: bool = False) -> None:
        """Draw the table's newest state, through the interaction's own reply where that can be done."""
        if afresh:  # Or anyone could ping the player again and again with /table show.
            self._turn.mentioned = ()
        await self.live.offer(reply, afresh)

    async def repost(self, reply: Reply) -> None:
        now, state = asyncio.get_running_loop().time(), self._table.state
        is_their_form = any(seat.person.id == reply.user_id for seat in self._table.waiting())
        if self._has_form_open and self.live.message_id and not is_their_form:
            link = f"https://discord.com/channels/{state.guild_id}/{state.channel_id}/{self.live.message_id}"
            raise Refusal("table-form-is-open", link=Markup(link))
        if now < self._next_repost:
            raise Refusal("table-just-posted")
        self._next_repost = now + REPOST_SECONDS
        await self.show(reply, afresh=True)

    def keep_in_place(self, decision: int) -> None:
        """A form has been opened from the message. Discord refuses a form whose message has gone."""
        if self.sent.form_decision != decision:
            self.remember(form_decision=decision)

    def clear_away(self, message_ids: Sequence[int]) -> None:
        """Delete private messages. If they cannot all go, the hand's reveal is posted again below them."""
        # Not for those that come after the reveal, or anyone could keep its buttons moving.
        are_of_the_hand = self._table.playing or not self._turn.has_appeared

        async def delete(message_id: int) -> None:
            if not await self._tokens.delete(message_id, public=False) and are_of_the_hand:
                self._newest_left_over = max(self._newest_left_over, message_id)
                self._uncover_reveal()

        if not self._tokens.can_delete_all(message_ids):  # Deleting some would only spend the allowance.
            for message_id in message_ids:
                self._tokens.forget(message_id)
        for message_id in message_ids:
            self._services.tasks.start(delete(message_id))

    async def wait_for_reveal_to_move(self) -> None:
        """Before a deal. After one, a restart could not finish the move, and would leave two reveals."""
        if self.sent.message_id and self.sent.message_id <= self._newest_left_over:
            await self.live.caught_up()

    async def remind(self) -> None:
        turn = self._turn
        turn.pings_due.add("soon")
        if await self._players_to_ping(turn):
            self.live.refresh()

    def point_to_my_cards(self, cards_id: str, user_id: int) -> None:
        known_cards_id, others = self._without_cards
        self._without_cards = cards_id, [*others, user_id] if cards_id == known_cards_id else [user_id]
        self.live.refresh()

    async def check_prompt(self) -> None:
        """Only a request tells of a deleted prompt, so one is made before anyone's time runs out."""
        try:
            if not self._owner.hears_clicks(self._table):
                self._table.prompt_unreachable()
            elif self._table.playing:
                self._turn.pings_due.clear()
                self.live.refresh()
                if not await self.live.caught_up():
                    self._table.prompt_unreachable()
        finally:
            self._table.prompt_checked()

    def remember(self, **changes: Any) -> None:
        """Update the record in memory even if the write fails."""
        self.sent = self.sent._replace(**changes)
        self._services.db.write_soon(
            partial(table_messages.save, table_id=self._table.state.id, sent=self.sent)
        )

    # What the message asks

    @property
    def is_over(self) -> bool:
        return bool(self._table.state.closed)

    async def draw(self, is_answer: bool) -> Drawing:
        table, turn = self._table, self._turn
        # A ping that cannot go now is still due at the reminder.
        may_ping = self.live.may_post_anew and not self._has_form_open
        pinged = await self._players_to_ping(turn) if may_ping else []
        if moves_reveal := self._reveal_should_move and not is_answer:
            await self._record_move()
        if turn is not self._turn:
            return await self.draw(is_answer)
        pings_made = set(turn.pings_due) if may_ping else set()
        mentioned, was_on_show = pinged or turn.mentioned, self._is_on_show
        anew = bool(pinged) or moves_reveal

        def on_shown() -> None:
            turn.pings_due -= pings_made
            turn.mentioned, turn.has_appeared = mentioned, True
            if self._owner.hears_clicks(table):
                table.prompt_appeared(turn.decision)
            if was_on_show:
                self._owner.prompt_shown(table, pinged)
            self._uncover_reveal()

        cards_id, without_cards = self._without_cards
        unreached = without_cards if cards_id == table.cards_id else ()
        public = self._messages.draw(self._services.now(), unreached, mentioned)
        return Drawing(public.message, on_shown, public.picture_key, self._page, public.record, anew)

    async def posted(self, message_id: int, page: int | None) -> None:
        self.remember(message_id=message_id, hand_id=page, retired_id=None)

    def found_deleted(self) -> None:
        # Not without end, or a player who can manage messages could delete prompts until the hand was void.
        if not self._table.clock.is_nearly_idle and self._table.prompt_unreachable():
            self.live.refresh()  # With the new deadline.

    async def channel_lost(self) -> None:
        with suppress(NotSaved):
            await self._table.abandon("unreachable")

    async def ended(self, delivered: bool) -> None:
        await self._owner.closed(self._table, delivered)

    @property
    def _has_form_open(self) -> bool:
        return self.sent.form_decision == self._turn.decision

    @property
    def _is_on_show(self) -> bool:
        """Whether the present page has been posted."""
        return self.live.message_id is not None and self.sent.hand_id == self._page

    @property
    def _reveal_should_move(self) -> bool:
        """It appears in the prompt's place first, so that a post that fails loses nothing."""
        if self._table.playing or self.is_over or not (self._turn.has_appeared and self._is_on_show):
            return False
        if self.sent.retired_id == self.live.message_id:  # The move has begun.
            return self.live.may_post_anew
        # DMs and other tables' prompts have more need of the bot's own requests.
        can_move = self.live.may_post_anew and self._tokens.has_spare_requests()
        return can_move and (self.live.message_id or 0) <= self._newest_left_over

    async def _record_move(self) -> None:
        """So that a restart finishes it, and leaves no second reveal."""
        self.sent = self.sent._replace(retired_id=self.live.message_id)
        with suppress(NotSaved):
            await self._services.db.write(table_messages.save, self._table.state.id, self.sent)

    def _uncover_reveal(self) -> None:
        if self._reveal_should_move:
            self.live.refresh()

    async def _players_to_ping(self, turn: _Turn) -> list[int]:
        if not (turn.pings_due and self._table.clock.reminds):
            return []
        people = [seat.person.id for seat in self._table.waiting() if not (seat.computer or seat.away)]
        return [each for each in people if (await self._owner.settings.of(each)).ping in turn.pings_due]
