"""The Discord front end of the tables: it listens to each one, and keeps what sends its messages."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from aiolimiter import AsyncLimiter
from discord.ext import commands

from bot.config import shard_of
from bot.i18n import Refusal
from bot.store import guilds, table_messages
from bot.store.db.connection import NotSaved
from bot.store.table_messages import TableMessages
from bot.table.events import ChoseInAdvance, Event
from bot.table.registry import Registry
from bot.table.table import Listener, Table
from bot.ui.core import api, errors
from bot.ui.core.dm import DirectMessages, nonce
from bot.ui.core.markup import lines, mention
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.core.token import Token
from bot.ui.core.tokens import Tokens
from bot.ui.table.card_sender import CardSender, may_be_written_to
from bot.ui.table.closing import totals_message
from bot.ui.table.known_settings import KnownSettings
from bot.ui.table.notes import Notes
from bot.ui.table.panel_updater import PanelUpdater
from bot.ui.table.updater import Updater

log = logging.getLogger(__name__)

_SECONDS_BEFORE_TRY = (0, 2, 10)


class _Senders(NamedTuple):
    tokens: Tokens
    updater: Updater
    panels: PanelUpdater
    cards: CardSender
    notes: Notes


class Presenter(Listener):
    def __init__(
        self,
        client: commands.AutoShardedBot,
        registry: Registry,
        dms: DirectMessages,
        requests_per_second: int,
        has_spare_requests: Callable[[], bool],
    ) -> None:
        self._client, self._registry, self._dms = client, registry, dms
        self._services, self._has_spare_requests = registry.services, has_spare_requests
        self.settings = KnownSettings(self._services.db)
        self._senders: dict[int, _Senders] = {}
        # When many tables close together, their totals must leave room for the prompts of the others.
        self._totals_pace = AsyncLimiter(max(requests_per_second // 3, 1), 1)
        self._sent_before_restart: dict[int, TableMessages] = {}

    async def start(self) -> None:
        """Call it before any table is restored."""
        self._sent_before_restart = await self._services.db.read(table_messages.load_all)
        self._registry.listeners.append(self)
        self._client.add_listener(self._on_reconnect, "on_shard_connect")
        self._client.add_listener(self._on_reconnect, "on_shard_resumed")

    def updater(self, table: Table) -> Updater:
        return self._senders_of(table).updater

    def panels(self, table: Table) -> PanelUpdater:
        return self._senders_of(table).panels

    def notes(self, table: Table) -> Notes:
        return self._senders_of(table).notes

    def keep_token(self, table: Table, reply: Reply) -> None:
        """Once the interaction has been answered in full, if it came from someone who is then seated."""
        reply.on_answered = partial(self.offer_token, table)
        if senders := self._senders.get(table.state.id):
            reply.on_note = senders.notes.keep
            senders.notes.clicked(reply)

    def offer_token(self, table: Table, token: Token) -> None:
        """It must be from a click in the table's channel."""
        if table.state.seat_of(token.user_id) and (senders := self._senders.get(table.state.id)):
            senders.tokens.keep(token)

    async def tell_of_removal(self, table: Table, user_id: int) -> None:
        """In private if a click of theirs allows that, and otherwise with a mention."""
        state, in_hand = table.state, "yes" if table.dealt_in(user_id) else "no"
        person = next((each for each in state.removed if each.id == user_id), None)
        if person is None or not (senders := self._senders.get(state.id)):
            return
        key = "table-moderator-removed-you" if state.moderator_removed(user_id) else "table-you-are-removed"
        text = Texts(person.language)(key, in_hand=in_hand)
        if not await senders.tokens.send_privately(user_id, Message(text)):
            message = Message(lines([mention(user_id), text], " "), mentions=[user_id])
            await self.post(state.guild_id, state.channel_id, message, "removed", state.id, user_id)

    async def wait_for_last_message(self, channel_id: int) -> None:
        """Of a table that has closed there."""
        for senders in list(self._senders.values()):
            if senders.updater.channel_id == channel_id:
                await senders.updater.live.caught_up()

    # What tables say

    def changed(self, table: Table, events: Sequence[Event]) -> None:
        if table.state.id not in self._senders:
            self._senders[table.state.id] = self._new_senders(table)
        senders = self._senders[table.state.id]
        if not (events and all(isinstance(event, ChoseInAdvance) for event in events)):
            senders.updater.follow()
        senders.panels.follow()
        senders.notes.follow()
        senders.cards.follow(events)

    def reminder_due(self, table: Table) -> None:
        self._services.tasks.start(self.updater(table).remind())

    def check_prompt(self, table: Table) -> bool:
        self._services.tasks.start(self.updater(table).check_prompt())
        return True

    def lost(self, guild_id: int, channel_id: int) -> None:
        self._services.tasks.start(self.tell_of_loss(guild_id, channel_id, "table-unreadable"))

    # What updaters say

    def hears_clicks(self, table: Table) -> bool:
        return self.is_connected(table.state.guild_id)

    def is_connected(self, guild_id: int) -> bool:
        shard = self._client.get_shard(shard_of(guild_id, self._client.shard_count))
        return shard is not None and not shard.is_closed()

    def prompt_shown(self, table: Table, pinged: Sequence[int]) -> None:
        self.panels(table).bring_below_prompt(pinged)

    async def closed(self, table: Table, delivered: bool) -> None:
        state = table.state
        if delivered and state.sitting.totals:
            await self._totals_pace.acquire()
            totals = totals_message(state, table.view())
            await self.post(state.guild_id, state.channel_id, totals, "totals", state.id)
        if state.voided == state.closed and not delivered:
            people = [seat.person for seat in state.players if may_be_written_to(state, seat)]
            dms = {person.id: Message(Texts(person.language)(f"void-{state.voided}")) for person in people}
            await asyncio.gather(
                *(self._dms.send(to, dm, state.channel_id, state.id) for to, dm in dms.items())
            )
        self._senders.pop(state.id, None)
        # If the row stays, the next start tries the last message again.
        with suppress(NotSaved):
            await self._registry.forget(table)

    def _senders_of(self, table: Table) -> _Senders:
        if table.state.id not in self._senders:  # It closed while the click was waiting its turn.
            raise Refusal("table-gone")
        return self._senders[table.state.id]

    def _new_senders(self, table: Table) -> _Senders:
        state, services = table.state, self._services
        channel = self._client.get_partial_messageable(state.channel_id, guild_id=state.guild_id)
        sent = self._sent_before_restart.pop(state.id, TableMessages())
        tokens = Tokens(
            lambda: sum(not seat.computer for seat in table.state.seats), self._has_spare_requests
        )
        updater = Updater(table, channel, tokens, services, sent, self)
        panels = PanelUpdater(table, updater, tokens, services, self.settings)
        cards = CardSender(table, updater, panels, self._dms, services, self.settings)
        return _Senders(tokens, updater, panels, cards, Notes(table, updater, tokens))

    async def _on_reconnect(self, shard_id: int) -> None:
        """Nobody could click while the gateway was down, so each turn and countdown begins again."""
        for table in self._registry.open_tables():
            shard = shard_of(table.state.guild_id, self._client.shard_count)
            if shard == shard_id and table.clock.has_something_to_time:
                table.prompt_unreachable()
                self.updater(table).live.refresh()

    async def tell_of_loss(self, guild_id: int, channel_id: int, text_id: str) -> None:
        with suppress(Refusal):  # The server's data is being deleted.
            language = (await self._services.db.read(guilds.settings, guild_id)).language
            # What was lost held its own language.
            text = "\n".join(Texts(each)(text_id) for each in ([language] if language else LANGUAGES))
            await self.post(guild_id, channel_id, Message(text), "lost", self._services.now())

    async def post(self, guild_id: int, channel_id: int, message: Message, *idempotency_key: object) -> bool:
        """With the bot's own token. Returns whether it is known to have arrived."""
        channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        for seconds in _SECONDS_BEFORE_TRY:
            await asyncio.sleep(seconds)
            try:
                await api.post(channel, await message.to_send(), nonce=nonce(channel_id, *idempotency_key))
                return True
            except errors.DISCORD_ERRORS as error:
                log.warning("A notice could not be posted: %s", errors.describe(error))
                if errors.channel_is_lost(error):
                    return False
                await asyncio.sleep(errors.asked_to_wait(error))
        return False
