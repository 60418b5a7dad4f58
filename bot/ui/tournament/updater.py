"""What a tournament's message should show, and the directions and the podium that are posted around it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.state.tournament import Entrant, Tournament
from bot.store.db.connection import NotSaved
from bot.store.tournaments import messages, saved
from bot.store.tournaments.messages import TournamentMessages
from bot.tournament.director import Director
from bot.ui.core import api, errors
from bot.ui.core.dm import nonce
from bot.ui.core.live_message import Drawing, LiveMessage, State
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.texts import Texts
from bot.ui.core.tokens import Tokens
from bot.ui.tournament.directions import directions_message, players_to_direct
from bot.ui.tournament.ending import closing_message
from bot.ui.tournament.standings import standings_message

EDIT_SECONDS = 5
"""The least time between two edits of the standings, other than answers to clicks."""
PODIUM_SECONDS = 3
"""How long the last hand is on show before the podium."""


def _now() -> float:
    return asyncio.get_running_loop().time()


class Updater:
    def __init__(
        self,
        client: discord.Client,
        director: Director,
        tournament: Tournament,
        on_end: Callable[[Tournament], Awaitable[None]],
    ) -> None:
        self._client, self._director, self._services = client, director, director.services
        self._tournament, self._on_end = tournament, on_end
        channel, tasks = self._channel(tournament.channel_id), self._services.tasks
        self._live = LiveMessage(f"Tournament {tournament.id}", self, channel, Tokens(), tasks)
        self._sent, self._is_loaded = TournamentMessages(None, {}), False
        self._next_edit = 0.0
        self._end_due: float | None = None
        self._has_told_end = False

    def follow(self) -> None:
        """The tournament may have changed."""
        if self._live.state is State.ENDED:  # Its end has been told, but that could not be saved.
            self._services.tasks.start(self._forget())
        self._live.refresh()

    async def show(self, reply: Reply) -> bool:
        """Draw the newest state as the answer to the command that opened it, or to a click on its message.

        False if the click was not needed or could not do it. The message catches up either way.
        """
        self._live.refresh()
        await self._live.offer(reply, afresh=reply.is_command)
        return reply.is_command or reply.has_edited

    # What the message asks

    @property
    def is_over(self) -> bool:
        return self._tournament.is_over

    async def draw(self, is_answer: bool) -> Drawing | None:
        if not await self._load():
            return None
        tournament, t = self._tournament, Texts(self._tournament.language)
        if not is_answer:  # A click should not wait for them.
            for channel_id, players in players_to_direct(tournament, self._sent.directed_to).items():
                await self._direct(channel_id, players, t)
        message = standings_message(tournament, t)
        if not is_answer and message.content == self._live.content:
            if tournament.is_over:
                await self._tell_end(t)
            return None
        if not is_answer and not self._has_come(self._next_edit):
            return None

        def on_shown() -> None:
            self._next_edit = _now() + EDIT_SECONDS
            if tournament.is_over or (is_answer and tournament.status == "playing"):
                self._live.refresh()  # For the podium, or the directions.

        self._next_edit = _now() + EDIT_SECONDS
        return Drawing(message, on_shown)

    async def posted(self, message_id: int, page: int | None) -> None:
        await self._remember(message_id=message_id)

    def found_deleted(self) -> None:
        """Posting it again is all that it takes."""

    async def channel_lost(self) -> None:
        self._director.channel_lost(self._tournament.guild_id, self._tournament.channel_id)

    async def ended(self, delivered: bool) -> None:
        await self._forget()
        await self._on_end(self._tournament)

    # The messages around it

    async def _direct(self, channel_id: int, players: list[Entrant], t: Texts) -> None:
        tournament, is_start = self._tournament, not self._sent.directed_to
        going = {player.id: tournament.channel_of(player.table) or 0 for player in players}
        # Someone who plays the computers alone has just pressed Start, and is looking at the table.
        is_alone = is_start and len(players) == 1 and not (tournament.starts_at or tournament.in_threads)
        if not is_alone:
            message = directions_message(tournament, players, is_start, t)
            key = [(player.seat, going[player.id]) for player in players]
            try:
                await self._post(channel_id, message, key)
            except discord.HTTPException as error:
                if channel_id == tournament.channel_id or not errors.channel_is_lost(error):
                    raise
                await self._post(tournament.channel_id, message, key)
        await self._remember(directed_to={**self._sent.directed_to, **going})

    async def _tell_end(self, t: Texts) -> None:
        tournament = self._tournament
        if self._end_due is None:
            self._end_due = _now() + (PODIUM_SECONDS if tournament.status == "finished" else 0)
        if self._has_come(self._end_due) and not self._has_told_end:
            if tournament.entrants or tournament.no_shows:
                await self._post(tournament.channel_id, closing_message(tournament, t), "end")
            self._has_told_end = True

    def _has_come(self, moment: float) -> bool:
        """If it has not, the message will ask again then."""
        if (wait := moment - _now()) > 0:
            self._live.refresh_in(wait + 0.01)
        return wait <= 0

    async def _post(self, channel_id: int, message: Message, *idempotency_key: object) -> None:
        key = nonce(channel_id, "tournament", self._tournament.id, *idempotency_key)
        await api.post(self._channel(channel_id), await message.to_send(), key)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id, guild_id=self._tournament.guild_id)

    # What is saved

    async def _load(self) -> bool:
        """False if the tournament has been forgotten."""
        if not self._is_loaded:
            self._sent, self._is_loaded = (
                await self._services.db.read(messages.load, self._tournament.id),
                True,
            )
            self._live.adopt(self._sent.message_id, None)
        if tournament := await self._services.db.read(saved.find, self._tournament.id):
            # A no-show's id is not saved again, as they may delete their data while play goes on.
            known = {each: at for each, at in self._sent.directed_to.items() if tournament.entrant(each)}
            self._tournament, self._sent = tournament, self._sent._replace(directed_to=known)
        return tournament is not None

    async def _remember(self, **changes: Any) -> None:
        """Update the record in memory even if the write fails."""
        self._sent = self._sent._replace(**changes)
        with suppress(NotSaved):
            await self._services.db.write(messages.save, self._tournament.id, self._sent)

    async def _forget(self) -> None:
        with suppress(NotSaved):  # The director asks again.
            await self._director.forget(self._tournament.guild_id, self._tournament.id)
