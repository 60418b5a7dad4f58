"""What every cog is given, and how it declares its commands."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import wraps
from math import ceil
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.app_commands import Choice, Group
from discord.ext import commands

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.names import readable_name
from bot.state.table import Person
from bot.store import admin_log, first_times, guilds
from bot.store.db.connection import NotSaved
from bot.store.guilds import GuildSettings
from bot.table.formats import TooFewChips
from bot.table.table import Stale, Table
from bot.tournament.director import Director
from bot.ui.core.commands import described
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import Router
from bot.ui.core.texts import Texts, language_of
from bot.ui.pages.admin import require_allowed_channel
from bot.ui.pages.chips import refill_row
from bot.ui.pages.welcome import welcome_message
from bot.ui.table.presenter import Presenter
from bot.ui.tournament.presenter import TournamentPresenter


class Cog(commands.Cog):
    def __init__(
        self, router: Router, director: Director, presenter: Presenter, tournaments: TournamentPresenter
    ) -> None:
        self.router, self.director, self.registry = router, director, director.registry
        self.presenter, self.tournament_presenter = presenter, tournaments
        self.db, self.now = director.services.db, director.services.now
        self._shared: LRUCache[tuple[int | None, str], bool] = LRUCache(maxsize=1000)
        router.add_routes(self, self.require_access)

    def require_access(self, reply: Reply) -> None:
        """Refuse someone who may use none of this cog's commands and buttons."""

    async def server_settings(self, reply: Reply) -> GuildSettings:
        """The defaults, in a DM."""
        guild_id = reply.interaction.guild_id
        return await self.db.read(guilds.settings, guild_id) if guild_id else GuildSettings()

    async def public_texts(self, reply: Reply) -> Texts:
        """In the language that the server has chosen or, if it has chosen none, in that of whoever asked."""
        language = await self.server_language(reply)
        return Texts(language) if language else reply.texts

    async def server_language(self, reply: Reply) -> str | None:
        if chosen := (await self.server_settings(reply)).language:
            return chosen
        # Only a Community server can set a language. Discord reports American English for all the others.
        guild, locale = reply.interaction.guild, reply.interaction.guild_locale
        is_community = guild is not None and "COMMUNITY" in guild.features
        if is_community or locale not in (None, discord.Locale.american_english):
            return language_of(locale)
        return None

    @asynccontextmanager
    async def public_post(self, reply: Reply) -> AsyncIterator[Texts]:
        """Guard a post that a member asks for, such as a gift or a Share. It yields the server's texts.

        The post is refused outside the server's chosen channels, or if the member has posted too often. A
        block that raises does not count as a post.
        """
        require_allowed_channel(reply, await self.server_settings(reply), "post-not-here")
        cooldown = self.router.public_posts
        if not cooldown.admit(reply.user_id):
            raise Refusal("post-too-soon", seconds=ceil(cooldown.seconds_left(reply.user_id)))
        try:
            yield await self.public_texts(reply)
        except Exception:
            cooldown.refund(reply.user_id)
            raise

    async def share(self, reply: Reply, owner: int, page: str, draw: Callable[[Texts], Message]) -> None:
        """Post a private page to the channel, once. `page` tells apart those that one message can show."""
        reply.require_owner(owner)
        press = reply.message_id, page
        if press in self._shared:
            raise Refusal("reference-already-shared")
        self._shared[press] = True
        try:
            async with self.public_post(reply) as t:
                message = await asyncio.to_thread(draw, t)
                by = t("reference-shared-by", name=readable_name(reply.person.name, reply.person.username))
                await reply.public(replace(message, content=lines([by, message.content])))
        except Exception:
            self._shared.pop(press, None)
            raise

    async def log_action(
        self, reply: Reply, action: str, member: Person | None = None, **details: object
    ) -> None:
        """For `/admin log`. What has been done in this channel stays done, even if this is not saved."""
        details = {"channel": str(reply.channel_id)} | details
        with suppress(NotSaved):
            await self.db.write(
                admin_log.record, reply.guild_id, reply.person, action, self.now(), member, **details
            )

    async def table_of(self, reply: Reply, table_id: int | None = None) -> Table:
        """The channel's table, which a button must name. Asking for it brings an away player back."""
        table = self.registry.at(reply.channel_id)
        if table is None or table_id not in (None, table.state.id):
            raise Refusal("table-none" if table_id is None else "table-gone")
        with suppress(NotSaved):
            await table.refresh_player(reply.person)
        self.presenter.keep_token(table, reply)
        return table

    def answer_beside_table(self, reply: Reply) -> None:
        """For a button that names no table. If the channel has one, its play puts a note out of date."""
        if table := self.registry.at(reply.channel_id):
            with suppress(Refusal):  # It has just closed.
                notes = self.presenter.notes(table)
                reply.on_note = notes.keep
                notes.clicked(reply)

    @asynccontextmanager
    async def changing_table(self, reply: Reply, table_id: int) -> AsyncIterator[Table]:
        """Around what a click on a table's public message does. The click's answer then redraws it."""
        table = await self.table_of(reply, table_id)
        updater = self.presenter.updater(table)
        try:
            yield table
        except Stale:
            # The public message may be behind the table, if an update was lost.
            if reply.message_id == updater.live.message_id:
                updater.live.refresh()
            raise
        except TooFewChips as short:
            t = reply.texts
            await reply.show_note(
                Message(t.say(short.reason), rows=[refill_row(short.refill, t)]), lasting=True
            )
        else:
            await updater.show(reply)

    async def show_how_to_play(self, reply: Reply, page: Message) -> None:
        table = self.registry.at(reply.channel_id)
        if not (table and table.still_in(reply.user_id)):
            await reply.show_page(page)
            return
        # With others to move as well, their ping must still come.
        if [seat.person.id for seat in table.waiting() if not seat.computer] == [reply.user_id]:
            table.player_is_busy()
        await reply.show_note(page, for_the_hand=True)  # It fills a phone, and would hide how the hand ended.

    async def welcome(self, reply: Reply, setup: Setup, price: Markup) -> bool:
        """Unless the member has sat down to that game before. Returns whether it was sent."""
        first_time = reply.guild_id, reply.user_id, setup.game.name
        if await self.db.read(first_times.was_welcomed, *first_time):
            return False
        dms = (await self.presenter.settings.of(reply.user_id)).dms
        await reply.private(await asyncio.to_thread(welcome_message, setup, price, dms, reply.texts))
        with suppress(NotSaved):
            await self.db.write(first_times.note_welcome, *first_time)
        return True

    async def welcome_to_table(self, reply: Reply, table: Table) -> None:
        state, setup = table.state, table.state.setup
        if state.seat_of(reply.user_id):
            text_id = "welcome-practice" if state.practice else "welcome-price"
            await self.welcome(reply, setup, reply.texts(text_id, ante=setup.ante, stake=setup.stake))

    async def chips_arrived(self, reply: Reply, user_id: int) -> None:
        """Tell the tables where that member sits without chips, so that they are dealt in again."""
        for table in self.registry.in_guild(reply.guild_id):
            if (seat := table.state.seat_of(user_id)) and seat.broke:
                with suppress(NotSaved):
                    if user_id == reply.user_id and table.state.channel_id == reply.channel_id:
                        await self.table_of(reply)  # It counts as a click at the table.
                    await table.refresh_seats()


