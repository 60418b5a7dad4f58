"""Keeps one table's public message up to date, one request at a time and through Discord's faults.

A request goes by the first way that works: as the answer to the click that caused it, with the token of an
earlier click, or with the bot's own token. Only the last counts against Discord's global limit.

A click's token works even where an admin has shut the bot out. So there the bot uses its own token, and the
table closes when Discord refuses that.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

import discord

from bot.i18n import Refusal
from bot.store import table_messages
from bot.store.db.connection import NotSaved
from bot.store.table_messages import TableMessages
from bot.table.services import Services
from bot.table.table import Table
from bot.ui.core import errors
from bot.ui.core.dm import nonce
from bot.ui.core.markup import Markup
from bot.ui.core.message import Message
from bot.ui.core.permissions import may_post
from bot.ui.core.reply import Reply
from bot.ui.core.retries import LAST_TRIES, wait_after
from bot.ui.table.known_settings import KnownSettings
from bot.ui.table.public_message import public_message
from bot.ui.table.tokens import Tokens

log = logging.getLogger(__name__)

REPOST_SECONDS = 10
"""The least time between reposts that people ask for, since each moves the buttons that others are using."""

_PING_TRIES = 2
_UNKNOWN = object()


class Owner(Protocol):
    """What an updater needs from the presenter."""

    def hears_clicks(self, table: Table) -> bool: ...

    def pinged(self, table: Table, user_ids: Sequence[int]) -> None: ...

    async def closed(self, table: Table, delivered: bool) -> None: ...


class Updater:
    def __init__(
        self,
        table: Table,
        channel: discord.PartialMessageable,
        tokens: Tokens,
        services: Services,
        settings: KnownSettings,
        sent: TableMessages,
        owner: Owner,
    ) -> None:
        self._table, self._channel, self._tokens = table, channel, tokens
        self._services, self._settings, self._sent, self._owner = services, settings, sent, owner
        self._lock = asyncio.Lock()
        self._replies_waiting = 0
        self._is_stale, self._drawn_picture = True, _UNKNOWN
        self._record = ""
        """What the message will say once it has been retired."""
        self._attempted = asyncio.Event()
        self._pinged_decision: int | None = None
        self._mentioned: list[int] = []
        self._reminder_decision: int | None = None
        self._failures, self._tries_left = 0, LAST_TRIES
        self._retry: asyncio.TimerHandle | None = None
        self._rate_limited = self._done = False
        self._without_cards: tuple[str, Sequence[int]] = ("", ())
        """A `Table.cards_id`, and the users whom those cards did not reach."""
        self._next_repost = 0.0
        self._form_decision: int | None = None
        self._retire_if_another_hand()
        self._last_nonce = self._nonce()
        """At first, the one that the last process may have been using when it died."""

    @property
    def sent(self) -> TableMessages:
        return self._sent

    def follow(self) -> None:
        """The table has changed."""
        self._retire_if_another_hand()
        self._attempted.clear()
        self.redraw_soon()

    async def show(self, reply: Reply, afresh: bool = False) -> None:
        """Draw the table's newest state, through the interaction's own reply where that can be done."""
        self._replies_waiting += 1
        async with self._lock:
            self._replies_waiting -= 1
            await self._update(reply, afresh)

    async def repost(self, reply: Reply) -> None:
        now, state = asyncio.get_running_loop().time(), self._table.state
        is_their_form = any(seat.person.id == reply.user_id for seat in self._table.waiting())
        if self._form_decision == self._table.decision and self._sent.message_id and not is_their_form:
            link = f"https://discord.com/channels/{state.guild_id}/{state.channel_id}/{self._sent.message_id}"
            raise Refusal("table-form-is-open", link=Markup(link))
        if now < self._next_repost:
            raise Refusal("table-just-posted")
        self._next_repost = now + REPOST_SECONDS
        await self.show(reply, afresh=True)

    def keep_in_place(self, decision: int) -> None:
        """A form has been opened from the message. Discord refuses a form whose message has gone."""
        self._form_decision = decision

    def redraw_soon(self) -> None:
        """The drawing starts only after a click that caused the change has had its chance to carry it."""
        self._is_stale = True
        self._show_soon()

    def remind(self) -> None:
        self._reminder_decision = self._table.decision
        self._show_soon()

    def point_to_my_cards(self, cards_id: str, user_id: int) -> None:
        known_cards_id, others = self._without_cards
        self._without_cards = cards_id, [*others, user_id] if cards_id == known_cards_id else [user_id]
        self.redraw_soon()

    async def wait_until_shown(self, seconds: float) -> None:
        """Until the newest state has been drawn, or drawing it has failed."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._attempted.wait(), seconds)

    async def check_prompt(self) -> None:
        """Only a request tells of a deleted prompt, so one is made before anyone's time runs out."""
        try:
            async with self._lock:
                if not self._owner.hears_clicks(self._table):
                    self._table.prompt_unreachable()
                elif self._table.playing:
                    self._is_stale, self._reminder_decision = True, None
                    await self._update()
                    if self._failures:
                        self._table.prompt_unreachable()
        finally:
            self._table.prompt_checked()

    async def remember(self, **changes: Any) -> None:
        """Update the record in memory even if the write fails."""
        self._sent = self._sent._replace(**changes)
        with suppress(NotSaved):
            await self._services.db.write(table_messages.save, self._table.state.id, self._sent)

    # Drawing

    def _retire_if_another_hand(self) -> None:
        """Each hand has its own message, which then stays as a record. A void hand's becomes the lobby."""
        state, sent = self._table.state, self._sent
        if state.hand_id != sent.hand_id:
            if state.hand_id or not state.voided:
                sent = sent._replace(message_id=None, retired_id=sent.message_id or sent.retired_id)
            self._sent = sent._replace(hand_id=state.hand_id)

    def _show_soon(self) -> None:
        self._services.tasks.start(self._catch_up())

    async def _catch_up(self) -> None:
        async with self._lock:
            if not (self._replies_waiting or self._rate_limited):
                await self._update()

    async def _update(self, reply: Reply | None = None, afresh: bool = False) -> None:
        reminder_due = self._reminder_decision == self._table.decision
        if self._done or not (self._is_stale or afresh or reminder_due):
            return
        if self._retry:
            self._retry.cancel()
        self._rate_limited = False
        try:
            closed = await self._draw(reply, afresh)
        except Exception as error:
            self._is_stale, self._drawn_picture = True, _UNKNOWN
            self._attempted.set()
            await self._failed(error)
        else:
            self._failures = 0
            if not self._is_stale:
                self._attempted.set()
            if closed:
                await self._finish(delivered=True)

    async def _draw(self, reply: Reply | None, afresh: bool) -> bool:
        """Returns whether what it drew was a closed table."""
        table = self._table
        await self._retire(reply)
        asked_at, mentions = table.decision, await self._players_to_ping()
        decision, closed, self._is_stale = table.decision, bool(table.state.closed), False
        mentions = mentions if decision == asked_at else []
        if mentions or self._pinged_decision != decision:
            self._mentioned = mentions
        cards_id, without_cards = self._without_cards
        public = public_message(
            table, self._services.now(), without_cards if cards_id == table.cards_id else (), self._mentioned
        )
        same_picture, self._drawn_picture = public.picture_key == self._drawn_picture, public.picture_key
        self._record = public.record

        # An edit notifies nobody, and may be far above the foot of the channel.
        message, was_on_show = public.message, self._sent.message_id
        if afresh or mentions or not await self._edit(message, same_picture, reply):
            await self._post(decision, message, reply)
        self._shown(decision)
        self._pinged_decision = asked_at
        if mentions:
            self._reminder_decision = None
            if was_on_show:
                self._owner.pinged(table, mentions)
        return closed

    def _shown(self, decision: int) -> None:
        if self._owner.hears_clicks(self._table):
            self._table.prompt_appeared(decision)

    async def _players_to_ping(self) -> list[int]:
        table = self._table
        due = {"now"} if self._pinged_decision != table.decision else set()
        if self._reminder_decision == table.decision:
            due.add("soon")
        people = [seat.person.id for seat in table.waiting() if not (seat.computer or seat.away)]
        pinged = []
        # If posting keeps failing, an edit must still get its chance.
        if due and people and table.clock.reminds and self._failures < _PING_TRIES:
            pinged = [user_id for user_id in people if (await self._settings.of(user_id)).ping in due]
        if not pinged and "soon" in due:
            self._reminder_decision = None
        return pinged

    async def _edit(self, message: Message, same_picture: bool, reply: Reply | None) -> bool:
        """False if there is no message that can be edited."""
        message_id = self._sent.message_id
        if message_id is None:
            return False
        if reply and reply.can_edit(message_id):
            with suppress(*errors.DISCORD_ERRORS):
                await reply.update(message, same_picture)
                return True
        elif self._tokens.can_change(message_id) and may_post(self._channel):
            fields = await message.to_edit(same_picture)
            if await self._tokens.edit(message_id, fields, public=True):
                return True
        try:
            await self._channel.get_partial_message(message_id).edit(**await message.to_edit(same_picture))
        except discord.HTTPException as error:
            if not errors.needs_new_message(error):
                raise
            self._start_turn_again_if_deleted(error)
            return False
        return True

    async def _post(self, decision: int, message: Message, reply: Reply | None) -> None:
        hand_id, old_id = self._sent.hand_id, self._sent.message_id
        message_id = await self._send(message, reply)
        self._shown(decision)
        if self._sent.hand_id == hand_id or self._table.state.voided:
            await self.remember(message_id=message_id, retired_id=None)
        else:  # The table moved on to its next message while this one was on its way.
            await self.remember(retired_id=message_id)
        if old_id and not await self._tokens.delete(old_id, public=True):
            try:
                await self._channel.get_partial_message(old_id).delete()
            except errors.DISCORD_ERRORS as error:
                self._start_turn_again_if_deleted(error)

    async def _send(self, message: Message, reply: Reply | None) -> int:
        if reply and reply.is_command:
            with suppress(*errors.DISCORD_ERRORS):
                message_id = await reply.public(message)
                self._tokens.note_sender(message_id, reply.token)
                return message_id
        elif reply:
            await reply.acknowledge()  # Only then can its token be used.
        # A follow-up has no nonce, so it is never the way to repeat a post that may have arrived.
        may_follow_up = not self._failures and may_post(self._channel)
        if may_follow_up and (follow_up_id := await self._tokens.send_publicly(message)):
            return follow_up_id
        tried, self._last_nonce = self._last_nonce, self._nonce()
        sent = await self._channel.send(**await message.to_send(), nonce=self._last_nonce)
        if tried == self._last_nonce:
            # If the earlier try did arrive, this is its message, which shows the table as it was then.
            self._drawn_picture = _UNKNOWN
            self.redraw_soon()
        return sent.id

    async def _retire(self, reply: Reply | None) -> None:
        """Take the buttons and the countdown off the last message. If that fails they are merely stale."""
        retired_id = self._sent.retired_id
        if retired_id is None:
            return
        self._sent = self._sent._replace(retired_id=None)
        fields: dict[str, Any] = {"view": None} | ({"content": self._record} if self._record else {})
        with suppress(*errors.DISCORD_ERRORS):
            if reply and reply.can_edit(retired_id):
                await reply.edit(**fields)
            elif not await self._tokens.edit(retired_id, fields, public=True):
                await self._channel.get_partial_message(retired_id).edit(**fields)
        self._tokens.forget(retired_id)

    def _nonce(self) -> str:
        """The same until a post is known to have arrived, however the hand moves on meanwhile."""
        state = self._table.state
        return nonce(state.channel_id, state.id, state.fresh_starts, self._sent.message_id)

    # Failing

    def _start_turn_again_if_deleted(self, error: Exception) -> None:
        # Not without end, or a player who can manage messages could delete prompts until the hand was void.
        if self._table.clock.is_nearly_idle:
            return
        if errors.message_is_gone(error) and self._table.prompt_unreachable():
            self.redraw_soon()  # With the new deadline.

    async def _failed(self, error: Exception) -> None:
        table, lost = self._table, errors.channel_is_lost(error)
        if isinstance(error, errors.DISCORD_ERRORS):
            log.warning("Table %d could not be shown: %s", table.state.id, errors.describe(error))
        else:
            log.error("Table %d could not be drawn", table.state.id, exc_info=error)
        if lost:
            with suppress(NotSaved):
                await table.abandon("unreachable")
        if table.state.closed:
            self._tries_left -= 1
            if lost or not self._tries_left:
                await self._finish(delivered=False)
                return
        wait = wait_after(error, self._failures)
        self._failures, self._rate_limited = self._failures + 1, bool(errors.asked_to_wait(error))
        self._retry = asyncio.get_running_loop().call_later(wait, self._try_again)

    def _try_again(self) -> None:
        self._rate_limited = False
        self._show_soon()

    async def _finish(self, delivered: bool) -> None:
        self._done = True
        await self._owner.closed(self._table, delivered)
