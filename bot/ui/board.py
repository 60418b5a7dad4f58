"""Keeps one table's public message up to date, one request at a time and through Discord's faults."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.store.database import NotSaved
from bot.store.tables import TableRecord
from bot.table.house import Chores
from bot.table.table import Table
from bot.ui import faults
from bot.ui.lobby import lobby_screen
from bot.ui.mail import nonce
from bot.ui.prompt import prompt_screen
from bot.ui.reply import Reply
from bot.ui.reveal import reveal_screen
from bot.ui.screen import Screen
from bot.ui.table_picture import picture_key

log = logging.getLogger(__name__)

RETRY_PAUSES = (1, 2, 4, 8, 15, 30, 60, 120, 240)
"""Seconds. They end shortly before the table gives up on a prompt that has not appeared."""

_UNKNOWN = object()


class Board:
    def __init__(
        self,
        table: Table,
        channel: discord.PartialMessageable,
        chores: Chores,
        farewell: Callable[[Table, bool], Awaitable[None]],
    ) -> None:
        """`farewell` is told when the table has closed, and whether its last message arrived."""
        self._table, self._channel, self._chores, self._farewell = table, channel, chores, farewell
        self._lock = asyncio.Lock()
        self._drawn = -1
        self._picture = _UNKNOWN
        self._afresh = self._done = False
        self._retired: int | None = None
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None
        self._without_dm: tuple[int | None, list[str]] = (None, [])

    def show_soon(self) -> None:
        self._chores.start(self.show())

    def redraw_soon(self, afresh: bool = False) -> None:
        """Draw it again though the table has not changed: with `afresh`, at the foot of the channel."""
        self._drawn = -1
        self._afresh |= afresh
        self.show_soon()

    def tell_of_missed_dms(self, hand_id: int | None, names: list[str]) -> None:
        self._without_dm = hand_id, names
        self.redraw_soon()

    async def show(self, reply: Reply | None = None, afresh: bool = False) -> None:
        """Draw the table's newest state, through the interaction's own reply where that can be done."""
        self._afresh |= afresh
        async with self._lock:
            if self._done or (self._drawn == self._table.version and not self._afresh):
                return
            if self._retry:
                self._retry.cancel()
            try:
                closed = await self._draw(reply)
            except faults.DISCORD_FAULTS as error:
                await self._failed(error)
            else:
                self._failures = 0
                if closed:
                    await self._finish(delivered=True)

    async def _draw(self, reply: Reply | None) -> bool:
        table = self._table
        await self._retire(reply)
        record, decision = table.record, table.decision
        screen, picture = self._screen()
        afresh, self._afresh, self._drawn = self._afresh, False, table.version
        try:
            if afresh or not await self._edit(record, screen, picture == self._picture, reply):
                await self._post(record, decision, screen, reply)
        except BaseException:
            self._drawn, self._picture = -1, _UNKNOWN
            self._afresh |= afresh
            raise
        self._picture = picture
        table.prompt_appeared(decision)
        return bool(record.closed)

    def _screen(self) -> tuple[Screen, object]:
        table, record, view = self._table, self._table.record, self._table.view()
        if view is None:
            screen = lobby_screen(record, table.decision)
        elif view.result:
            screen = reveal_screen(record, view, table.decision)
        else:
            hand_id, names = self._without_dm
            screen = prompt_screen(table, view, names if hand_id == record.hand_id else ())
        return screen, picture_key(record, view)

    async def _edit(
        self, record: TableRecord, screen: Screen, same_picture: bool, reply: Reply | None
    ) -> bool:
        """False if there is no message that can be edited."""
        if record.message_id is None:
            return False
        if reply and reply.message_id == record.message_id:
            # An interaction may have expired, and the bot's own token may still do.
            with suppress(*faults.DISCORD_FAULTS):
                await reply.update(screen, same_picture)
                return True
        try:
            await self._channel.get_partial_message(record.message_id).edit(
                **await screen.to_edit(same_picture)
            )
        except discord.HTTPException as error:
            if faults.needs_new_message(error):
                return False
            raise
        return True

    async def _post(self, record: TableRecord, decision: int, screen: Screen, reply: Reply | None) -> None:
        message_id = None
        if reply and reply.is_command:
            # Or anyone could use a command to ping the player to act.
            with suppress(*faults.DISCORD_FAULTS):
                message_id = await reply.public(replace(screen, mentions=()))
        if message_id is None:
            deed = nonce(record.channel_id, record.id, decision, record.message_id)
            message_id = (await self._channel.send(**await screen.to_send(), nonce=deed)).id
        self._table.prompt_appeared(decision)

        def posted(now: TableRecord) -> TableRecord:
            if now.epoch == record.epoch:
                return replace(now, message_id=message_id, retired_id=None)
            # The table moved on to its next message while this one was on its way.
            return replace(now, retired_id=message_id)

        await self._table.note_delivery(posted)
        if record.message_id:
            with suppress(*faults.DISCORD_FAULTS):
                await self._channel.get_partial_message(record.message_id).delete()

    async def _retire(self, reply: Reply | None) -> None:
        """Take the buttons off the last message. If that fails they are merely stale."""
        retired_id = self._table.record.retired_id
        if retired_id in (None, self._retired):
            return
        self._retired = retired_id
        with suppress(*faults.DISCORD_FAULTS):
            if reply and reply.message_id == retired_id:
                await reply.edit(view=None)
            elif retired_id:
                await self._channel.get_partial_message(retired_id).edit(view=None)

    async def _failed(self, error: Exception) -> None:
        table, lost = self._table, faults.channel_is_lost(error)
        log.warning("Table %d could not be shown: %s", table.record.id, faults.describe(error))
        if lost:
            with suppress(NotSaved):
                await table.abandon("unreachable")
        if table.record.closed and (lost or self._failures >= len(RETRY_PAUSES)):
            await self._finish(delivered=False)
        elif self._failures < len(RETRY_PAUSES):
            self._retry = asyncio.get_running_loop().call_later(RETRY_PAUSES[self._failures], self.show_soon)
            self._failures += 1

    async def _finish(self, delivered: bool) -> None:
        self._done = True
        await self._farewell(self._table, delivered)
