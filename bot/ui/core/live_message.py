"""A public message that is kept up to date, one request at a time and through Discord's faults.

A request goes by the first way that works: as the answer to the click that caused it, with the token of an
earlier click, or with the bot's own token. Only the last counts against Discord's global limit.

A click's token works even where an admin has shut the bot out. So there the bot uses its own token, and
learns from Discord's refusal that the channel is lost.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

import discord
from msgspec import Struct

from bot.table.services import TaskSet
from bot.ui.core import api, errors
from bot.ui.core.allowance import Allowance
from bot.ui.core.api import Body, Json, Sent
from bot.ui.core.dm import nonce
from bot.ui.core.message import Message
from bot.ui.core.permissions import may_post
from bot.ui.core.reply import Reply
from bot.ui.core.retries import LAST_TRIES, wait_after
from bot.ui.core.tokens import Tokens

log = logging.getLogger(__name__)

_PING_TRIES = 2


class Drawing(Struct, frozen=True):
    message: Message
    on_shown: Callable[[], None]
    picture_key: object = None
    """While it stays the same, no picture is drawn or uploaded."""
    page: int | None = None
    """When it changes, the old message stays in the channel without its buttons, and a new one is posted."""
    record: str = ""
    """What this message should say by then, if that differs."""
    anew: bool = False
    """Whether it is posted again with the bot's own token, to ping someone or to get below other messages."""


class Subject(Protocol):
    """What a message is about: a table, or a tournament."""

    @property
    def is_over(self) -> bool:
        """Whether the message ends once it has caught up."""

    async def draw(self, is_answer: bool) -> Drawing | None:
        """None if there is nothing to send now. `is_answer` says that a click or a command will carry it."""

    async def posted(self, message_id: int, page: int | None) -> None: ...

    def found_deleted(self) -> None: ...

    async def channel_lost(self) -> None: ...

    async def ended(self, delivered: bool) -> None: ...


class State(Enum):
    UP_TO_DATE = auto()
    SENDING = auto()
    WAITING = auto()
    """For its timer, or for a change if that comes first."""
    RATE_LIMITED = auto()
    """For its timer, or for a click, whose answer is outside the limit."""
    ENDED = auto()


class _OnShow(Struct, frozen=True):
    content: str
    picture_key: object
    attachments: Sequence[Json]


@dataclass(slots=True)
class _Offer:
    reply: Reply
    afresh: bool
    considered: asyncio.Event = field(default_factory=asyncio.Event)


