"""The one way in for commands, clicks and forms: its guards, its routes and its error handler."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast, get_args

import discord
from cachetools import LRUCache
from discord import InteractionType

from bot.i18n import Refusal
from bot.state.table import Person
from bot.store import last_use
from bot.store.days import utc_day_of
from bot.store.db.connection import NotSaved
from bot.store.db.database import Database
from bot.store.economy import accounts
from bot.ui.core import errors
from bot.ui.core.allowance import Allowance
from bot.ui.core.cooldown import Cooldown
from bot.ui.core.double_taps import DoubleTaps
from bot.ui.core.last_answers import OnShow
from bot.ui.core.markup import clip
from bot.ui.core.message import Message
from bot.ui.core.permissions import lacks_bot_user, require_server
from bot.ui.core.reply import Reply

log = logging.getLogger(__name__)

Answer = Callable[[Reply], Awaitable[None]]
Guard = Callable[[Reply], None]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


def route(name: str, is_move: bool = False) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the one for ids made by `custom_id(name, …)`.

    It gets a Reply, and then the id's arguments as its annotations say: `int`, `str` or an enum of strings.
    One with a default, such as `int | None = None`, may be left out of the id. If one is called `owner`,
    only the user with that id may press the button.

    `is_move` is for a button that changes, posts or switches something: a double tap cannot press it.
    It is not for a menu or a form, which takes more than a tap, or for turning pages.
    """

    def mark(handler: Handler) -> Handler:
        handler.__dict__.update(route=name, is_move=is_move)
        return handler

    return mark


class _Parameters:
    """Those of a route's handler, after its Reply."""

    def __init__(self, handler: Callable[..., object]) -> None:
        _, *parameters = inspect.signature(handler, eval_str=True).parameters.values()
        self._types = {each.name: (get_args(each.annotation) or [each.annotation])[0] for each in parameters}
        self._required = sum(each.default is each.empty for each in parameters)

    def read(self, words: list[str]) -> dict[str, Any]:
        """Raises ValueError for too many words, too few, or one that cannot be read."""
        if not self._required <= len(words) <= len(self._types):
            raise ValueError("the wrong number of words")
        return {name: kind(word) for (name, kind), word in zip(self._types.items(), words, strict=False)}


class Router:
    def __init__(self, db: Database, gate: Cooldown, follow_ups_per_minute: int) -> None:
        self._db, self._gate = db, gate
        self._follow_ups = lru_cache(maxsize=10_000)(lambda channel_id: Allowance(follow_ups_per_minute, 60))
        self._on_show: OnShow = LRUCache(maxsize=10_000)
        self._taps = DoubleTaps()
        self.public_posts = Cooldown(burst=5, interval=10)
        self._routes: dict[str, tuple[Callable[..., Awaitable[None]], _Parameters, Guard]] = {}
        self._visits: LRUCache[tuple[int | None, int], tuple[str, str, int]] = LRUCache(maxsize=10_000)
        self._serving: set[asyncio.Task[Any]] = set()
        self._stopped = self._closed = False

    async def stop(self, grace: float) -> None:
        """Turn new interactions away, and give those in hand time to finish with the database."""
        self._stopped = True
        if self._serving:
            await asyncio.wait(self._serving, timeout=grace)

    async def close(self) -> None:
        """Cancel the answers that are still on their way, and start no more: the HTTP session is closing."""
        self._closed = True
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._serving, return_exceptions=True)

    def add_routes(self, cog: object, guard: Guard) -> None:
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            if name := getattr(method, "route", None):
                self._routes[name] = method, _Parameters(method), guard

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            name, *words = cast(dict[str, Any], interaction.data)["custom_id"].split(":")
            try:
                handler, parameters, guard = self._routes[name]
                arguments = parameters.read(words)
            except (KeyError, ValueError):
                await self.serve(interaction, _not_understood)
                return

            async def call(reply: Reply) -> None:
                reply.require_owner(arguments.get("owner", reply.user_id))
                await handler(reply, **arguments)

            is_move = handler.__dict__["is_move"]
            is_meant = self._taps.admit(interaction, is_move)
            await self.serve(interaction, call if is_meant else Reply.acknowledge, guard, is_move)

    async def on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """It failed before any handler ran, as a command does that Discord has yet to update."""
        if interaction.type is InteractionType.autocomplete:
            log.error("An autocomplete failed", exc_info=error)
        else:
            log.warning("A command could not be read: %s", type(error).__name__)
            await self.serve(interaction, _not_understood)

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Answer,
        guard: Guard = lambda reply: None,
        is_move: bool = False,
    ) -> None:
        if self._closed:
            return
        if lacks_bot_user(interaction):
            interaction.client.dispatch("use_without_bot_user", interaction)
        reply = Reply(interaction, self._follow_ups_of(interaction), self._on_show)
        task = asyncio.current_task()
        assert task
        self._serving.add(task)
        try:
            await self._answer(reply, handler, guard, is_move)
        finally:
            self._serving.remove(task)
            reply.cancel_deferral()

    def _follow_ups_of(self, interaction: discord.Interaction) -> Allowance:
        """Discord does not say whether a thread has an allowance of its own, so it shares its channel's."""
        channel = interaction.channel
        channel_id = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
        return self._follow_ups(channel_id)

    async def _answer(self, reply: Reply, handler: Answer, guard: Guard, is_move: bool) -> None:
        try:
            self._admit(reply)
            if not is_move:
                await self._note_visit(reply)
            guard(reply)
            await handler(reply)
            if is_move:  # That write waits behind every table's moves, and this player's time was running.
                await self._note_visit(reply)
        except Exception as error:
            await _report(reply, error)
        if reply.exempt_from_cooldown:
            self._gate.refund(reply.user_id)
        await reply.finish()

    def _admit(self, reply: Reply) -> None:
        if self._stopped:
            raise Refusal("stopping")
        if not self._gate.admit(reply.user_id):
            raise Refusal("slow-down")
        require_server(reply.interaction)

    async def _note_visit(self, reply: Reply) -> None:
        with suppress(NotSaved):
            await self._save_visit(reply.interaction.guild_id, reply.person)

    async def _save_visit(self, guild_id: int | None, person: Person) -> None:
        """Keep what is stored of the member's names and last use up to date. It stores nothing new."""
        today = utc_day_of(discord.utils.utcnow().timestamp())
        member, visit = (guild_id, person.id), (person.name, person.username, today)
        if self._visits.get(member) == visit:
            return
        if guild_id:
            account = (await self._db.read(accounts.find, guild_id, person.id)).get(person.id)
            if account and (account.name, account.username) != (person.name, person.username):
                await self._db.write(accounts.rename, guild_id, person)
        if await self._db.read(last_use.day, person.id) not in (None, today):
            await self._db.write(last_use.renew, person.id, today)
        self._visits[member] = visit


async def _not_understood(reply: Reply) -> None:
    raise Refusal("command-outdated" if reply.is_command else "unknown-button")


async def _report(reply: Reply, error: Exception) -> None:
    if isinstance(error, errors.DISCORD_ERRORS):
        log.warning("An interaction could not be answered: %s", errors.describe(error))
        text = reply.texts("discord-failed")
    elif isinstance(error, Refusal):
        text = reply.texts.say(error.reason)
    else:
        log.error("An interaction failed", exc_info=error)
        text = reply.texts("failed")
    with suppress(*errors.DISCORD_ERRORS):
        await reply.show_note(Message(clip(text, 2000)))
