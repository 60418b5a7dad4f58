"""The Discord front end of tournaments: their threads, and an updater for each one's messages."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

import discord

from bot.state.tournament import ThreadObstacle, Tournament
from bot.table.events import Event
from bot.table.table import Listener, Table
from bot.tournament.director import Director, NoThreads
from bot.ui.core import api, errors
from bot.ui.core.dm import nonce
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.texts import Texts
from bot.ui.core.token import Token
from bot.ui.table.notices import game_name, time_in
from bot.ui.table.presenter import Presenter
from bot.ui.tournament.sign_up import reminder_message
from bot.ui.tournament.updater import Updater

log = logging.getLogger(__name__)

_ARCHIVE_MINUTES = 60
"""A thread that has been quiet for this long leaves the channel list."""


@dataclass
class _Shown:
    updater: Updater
    channel_id: int
    tokens: dict[int, Token] = field(default_factory=dict)
    """By user, from clicks in the tournament's channel before they were seated at a table there."""
    next_thread: float = 0
    """The loop's time, until which Discord has asked for no more threads."""


class TournamentPresenter(Listener):
    def __init__(self, client: discord.Client, director: Director, tables: Presenter) -> None:
        self._client, self._director, self._tables = client, director, tables
        self._shown: dict[int, _Shown] = {}
        director.front_end = self
        director.registry.listeners.append(self)

    def updater(self, tournament: Tournament) -> Updater:
        if tournament.id not in self._shown:
            updater = Updater(self._client, self._director, tournament, self._archive_threads)
            self._shown[tournament.id] = _Shown(updater, tournament.channel_id)
        return self._shown[tournament.id].updater

    def keep_token(self, tournament: Tournament, reply: Reply) -> None:
        """So that a player's first cards at a table can appear there by themselves, as later ones do."""

        def keep(token: Token) -> None:
            table = self._director.registry.at(reply.channel_id)
            if table and table.state.tournament and table.state.seat_of(token.user_id):
                self._tables.offer_token(table, token)
            elif reply.channel_id == tournament.channel_id and (shown := self._shown.get(tournament.id)):
                shown.tokens[token.user_id] = token

        if tournament.still_has(reply.user_id):
            reply.on_answered = keep

    # What tables say

    def changed(self, table: Table, events: Sequence[Event]) -> None:
        part = table.state.tournament
        if part and (shown := self._shown.get(part.id)) and shown.channel_id == table.state.channel_id:
            for seat in table.state.seats:
                if token := shown.tokens.pop(seat.person.id, None):
                    self._tables.offer_token(table, token)

    # What the director says

    def show(self, tournament: Tournament) -> None:
        self.updater(tournament).follow()

    def drop(self, tournament_id: int) -> None:
        self._shown.pop(tournament_id, None)

    async def create_thread(self, tournament: Tournament, table: int) -> int | None:
        t, now = Texts(tournament.language).plain, asyncio.get_running_loop().time
        self.updater(tournament)
        if now() < (shown := self._shown[tournament.id]).next_thread:
            return None
        try:
            # By its id alone, since the channel is not in discord.py's cache just after a start.
            thread = await self._client.http.start_thread_without_message(
                tournament.channel_id,
                name=t("tournament-thread-name", game=game_name(tournament.setup, t), number=table),
                auto_archive_duration=_ARCHIVE_MINUTES,  # type: ignore[arg-type]
                type=discord.ChannelType.public_thread.value,
            )
        except errors.DISCORD_ERRORS as error:
            log.warning("Tournament %d could not open a thread: %s", tournament.id, errors.describe(error))
            if errors.channel_is_lost(error) or errors.request_is_refused(error):
                raise NoThreads from error
            if seconds := errors.asked_to_wait(error):
                shown.next_thread = now() + seconds
                self._tell_of_wait(tournament, seconds)
            return None
        return int(thread["id"])

    async def remind(self, tournament: Tournament) -> bool:
        channel = self._client.get_partial_messageable(tournament.channel_id, guild_id=tournament.guild_id)
        message = reminder_message(tournament, Texts(tournament.language))
        try:
            await api.post(channel, await message.to_send(), nonce(channel.id, "reminder", tournament.id))
        except errors.DISCORD_ERRORS as error:
            log.warning(
                "Tournament %d could not send its reminder: %s", tournament.id, errors.describe(error)
            )
            return errors.channel_is_lost(error) or errors.request_is_refused(error)
        return True

    def has_channel(self, guild_id: int, channel_id: int) -> bool | None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable or not self.is_connected(guild_id):
            return None
        return guild.get_channel(channel_id) is not None

    def is_connected(self, guild_id: int) -> bool:
        return self._tables.is_connected(guild_id)

    def tell_of_loss(self, guild_id: int, channel_id: int) -> None:
        self._director.services.tasks.start(
            self._tables.tell_of_loss(guild_id, channel_id, "tournament-unreadable")
        )

    def _tell_of_wait(self, tournament: Tournament, seconds: float) -> None:
        services = self._director.services
        when = time_in(seconds, services.now())
        message = Message(Texts(tournament.language)("tournament-threads-wait", when=when))
        services.tasks.start(
            self._tables.post(tournament.guild_id, tournament.channel_id, message, "threads", when)
        )

    async def _archive_threads(self, tournament: Tournament) -> None:
        """An idle thread is hidden, but counts towards the server's most active threads until then."""
        for thread_id in tournament.threads.values():
            await self._tables.wait_for_last_message(thread_id)  # It would wake the thread again.
            if not self._director.registry.at(thread_id):
                try:
                    await self._client.http.edit_channel(thread_id, archived=True)
                except errors.DISCORD_ERRORS as error:
                    log.info("A thread could not be archived: %s", errors.describe(error))


def thread_obstacle(interaction: discord.Interaction) -> ThreadObstacle:
    if not isinstance(interaction.channel, discord.TextChannel) or interaction.channel.is_news():
        return "channel"
    allowed = interaction.app_permissions
    if allowed.create_public_threads:
        return "" if allowed.send_messages_in_threads else "send"
    return "create" if allowed.send_messages_in_threads else "both"