def given(**options: object) -> dict[str, Any]:
    """The options of a command that were not left out."""
    return {name: value for name, value in options.items() if value is not None}


AnyCog = TypeVar("AnyCog", bound=Cog)
AnyCommand = app_commands.Command[Any, ..., None]
Options = ParamSpec("Options")


def replying(
    command: Callable[Concatenate[AnyCog, Reply, Options], Awaitable[None]],
) -> Callable[Concatenate[AnyCog, discord.Interaction, Options], Coroutine[Any, Any, None]]:
    """Give a slash command a `Reply`, and the same guards and error handler as every button has."""

    @wraps(command)
    async def served(
        cog: AnyCog, interaction: discord.Interaction, /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        await cog.router.serve(
            interaction, lambda reply: command(cog, reply, *args, **options), cog.require_access
        )

    return served


def command_group(text_id: str, shown_to: discord.Permissions | None = None) -> Group:
    return Group(name=text_id.split("-")[-1], description=described(text_id), default_permissions=shown_to)


def command(text_id: str, group: Group | None = None, /, **options: str) -> Callable[[Any], AnyCommand]:
    """Make a cog's method a slash command, named by the last word of its description's id.

    The keywords give the id of each option's description.
    """
    declare = group.command if group else app_commands.command
    named = declare(name=text_id.split("-")[-1], description=described(text_id))
    describe = app_commands.describe(**{option: described(each) for option, each in options.items()})
    return lambda method: describe(named(replying(method)))


def choices(**options: Mapping[Any, str]) -> Callable[[AnyCommand], AnyCommand]:
    """For each option, its values with the ids of their names."""
    listed = {
        option: [Choice(name=described(text_id), value=value) for value, text_id in values.items()]
        for option, values in options.items()
    }
    return app_commands.choices(**listed)
