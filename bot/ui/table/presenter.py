"""Listens to every table, and tells Discord what it hears."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.store import table_messages
from bot.store.db.connection import NotSaved
from bot.store.table_messages import TableMessages
from bot.table.registry import Registry
from bot.table.table import Listener, Table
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


class Presenter(Listener):
    def __init__(self, client: discord.AutoShardedClient, registry: Registry, dms: DirectMessages) -> None:
        self._client, self.registry, self._dms = client, registry, dms
        self._posts: dict[int, _Post] = {}
        self._sent_before_restart: dict[int, TableMessages] = {}

    async def start(self) -> None:
        """Call it before any table is restored."""
        self._sent_before_restart = await table_messages.load_all(self.registry.services.db.reader)
        self.registry.listeners.append(self)

    def updater(self, table: Table) -> Updater:
        return self._post(table).updater

    def changed(self, table: Table) -> None:
        post = self._post(table)
        post.updater.follow()
        if table.dealing not in ("", post.dealing):
            post.dealing = table.dealing
            self._send_cards(table, post)

    def reminder_due(self, table: Table) -> None:
        self.updater(table).nudge()

    async def before_timeout(self, table: Table) -> None:
        await self.updater(table).check_prompt()

    def _post(self, table: Table) -> _Post:
        state = table.state
        if state.id not in self._posts:
            channel = self._client.get_partial_messageable(state.channel_id, guild_id=state.guild_id)
            sent = self._sent_before_restart.pop(state.id, TableMessages())
            updater = Updater(
                table, channel, self.registry.services, sent, self._hears_clicks, self._on_closed
            )
            self._posts[state.id] = _Post(updater, sent.cards_sent)
        return self._posts[state.id]

    def _hears_clicks(self, table: Table) -> bool:
        shard = self._client.get_shard((table.state.guild_id >> 22) % (self._client.shard_count or 1))
        return shard is not None and not shard.is_closed()

    def _send_cards(self, table: Table, post: _Post) -> None:
        state, dealing = table.state, table.dealing
        dms = {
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
                for person, message in dms.items()
            ]
            arrived = await asyncio.gather(*sending)
            if not is_current():
                return
            missed = [
                person
                for person, ok in zip(dms, arrived, strict=True)
                if not ok and person.id not in post.told
            ]
            if missed and table.playing:
                post.told.update(person.id for person in missed)
                post.updater.tell_of_missed_dms(state.hand_id, [person.name for person in missed])
            await post.updater.remember(cards_sent=dealing)

        self.registry.services.tasks.start(send())

    async def _on_closed(self, table: Table, delivered: bool) -> None:
        state = table.state
        if state.voided == state.closed and not delivered:
            people = [seat.person for seat in state.players if not seat.computer]
            dms = {person.id: Message(Texts(person.language)(f"void-{state.voided}")) for person in people}
            await asyncio.gather(
                *(self._dms.send(to, dm, state.channel_id, state.id) for to, dm in dms.items())
            )
        self._posts.pop(state.id, None)
        # If the row stays, the next start tries the last message again.
        with suppress(NotSaved):
            await self.registry.forget(table)
