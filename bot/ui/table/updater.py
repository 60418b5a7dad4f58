"""Keeps one table's public message up to date, one request at a time and through Discord's faults."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.i18n import Refusal
from bot.store import table_messages
from bot.store.db.connection import NotSaved
from bot.store.play.table_state import TableState
from bot.store.table_messages import TableMessages
from bot.table.services import Services
from bot.table.table import Table
from bot.ui.core import errors
from bot.ui.core.dm import nonce
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.table.lobby import lobby_message
from bot.ui.table.picture import picture_key
from bot.ui.table.prompt import prompt_message
from bot.ui.table.reveal import reveal_message

log = logging.getLogger(__name__)

LONGEST_PAUSE = 60
"""Seconds. The pause before a retry starts at one, and doubles up to this."""
LAST_TRIES = 15
"""For a closed table. An open one needs no count, since it closes after ten idle minutes."""
REPOST_PAUSE = 10
"""Seconds. A repost takes the buttons from under the players' fingers, and anyone may ask for one."""

_UNKNOWN = object()


class Updater:
    def __init__(
        self,
        table: Table,
        channel: discord.PartialMessageable,
        services: Services,
        sent: TableMessages,
        hears_clicks: Callable[[Table], bool],
        on_closed: Callable[[Table, bool], Awaitable[None]],
    ) -> None:
        """`on_closed` is told when the table has closed, and whether its last message arrived."""
        self._table, self._channel, self._services = table, channel, services
        self._sent = sent
        self._hears_clicks, self._on_closed = hears_clicks, on_closed
        self._lock = asyncio.Lock()
        self._replies_waiting = 0
        self._drawn, self._picture = -1, _UNKNOWN
        self._nudge: int | None = None
        """The decision whose prompt is to be posted afresh."""
        self._follow_hand()
        self._last_nonce = self._nonce(table.state)
        """At first, the one that the last process may have been using when it died."""
        self._failures, self._tries_left = 0, LAST_TRIES
        self._retry: asyncio.TimerHandle | None = None
        self._rate_limited = False
        self._retired: int | None = None
        self._without_dm: tuple[int | None, list[str]] = (None, [])
        self._next_repost = 0.0
        self._done = False

    @property
    def message_id(self) -> int | None:
        return self._sent.message_id

    @property
    def cards_sent(self) -> str:
        return self._sent.cards_sent

    def follow(self) -> None:
        self._follow_hand()
        # This runs after the click that caused the change has had its chance to carry it.
        self.show_soon()

    def _follow_hand(self) -> None:
        """Each hand has its own message, which then stays as a record. A void hand's becomes the lobby."""
        state, sent = self._table.state, self._sent
        if state.hand_id != sent.hand_id:
            if state.hand_id or not state.voided:
                sent = sent._replace(message_id=None, retired_id=sent.message_id or sent.retired_id)
            self._sent = sent._replace(hand_id=state.hand_id)

    async def remember(self, **changes: Any) -> None:
        """Update the record in memory even if the write fails."""
        self._sent = self._sent._replace(**changes)
        with suppress(NotSaved):
            await table_messages.save(self._services.db, self._table.state.id, self._sent)

    async def show(self, reply: Reply, afresh: bool = False) -> None:
        """Draw the table's newest state, through the interaction's own reply where that can be done."""
        self._replies_waiting += 1
        async with self._lock:
            self._replies_waiting -= 1
            await self._update(reply, afresh)

    async def repost(self, reply: Reply) -> None:
        now = asyncio.get_running_loop().time()
        if now < self._next_repost:
            raise Refusal("table-just-posted")
        self._next_repost = now + REPOST_PAUSE
        await self.show(reply, afresh=True)

    def show_soon(self) -> None:
        self._services.tasks.start(self._catch_up())

    def redraw_soon(self) -> None:
        """Draw it again though the table has not changed."""
        self._drawn = -1
        self.show_soon()

    def nudge(self) -> None:
        """Post the prompt again at the foot of the channel, since an edit notifies nobody."""
        self._nudge = self._table.decision
        self.show_soon()

    def tell_of_missed_dms(self, hand_id: int | None, names: list[str]) -> None:
        self._without_dm = hand_id, names
        self.redraw_soon()

    async def _catch_up(self) -> None:
        async with self._lock:
            # A reply can carry the change, and does not count against Discord's global limit.
            if not (self._replies_waiting or self._rate_limited):
                await self._update()

    async def check_prompt(self) -> None:
        """Only a request tells of a deleted prompt, so one is made before anyone's time runs out."""
        async with self._lock:
            if not self._hears_clicks(self._table):
                self._table.prompt_unreachable()
            self._drawn, self._nudge = -1, None
            await self._update()
            if self._failures:
                self._table.prompt_unreachable()

    async def _update(self, reply: Reply | None = None, afresh: bool = False) -> None:
        afresh |= self._nudge == self._table.decision
        if self._done or (self._drawn == self._table.version and not afresh):
            return
        if self._retry:
            self._retry.cancel()
        self._rate_limited = False
        try:
            closed = await self._draw(reply, afresh)
        except Exception as error:
            self._drawn, self._picture = -1, _UNKNOWN
            await self._failed(error)
        else:
            self._failures = 0
            if closed:
                await self._finish(delivered=True)

    async def _draw(self, reply: Reply | None, afresh: bool) -> bool:
        table = self._table
        await self._retire(reply)
        state, decision, self._drawn = table.state, table.decision, table.version
        message, picture = self._message()
        same_picture, self._picture = picture == self._picture, picture
        if afresh or not await self._edit(self.message_id, message, same_picture, reply):
            await self._post(state, decision, message, reply)
        table.prompt_appeared(decision)
        return bool(state.closed)

    def _message(self) -> tuple[Message, object]:
        table, state, view = self._table, self._table.state, self._table.view()
        if view is None:
            message = lobby_message(state, table.decision)
        elif view.result:
            message = reveal_message(state, view, table.decision)
        else:
            hand_id, names = self._without_dm
            message = prompt_message(table, view, names if hand_id == state.hand_id else ())
        return message, picture_key(state, view)

    async def _edit(
        self, message_id: int | None, message: Message, same_picture: bool, reply: Reply | None
    ) -> bool:
        """False if there is no message that can be edited."""
        if message_id is None:
            return False
        if reply and reply.message_id == message_id:
            # An interaction may have expired, and the bot's own token may still do.
            with suppress(*errors.DISCORD_ERRORS):
                await reply.update(message, same_picture)
                return True
        try:
            await self._channel.get_partial_message(message_id).edit(**await message.to_edit(same_picture))
        except discord.HTTPException as error:
            if not errors.needs_new_message(error):
                raise
            self._start_turn_again_if_deleted(error)
            return False
        return True

    async def _post(self, state: TableState, decision: int, message: Message, reply: Reply | None) -> None:
        old_id = self.message_id
        message_id = await self._send(state, message, reply)
        self._nudge = None
        self._table.prompt_appeared(decision)
        if self._table.state.epoch == state.epoch:
            await self.remember(message_id=message_id, retired_id=None)
        else:  # The table moved on to its next message while this one was on its way.
            await self.remember(retired_id=message_id)
        if old_id:
            try:
                await self._channel.get_partial_message(old_id).delete()
            except errors.DISCORD_ERRORS as error:
                self._start_turn_again_if_deleted(error)

    async def _send(self, state: TableState, message: Message, reply: Reply | None) -> int:
        if reply and reply.is_command:
            with suppress(*errors.DISCORD_ERRORS):
                # Or anyone could use a command to ping the player to act.
                return await reply.public(replace(message, mentions=()))
        tried, self._last_nonce = self._last_nonce, self._nonce(state)
        sent = await self._channel.send(**await message.to_send(), nonce=self._last_nonce)
        if tried == self._last_nonce:
            # If the earlier try did arrive, this is its message, which shows the table as it was then.
            self._picture = _UNKNOWN
            self.redraw_soon()
        return sent.id

    async def _retire(self, reply: Reply | None) -> None:
        """Take the buttons off the last message. If that fails they are merely stale."""
        retired_id = self._sent.retired_id
        if retired_id in (None, self._retired):
            return
        self._retired = retired_id
        with suppress(*errors.DISCORD_ERRORS):
            if reply and reply.message_id == retired_id:
                await reply.edit(view=None)
            elif retired_id:
                await self._channel.get_partial_message(retired_id).edit(view=None)

    def _start_turn_again_if_deleted(self, error: Exception) -> None:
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
        pause = max(min(2**self._failures, LONGEST_PAUSE), errors.asked_to_wait(error))
        self._failures, self._rate_limited = self._failures + 1, bool(errors.asked_to_wait(error))
        self._retry = asyncio.get_running_loop().call_later(pause, self._try_again)

    def _try_again(self) -> None:
        self._rate_limited = False
        self.show_soon()

    async def _finish(self, delivered: bool) -> None:
        self._done = True
        await self._on_closed(self._table, delivered)

    def _nonce(self, state: TableState) -> str:
        """The same until a post is known to have arrived, however the hand moves on meanwhile."""
        return nonce(state.channel_id, state.id, state.epoch, self.message_id)
