"""Keeps one tournament's messages up to date, one request at a time and through Discord's faults."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord

from bot.state.tournament import Entrant, Tournament
from bot.store.db.connection import NotSaved
from bot.store.tournaments import messages, saved
from bot.store.tournaments.messages import TournamentMessages
from bot.tournament.director import Director
from bot.ui.core import errors
from bot.ui.core.dm import nonce
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.retries import LAST_TRIES, wait_after
from bot.ui.core.texts import Texts
from bot.ui.tournament.directions import directions_message, players_to_direct
from bot.ui.tournament.ending import closing_message
from bot.ui.tournament.standings import standings_message

log = logging.getLogger(__name__)

EDIT_SECONDS = 5
"""The least time between two edits of the standings."""
PODIUM_SECONDS = 3
"""How long the last hand is on show before the podium."""


def _now() -> float:
    return asyncio.get_running_loop().time()


class Updater:
    def __init__(self, client: discord.Client, director: Director, tournament_id: int) -> None:
        self._client, self._director, self._id = client, director, tournament_id
        self._services = director.services
        self._lock = asyncio.Lock()
        self._sent = TournamentMessages(None, {})
        self._is_loaded = self._is_queued = self._has_told_end = False
        self._drawn = ""
        self._timer: asyncio.TimerHandle | None = None
        self._next_edit = self._next_try = 0.0
        self._end_due: float | None = None
        self._failures = 0

    def follow(self) -> None:
        """The tournament may have changed."""
        if not self._is_queued:
            self._is_queued = True
            self._services.tasks.start(self._catch_up())

    async def show(self, reply: Reply) -> bool:
        """Draw the newest state as the answer to the command that opened it, or to a click on its message.

        False if it could not, or would have had to wait. The message then catches up by itself.
        """
        if self._lock.locked():
            return False
        async with self._lock:
            tournament = await self._load()
            if tournament is None or not (reply.is_command or reply.can_edit(self._sent.message_id or 0)):
                return False
            message = standings_message(tournament, Texts(tournament.language))
            try:
                if reply.is_command:
                    await self._remember(message_id=await reply.public(message))
                else:
                    await reply.update(message)
                    self._next_edit = _now() + EDIT_SECONDS
            except errors.DISCORD_ERRORS:
                self._drawn = ""
                return False
            self._drawn = message.content
            return True

    async def _catch_up(self) -> None:
        async with self._lock:
            self._is_queued = False
            tournament = await self._load()
            if tournament is None:
                return
            if _now() >= self._next_try:
                await self._try_to_update(tournament)
            self._set_timer()

    async def _try_to_update(self, tournament: Tournament) -> None:
        t = Texts(tournament.language)
        try:
            if not self._has_told_end:
                for channel_id, players in players_to_direct(tournament, self._sent.directed_to).items():
                    await self._direct(tournament, channel_id, players, t)
                if await self._draw(tournament, t) and tournament.is_over:
                    await self._tell_end(tournament, t)
        except Exception as error:
            self._failed(tournament, error)
        else:
            self._failures = 0
        if self._has_told_end:
            with suppress(NotSaved):  # The director asks again.
                await self._director.forget(tournament.guild_id, self._id)

    async def _direct(
        self, tournament: Tournament, channel_id: int, players: list[Entrant], t: Texts
    ) -> None:
        is_start = not self._sent.directed_to
        going = {player.id: tournament.channel_of(player.table) or 0 for player in players}
        # Someone who plays the computers alone has just pressed Start, and is looking at the table.
        is_alone = is_start and len(players) == 1 and not (tournament.starts_at or tournament.in_threads)
        if not is_alone:
            message = directions_message(tournament, players, is_start, t)
            key = [(player.seat, going[player.id]) for player in players]
            try:
                await self._post(tournament, channel_id, message, key)
            except discord.HTTPException as error:
                if channel_id == tournament.channel_id or not errors.channel_is_lost(error):
                    raise
                await self._post(tournament, tournament.channel_id, message, key)
        await self._remember(directed_to={**self._sent.directed_to, **going})

    async def _draw(self, tournament: Tournament, t: Texts) -> bool:
        """Returns whether the standings are now up to date."""
        message, old_id = standings_message(tournament, t), self._sent.message_id
        if message.content == self._drawn:
            return True
        if _now() < self._next_edit:
            return False
        self._drawn, channel = "", self._channel(tournament, tournament.channel_id)
        try:
            if old_id is None or not await _edit(channel.get_partial_message(old_id), message):
                message_id = await self._post(tournament, tournament.channel_id, message, "standings", old_id)
                await self._remember(message_id=message_id)
                if old_id:
                    with suppress(*errors.DISCORD_ERRORS):
                        await channel.get_partial_message(old_id).delete()
        finally:
            self._next_edit = _now() + EDIT_SECONDS
        self._drawn = message.content
        return True

    async def _tell_end(self, tournament: Tournament, t: Texts) -> None:
        if self._end_due is None:
            self._end_due = _now() + (PODIUM_SECONDS if tournament.status == "finished" else 0)
        if _now() >= self._end_due:
            if tournament.entrants or tournament.no_shows:
                await self._post(tournament, tournament.channel_id, closing_message(tournament, t), "end")
            self._has_told_end = True

    def _failed(self, tournament: Tournament, error: Exception) -> None:
        if isinstance(error, errors.DISCORD_ERRORS):
            log.warning("Tournament %d could not be shown: %s", self._id, errors.describe(error))
        else:
            log.error("Tournament %d could not be drawn", self._id, exc_info=error)
        is_lost = errors.channel_is_lost(error)
        if is_lost:
            self._director.channel_lost(tournament.guild_id, tournament.channel_id)
        if tournament.is_over and (is_lost or self._failures >= LAST_TRIES):
            self._has_told_end = True
        wait = wait_after(error, self._failures)
        self._failures, self._next_try = self._failures + 1, _now() + wait

    def _set_timer(self) -> None:
        """For the first thing that is being waited for. With nothing to do by then, it costs one read."""
        if self._timer:
            self._timer.cancel()
        waits = [moment - _now() for moment in (self._next_try, self._next_edit, self._end_due or 0)]
        if not self._has_told_end and max(waits) > 0:
            wait = min(wait for wait in waits if wait > 0)
            self._timer = asyncio.get_running_loop().call_later(wait + 0.01, self.follow)

    async def _load(self) -> Tournament | None:
        if not self._is_loaded:
            self._sent, self._is_loaded = await self._services.db.read(messages.load, self._id), True
        if tournament := await self._services.db.read(saved.find, self._id):
            # A no-show's id is not saved again, as they may delete their data while play goes on.
            known = {each: at for each, at in self._sent.directed_to.items() if tournament.entrant(each)}
            self._sent = self._sent._replace(directed_to=known)
        return tournament

    async def _remember(self, **changes: Any) -> None:
        """Update the record in memory even if the write fails."""
        self._sent = self._sent._replace(**changes)
        with suppress(NotSaved):
            await self._services.db.write(messages.save, self._id, self._sent)

    async def _post(
        self, tournament: Tournament, channel_id: int, message: Message, *idempotency_key: object
    ) -> int:
        key = nonce(channel_id, "tournament", self._id, *idempotency_key)
        return (await self._channel(tournament, channel_id).send(**await message.to_send(), nonce=key)).id

    def _channel(self, tournament: Tournament, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id, guild_id=tournament.guild_id)


async def _edit(old: discord.PartialMessage, message: Message) -> bool:
    """False if it cannot be edited, though a new one could be posted."""
    try:
        await old.edit(**await message.to_edit(keep_picture=True))
    except discord.HTTPException as error:
        if errors.needs_new_message(error):
            return False
        raise
    return True
