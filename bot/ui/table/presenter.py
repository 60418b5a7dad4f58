"""Listens to every table, and tells Discord what it hears."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord

from bot.store.db.connection import NotSaved
from bot.table.registry import Registry
from bot.table.table import Table
from bot.ui.core.dm import DirectMessages
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.table.panel import dm_message
from bot.ui.table.updater import Updater


@dataclass(slots=True)
class _Post:
    updater: Updater
    dealing: str
    """The last one whose DMs were begun."""
    told: set[int] = field(default_factory=set)
    """Who has been told how to see their cards without a DM."""


class Presenter:
    registry: Registry
    """Set once the room, which is built around its listener, exists."""

    def __init__(self, client: discord.AutoShardedClient, dms: DirectMessages) -> None:
        self._client, self._dms = client, dms
        self._posts: dict[int, _Post] = {}

    def updater(self, table: Table) -> Updater:
        return self._post(table).updater

    def changed(self, table: Table) -> None:
        post = self._post(table)
        # This runs after the click that caused the change has had its chance to carry it.
        post.updater.show_soon()
        if table.dealing not in ("", post.dealing):
            post.dealing = table.dealing
            self._send_cards(table, post)

    def half_time(self, table: Table) -> None:
        self.updater(table).nudge()

    def _post(self, table: Table) -> _Post:
        state = table.state
        if state.id not in self._posts:
            channel = self._client.get_partial_messageable(state.channel_id, guild_id=state.guild_id)
            updater = Updater(
                table, channel, self.registry.services.tasks, self._hears_clicks, self._on_closed
            )
            self._posts[state.id] = _Post(updater, state.cards_sent)
        return self._posts[state.id]

    def _hears_clicks(self, table: Table) -> bool:
        shard = self._client.get_shard((table.state.guild_id >> 22) % (self._client.shard_count or 1))
        return shard is not None and not shard.is_closed()

    def _send_cards(self, table: Table, post: _Post) -> None:
        state, dealing = table.state, table.dealing
        letters = {
            seat.person: dm_message(state, view, Texts(seat.person.language))
            for number, seat in enumerate(state.players)
            if not seat.computer
            and state.seat_of(seat.person.id)
            and (view := table.view(number))
            and view.seats[number].live
        }

        def is_current() -> bool:
            return table.dealing == dealing

        async def send() -> None:
            sending = [
                self._dms.send(person.id, message, state.channel_id, dealing, worth_retrying=is_current)
                for person, message in letters.items()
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
                post.updater.tell_of_missed_dms(state.hand_id, [person.name for person in missed])
            await table.amend(lambda now: replace(now, cards_sent=dealing))

        self.registry.services.tasks.start(send())

    async def _on_closed(self, table: Table, delivered: bool) -> None:
        state = table.state
        if state.voided == state.closed and not delivered:
            people = [seat.person for seat in state.players if not seat.computer]
            letters = {
                person.id: Message(Texts(person.language)(f"void-{state.voided}")) for person in people
            }
            await asyncio.gather(
                *(self._dms.send(to, letter, state.channel_id, state.id) for to, letter in letters.items())
            )
        self._posts.pop(state.id, None)
        # If the row stays, the next start tries the last message again.
        with suppress(NotSaved):
            await self.registry.forget(table)
