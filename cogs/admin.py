"""`/admin`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord.app_commands import Choice

from bot.i18n import Refusal
from bot.state.table import OWN_CHIPS, Person
from bot.store import admin_log, bans, guilds
from bot.store.db.connection import NotSaved, Session
from bot.store.economy import accounts, chips, leaderboard, seasons, sources
from bot.store.economy.leaderboard import Ranking
from bot.store.guilds import GuildSettings
from bot.tournament import actions as tournaments
from bot.tournament import banning
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.texts import LANGUAGES, language_of
from bot.ui.pages import time_zones
from bot.ui.pages.admin import channels_message, season_question, settings_message
from bot.ui.pages.leaderboard import listing_menus_message, new_season_message
from bot.ui.pages.member_option import chip_holder, name_for
from bot.ui.pages.moderation import log_message, sources_message
from bot.ui.pages.paging import Page
from bot.ui.table.people import computer_name, in_language, language_of_host
from cogs.base import Cog, choices, command, command_group, given

_SEASON_TRIES = 3
_SUGGESTIONS = 25
_MENU_PAGE = 12
"""Members from each of the two rankings, which share a menu of at most 25."""


class Admin(Cog):
    group = command_group("command-admin", discord.Permissions(manage_guild=True))

    def require_access(self, reply: Reply) -> None:
        """Hiding the command is not enough: a server can show it to anyone, and a button outlives a role."""
        if not reply.interaction.permissions.manage_guild:
            raise Refusal("admin-only")

    @command("command-admin-settings", group)
    async def settings(self, reply: Reply) -> None:
        await self._change(reply)

    @choices(language={code: f"language-{code}" for code in ("auto", *LANGUAGES)})
    @command("command-admin-language", group, language="option-language")
    async def language(self, reply: Reply, language: str) -> None:
        chosen = language if language in LANGUAGES else None
        settings = await self._save(reply, partial(guilds.change, language=chosen))
        spoken = await self.server_language(reply)
        for table in self.registry.in_guild(reply.guild_id):
            await table.update(lambda state: in_language(state, spoken or language_of_host(state)))
        if spoken:
            name_of = partial(computer_name, spoken)
            await tournaments.set_language(self.director, reply.guild_id, spoken, name_of)
        await reply.private(settings_message(settings, reply, saved=True))

    @command("command-admin-timezone", group, zone="option-zone")
    async def timezone(self, reply: Reply, zone: str) -> None:
        zone, now = await asyncio.to_thread(time_zones.read, zone), self.now()
        calendar = (await self._save(reply, partial(guilds.change_zone, zone=zone, now=now))).calendar
        self.director.nights.wake(reply.guild_id)
        await reply.note(
            "zone-set", zone=Markup(zone), time=time_zones.clock_in(zone, now), when=calendar.tomorrow(now)
        )

    @timezone.autocomplete("zone")
    async def suggest_zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not interaction.permissions.manage_guild:
            return []
        zones, language = await asyncio.to_thread(time_zones.suggest, typed), language_of(interaction.locale)
        return [
            Choice(name=time_zones.label(zone, language, self.now()), value=zone)
            for zone in zones[:_SUGGESTIONS]
        ]

    @command("command-admin-chips", group, starting="option-starting", daily="option-daily")
    async def free_chips(self, reply: Reply, starting: int | None = None, daily: int | None = None) -> None:
        await self._change(reply, **given(starting_chips=starting, daily_chips=daily))

    @command("command-admin-refills", group, amount="option-refill-amount", times="option-refill-times")
    async def refills(self, reply: Reply, amount: int | None = None, times: int | None = None) -> None:
        await self._change(reply, **given(refill_chips=amount, refills_per_day=times))

    @command("command-admin-gifts", group, allowed="option-gifts-allowed", cap="option-gift-cap")
    async def gifts(self, reply: Reply, allowed: bool, cap: int | None = None) -> None:
        await self._change(reply, gift_cap=cap if allowed else 0)

    @command("command-admin-stakes", group, least="option-least-stake", most="option-most-stake")
    async def stakes(self, reply: Reply, least: int | None = None, most: int | None = None) -> None:
        await self._change(reply, **given(least_stake=least, most_stake=most))
        await self._refresh_tables(reply)

    @command("command-admin-channels", group)
    async def channels(self, reply: Reply) -> None:
        await reply.private(channels_message(await self.db.read(guilds.settings, reply.guild_id), reply))

    @route("channels")
    async def pick_channels(self, reply: Reply, _button: str = "") -> None:
        settings = await self._save(reply, partial(guilds.change, channels=tuple(map(int, reply.chosen))))
        await reply.update(channels_message(settings, reply))

    @command("command-admin-grant", group, member="option-receiver", amount="option-chips")
    async def grant(self, reply: Reply, member: discord.User, amount: int) -> None:
        receiver, idempotency_key = chip_holder(member), reply.interaction.id
        balance = await self.db.write(
            chips.grant, reply.guild_id, reply.person, receiver, amount, idempotency_key, self.now()
        )
        await self.chips_arrived(reply, receiver.id)
        await reply.note("admin-granted", name=name_for(reply, receiver), chips=amount, balance=balance)

    @command("command-admin-take", group, member="option-loser", amount="option-chips")
    async def take(self, reply: Reply, member: discord.User, amount: int) -> None:
        known = await self.db.read(accounts.find, reply.guild_id, member.id)
        loser, idempotency_key = chip_holder(member, may_have_left=bool(known)), reply.interaction.id
        balance = await self.db.write(
            chips.take, reply.guild_id, reply.person, loser, amount, idempotency_key, self.now()
        )
        await reply.note("admin-took", name=name_for(reply, loser), chips=amount, balance=balance)

    @command("command-admin-leaderboard", group)
    async def choose_listed(self, reply: Reply) -> None:
        await reply.private(await self._listing_menus(reply, 0))

    @route("ranked-page")
    async def turn_listed(self, reply: Reply, page: int) -> None:
        await reply.update(await self._listing_menus(reply, page))

    @route("ranked")
    async def change_listed(self, reply: Reply, change: str, page: int) -> None:
        user_id, note = int(reply.chosen[0]), ""
        await self.db.write(leaderboard.set_ranked, reply.guild_id, user_id, change == "on")
        if account := (await self.db.read(accounts.find, reply.guild_id, user_id)).get(user_id):
            note = reply.texts(f"ranked-now-{change}", name=name_for(reply, account))
            await self.log_action(
                reply, f"ranked-{change}", Person(user_id, account.name, account.username, "")
            )
        await reply.update(await self._listing_menus(reply, page, note))

    @command("command-admin-void", group)
    async def void(self, reply: Reply) -> None:
        await (await self.table_of(reply)).void("admin")
        await self.log_action(reply, "void")
        await reply.note("admin-voided")

    @command("command-admin-ban", group, member="option-any-user")
    async def ban(self, reply: Reply, member: discord.User) -> None:
        banned = chip_holder(member, may_have_left=True)
        await banning.ban(self.director, reply.guild_id, reply.person, banned)
        await reply.note("ban-done", name=name_for(reply, banned))

    @command("command-admin-unban", group, member="option-any-user")
    async def unban(self, reply: Reply, member: discord.User) -> None:
        banned = chip_holder(member, may_have_left=True)
        await banning.unban(self.director, reply.guild_id, reply.person, banned)
        await reply.note("unban-done", name=name_for(reply, banned))

    @command("command-admin-inspect", group, member="option-any-user")
    async def inspect(self, reply: Reply, member: discord.User) -> None:
        name, t = name_for(reply, chip_holder(member, may_have_left=True)), reply.texts
        is_banned = await self.db.read(bans.is_banned, reply.guild_id, member.id)
        account = (await self.db.read(accounts.find, reply.guild_id, member.id)).get(member.id)
        if account is None:  # The same words for a newcomer as for someone who has deleted their data.
            text = lines([t("chips-no-account", name=name), t("inspect-banned") if is_banned else None])
            await reply.private(Message(text))
            return
        found = await self.db.read(sources.of_account, account)
        await reply.private(sources_message(found, name, account.worth, is_banned, t))

    @command("command-admin-log", group)
    async def show_log(self, reply: Reply) -> None:
        await reply.private(await self._log(reply, Page(0)))

    @route("admin-log")
    async def turn_log(self, reply: Reply, page: int) -> None:
        await reply.update(await self._log(reply, Page(page)))

    @command("command-admin-season", group)
    async def season(self, reply: Reply) -> None:
        season = await self.db.read(seasons.current, reply.guild_id) + 1
        settings = await self.db.read(guilds.settings, reply.guild_id)
        await reply.private(season_question(season, settings, reply.texts))

    @route("season", is_move=True)
    async def confirm_season(self, reply: Reply, season: int, starting_chips: int) -> None:
        t = await self.public_texts(reply)
        try:
            await self._start_season(reply, season, starting_chips)
        except seasons.StartingChipsChanged:
            settings = await self.db.read(guilds.settings, reply.guild_id)
            await reply.update(season_question(season, settings, reply.texts, again=True))
            return
        await reply.update(Message(reply.texts("done")))
        podium = await self.db.read(leaderboard.podium, reply.guild_id, season - 1)
        await reply.public(new_season_message(season, starting_chips, podium, t))
        await self._refresh_tables(reply)

    async def _change(self, reply: Reply, **changes: int | None) -> None:
        """With nothing to change, it shows the settings."""
        if changes:
            settings = await self._save(reply, partial(guilds.change, **changes))
        else:
            settings = await self.db.read(guilds.settings, reply.guild_id)
        await reply.private(settings_message(settings, reply, saved=bool(changes)))

    async def _save(self, reply: Reply, change: Callable[[Session, int], GuildSettings]) -> GuildSettings:
        """Change the settings, and log what now differs."""
        guild_id, admin, now = reply.guild_id, reply.person, self.now()

        def save(tx: Session) -> GuildSettings:
            before, after = guilds.settings(tx, guild_id), change(tx, guild_id)
            admin_log.record_settings(tx, guild_id, admin, now, before, after)
            return after

        return await self.db.write(save)

    async def _log(self, reply: Reply, page: Page) -> Message:
        return log_message(
            await self.db.read(admin_log.entries, reply.guild_id, *page.window), page, reply.texts
        )

    async def _refresh_tables(self, reply: Reply) -> None:
        for table in self.registry.in_guild(reply.guild_id):
            with suppress(NotSaved):
                await table.refresh_seats()

    async def _listing_menus(self, reply: Reply, page_number: int, note: str = "") -> Message:
        page = Page(page_number, _MENU_PAGE)
        leaders = [
            await self.db.read(leaderboard.leaders, reply.guild_id, by, *page.window) for by in Ranking
        ]
        unranked = await self.db.read(leaderboard.unranked, reply.guild_id, *page.window)
        return listing_menus_message(leaders, unranked, page, note, reply.texts)

    async def _start_season(self, reply: Reply, season: int, starting_chips: int) -> None:
        # Starting comes before voiding, so that a stale confirmation voids nothing.
        arguments = reply.guild_id, season, starting_chips, reply.person, self.now()
        for _ in range(_SEASON_TRIES):  # Someone may deal between the voiding and the start.
            with suppress(seasons.HandsInPlay):
                return await self.db.write(seasons.start, *arguments)
            await tournaments.cancel_for_new_season(self.director, reply.guild_id)
            for table in self.registry.in_guild(reply.guild_id):
                if table.state.format == OWN_CHIPS:
                    with suppress(Refusal):  # It has no hand in play.
                        await table.void("admin")
        return await self.db.write(seasons.start, *arguments)