class LiveMessage:
    def __init__(
        self, name: str, subject: Subject, channel: discord.PartialMessageable, tokens: Tokens, tasks: TaskSet
    ) -> None:
        """`name` is for the log and for nonces."""
        self._name, self._subject, self._channel = name, subject, channel
        self._tokens, self._tasks = tokens, tasks
        self.state, self._is_stale = State.UP_TO_DATE, False
        self._offers: list[_Offer] = []
        self._at_rest = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._failures, self._tries_left = 0, LAST_TRIES
        # A channel takes five in 5 s. discord.py sleeps after the fifth, and one is kept for a new page.
        self._posts = Allowance(3, 5.5)
        self._on_show: _OnShow | None = None
        self._record = ""
        self.adopt(None, None)

    def adopt(self, message_id: int | None, page: int | None) -> None:
        """Carry on with a message from before a restart."""
        self.message_id, self._page = message_id, page
        # A page's nonce stays the same until a post is known to have arrived. The last process may have
        # used it.
        self._last_posted, self._nonce_was_used = message_id, True

    @property
    def content(self) -> str | None:
        """What it is known to say."""
        return self._on_show.content if self._on_show else None

    @property
    def may_post_anew(self) -> bool:
        """Not if the buttons would have to wait for the post, or if posting keeps failing."""
        return self._posts.has_room() and self._failures < _PING_TRIES

    def refresh(self) -> None:
        """The subject has changed. A click that changed it has until its next `await` to offer its reply."""
        self._is_stale = True
        if self.state is not State.RATE_LIMITED:
            self._start()

    def refresh_in(self, seconds: float) -> None:
        """For a subject that is asked to draw too soon."""
        self._timer = asyncio.get_running_loop().call_later(seconds, self._wake)

    async def offer(self, reply: Reply, afresh: bool = False) -> None:
        """Catch up through this reply, if it can be done. `afresh` posts the message again."""
        reply.allow_public_follow_ups()
        self._is_stale |= afresh or bool(self._failures)
        if self._is_stale and self.state is not State.ENDED:
            self._offers.append(offer := _Offer(reply, afresh))
            self._start()
            await offer.considered.wait()

    async def caught_up(self) -> bool:
        """Wait until nothing is being sent. False if the last attempt failed."""
        if self.state is not State.UP_TO_DATE:
            await self._at_rest.wait()
        return not self._failures

    # The task

    def _wake(self) -> None:
        self._is_stale = True
        self._start()

    def _start(self) -> None:
        if self.state not in (State.SENDING, State.ENDED):
            self.state = State.SENDING
            self._at_rest.clear()
            self._tasks.start(self._run())

    async def _run(self) -> None:
        try:
            state = await self._attempt()
            while self._is_stale and state is not State.ENDED:
                if state is State.RATE_LIMITED and not self._offers:
                    break
                state = await self._attempt()
            self.state = State.ENDED if state is State.UP_TO_DATE and self._subject.is_over else state
            _release(self._offers)
            if self.state is State.ENDED:
                await self._subject.ended(delivered=not self._failures)
        finally:
            self._at_rest.set()

    async def _attempt(self) -> State:
        """Returns the state to rest in."""
        if self._timer:
            self._timer.cancel()
        offers, self._offers, self._is_stale, self._timer = self._offers, [], False, None
        try:
            await self._send(offers)
        except Exception as error:
            return await self._failed(error)
        finally:
            _release(offers)
        if self._timer:
            return State.WAITING
        self._failures = 0
        return State.UP_TO_DATE

    async def _failed(self, error: Exception) -> State:
        if isinstance(error, errors.DISCORD_ERRORS):
            log.warning("%s could not be shown: %s", self._name, errors.describe(error))
        else:
            log.error("%s could not be drawn", self._name, exc_info=error)
        wait, self._failures = wait_after(error, self._failures), self._failures + 1
        if is_lost := errors.channel_is_lost(error):
            await self._subject.channel_lost()
        if self._subject.is_over:
            self._tries_left -= 1
            if is_lost or not self._tries_left:
                return State.ENDED
        self.refresh_in(wait)
        return State.RATE_LIMITED if errors.asked_to_wait(error) else State.WAITING

    # Requests

    async def _send(self, offers: Sequence[_Offer]) -> None:
        best = max(offers, key=lambda each: (each.afresh, each.reply.can_edit(self.message_id)), default=None)
        reply, afresh = (best.reply, best.afresh) if best else (None, False)
        drawing = await self._subject.draw(afresh or bool(reply and reply.can_edit(self.message_id)))
        if drawing is None:
            return
        on_show, self._on_show = self._on_show, None
        if drawing.page != self._page:
            await self._retire(on_show, reply)
        self._page, self._record = drawing.page, drawing.record
        if afresh or drawing.anew or not await self._update(drawing, on_show, reply):
            await self._post(drawing, reply)

    async def _update(self, drawing: Drawing, on_show: _OnShow | None, reply: Reply | None) -> bool:
        """False if there is no message that can be edited."""
        if self.message_id is None:
            return False
        kept = on_show.attachments if on_show and on_show.picture_key == drawing.picture_key else None
        try:
            edited = await self._edit(self.message_id, await drawing.message.to_edit(kept), reply)
        except discord.HTTPException as error:
            if not errors.needs_new_message(error):
                raise
            self._note_if_deleted(error)
            return False
        self._shown(drawing, edited)
        return True

    async def _retire(self, on_show: _OnShow | None, reply: Reply | None) -> None:
        """If this fails, the old buttons are merely stale."""
        body = Body({"components": [], "allowed_mentions": api.only_mentioning(())})
        if on_show:
            body = body.adding(attachments=on_show.attachments)
        if self._record:
            body = body.adding(content=self._record)
        if old_id := self.message_id:
            self.message_id = None
            with suppress(*errors.DISCORD_ERRORS):
                await self._edit(old_id, body, reply)
            self._tokens.forget(old_id)

    async def _edit(self, message_id: int, body: Body, reply: Reply | None) -> Sent:
        if reply and reply.can_edit(message_id):
            with suppress(*errors.DISCORD_ERRORS):
                return await reply.edit(body)
        elif (
            self._tokens.can_edit(message_id)
            and may_post(self._channel)
            and (edited := await self._tokens.edit(message_id, body, public=True))
        ):
            return edited
        return await api.edit(self._channel, message_id, body)

    async def _post(self, drawing: Drawing, reply: Reply | None) -> None:
        old_id, sent = self.message_id, await self._post_with_a_token(drawing, reply)
        may_be_older = sent is None and self._nonce_was_used
        if sent is None:
            self._posts.spend()
            self._nonce_was_used = True
            key = nonce(self._channel.id, self._name, self._last_posted, drawing.page)
            sent = await api.post(self._channel, await drawing.message.to_send(), key)
        self.adopt(sent.id, drawing.page)
        self._nonce_was_used = False
        self._shown(drawing, sent)
        if may_be_older:  # If an earlier try did arrive, this is its message, with what was drawn then.
            self._on_show, self._is_stale = None, True
        # Until a move is recorded, a restart repeats its post, with the same nonce, and its deletion.
        if drawing.anew:
            await self._delete(old_id)
        await self._subject.posted(sent.id, drawing.page)
        if not drawing.anew:
            await self._delete(old_id)

    async def _delete(self, message_id: int | None) -> None:
        if message_id and not await self._tokens.delete(message_id, public=True):
            try:
                await self._channel.get_partial_message(message_id).delete()
            except errors.DISCORD_ERRORS as error:
                self._note_if_deleted(error)

    async def _post_with_a_token(self, drawing: Drawing, reply: Reply | None) -> Sent | None:
        if reply and reply.is_command:
            with suppress(*errors.DISCORD_ERRORS):
                return await reply.send(drawing.message, ephemeral=False)
        elif reply:
            await reply.acknowledge()  # Only then can its token be used.
        # A follow-up has no nonce, so it is never the way to repeat a post that may have arrived.
        if drawing.anew or self._failures or not may_post(self._channel):
            return None
        return await self._tokens.send_publicly(drawing.message)

    def _shown(self, drawing: Drawing, sent: Sent) -> None:
        self._on_show = _OnShow(drawing.message.content, drawing.picture_key, sent.attachments)
        drawing.on_shown()

    def _note_if_deleted(self, error: Exception) -> None:
        if errors.message_is_gone(error):
            self._subject.found_deleted()


def _release(offers: list[_Offer]) -> None:
    while offers:
        offers.pop().considered.set()
