"""Listens to every table, and tells Discord what it hears."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord

from bot.store.database import NotSaved
from bot.table.room import Room
from bot.table.table import Table
from bot.ui.board import Board
from bot.ui.mail import Mail
from bot.ui.private_hand import dm_screen
from bot.ui.screen import Screen
from bot.ui.texts import Texts


@dataclass(slots=True)
class _Post:
    board: Board
    dealing: str
    """The last one whose DMs were begun."""
    told: set[int] = field(default_factory=set)
    """Who has been told how to see their cards without a DM."""


class Delivery:
    room: Room
    """Set once the room, which is built around its listener, exists."""

    def __init__(self, client: discord.AutoShardedClient, mail: Mail) -> None:
        self._client, self._mail = client, mail
        self._posts: dict[int, _Post] = {}

    def board(self, table: Table) -> Board:
        return self._post(table).board

    def changed(self, table: Table) -> None:
        post = self._post(table)
        # This runs after the click that caused the change has had its chance to carry it.
        post.board.show_soon()
        if table.dealing not in ("", post.dealing):
            post.dealing = table.dealing
            self._send_cards(table, post)

    def half_time(self, table: Table) -> None:
        self.board(table).nudge()

    def _post(self, table: Table) -> _Post:
        record = table.record
        if record.id not in self._posts:
            channel = self._client.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
            board = Board(table, channel, self.room.house.chores, self._hears_clicks, self._farewell)
            self._posts[record.id] = _Post(board, record.cards_sent)
        return self._posts[record.id]

    def _hears_clicks(self, table: Table) -> bool:
        shard = self._client.get_shard((table.record.guild_id >> 22) % (self._client.shard_count or 1))
        return shard is not None and not shard.is_closed()

    def _send_cards(self, table: Table, post: _Post) -> None:
        record, dealing = table.record, table.dealing
        letters = {
            seat.person: dm_screen(record, view, Texts(seat.person.language))
            for number, seat in enumerate(record.players)
            if not seat.computer
            and record.seat_of(seat.person.id)
            and (view := table.view(number))
            and view.seats[number].live
        }

        def is_current() -> bool:
            return table.dealing == dealing

        async def send() -> None:
            sending = [
                self._mail.send(person.id, screen, record.channel_id, dealing, worth_retrying=is_current)
                for person, screen in letters.items()
            ]
            arrived = await asyncio.gather(*sending)
            if not is_current():
                return
            missed = [
                person
                for person, ok in zip(letters, arrived, strict=True)
                if not ok and person.id not in post.told
            ]
            if missed and table.playing:
                post.told.update(person.id for person in missed)
                post.board.tell_of_missed_dms(record.hand_id, [person.name for person in missed])
            await table.amend(lambda now: replace(now, cards_sent=dealing))

        self.room.house.chores.start(send())

    async def _farewell(self, table: Table, delivered: bool) -> None:
        record = table.record
        if record.voided == record.closed and not delivered:
            people = [seat.person for seat in record.players if not seat.computer]
            letters = {
                person.id: Screen(Texts(person.language)(f"void-{record.voided}")) for person in people
            }
            await asyncio.gather(
                *(self._mail.send(to, letter, record.channel_id, record.id) for to, letter in letters.items())
            )
        self._posts.pop(record.id, None)
        # If the row stays, the next start tries the last message again.
        with suppress(NotSaved):
            await self.room.forget(table)
