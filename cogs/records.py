"""`/stats` and `/hands`."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.i18n import Refusal
from bot.solo import ladder
from bot.store.economy import accounts, chip_history, seasons
from bot.store.economy.accounts import Account
from bot.store.play import albums, records, reviewable
from bot.store.tournaments import entries
from bot.ui.core.message import Message, button, custom_id
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.texts import Texts
from bot.ui.pages.album import album_message
from bot.ui.pages.hand_history import replay_message
from bot.ui.pages.member_option import account_asked_for, name_for
from bot.ui.pages.paging import Page
from bot.ui.pages.records import hands_message, stats_message
from bot.ui.pages.sharing import share_button
from cogs.base import Cog, command

CHARTED_MOVEMENTS = 200


class Records(Cog):
    @command("command-stats", member="option-whose")
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        account = await account_asked_for(reply, self.db, self.now(), member)
        draw = await self._stats(reply, account)
        share = share_button(custom_id("share-stats", reply.user_id, account.user_id), reply.texts)
        album = button(reply.texts.plain("button-album"), custom_id("album", reply.user_id))
        row = [share, album] if account.user_id == reply.user_id else [share]
        await reply.private(replace(draw(reply.texts), rows=[row]))

    @route("album", is_move=True)
    async def album(self, reply: Reply, owner: int, game: str = "") -> None:
        account = (await self.db.read(accounts.find, reply.guild_id, owner)).get(owner)
        is_filling = bool(await self.db.read(albums.backlog))
        found = await self.db.read(albums.of_account, account.id) if account else {}
        # In a thread, as the first one lists a game's hands.
        message = await asyncio.to_thread(album_message, found, game, is_filling, owner, reply.texts)
        await (reply.update if game else reply.private)(message)

    @route("share-stats", is_move=True)
    async def share_stats(self, reply: Reply, owner: int, member: int) -> None:
        found = await self.db.read(accounts.find, reply.guild_id, member)
        if not found:
            raise Refusal("stats-gone")
        await self.share(reply, owner, str(member), await self._stats(reply, found[member]))

    @command("command-hands", number="option-hand-number")
    async def hands(self, reply: Reply, number: int | None = None) -> None:
        await reply.private(
            await (self._recent(reply, 0) if number is None else self._replay(reply, number, 0))
        )

    @route("hands")
    async def turn_recent(self, reply: Reply, owner: int, page: int) -> None:
        await reply.update(await self._recent(reply, page))

    @route("open-hand")
    async def open_hand(self, reply: Reply, owner: int) -> None:
        await self.turn_replay(reply, owner, int(reply.chosen[0]), 0)

    @route("replay")
    async def turn_replay(self, reply: Reply, owner: int, number: int, page: int) -> None:
        await reply.update(await self._replay(reply, number, page))

    async def _stats(self, reply: Reply, account: Account) -> Callable[[Texts], Message]:
        games = await self.db.read(records.of_account, account.id)
        points = await self.db.read(chip_history.worth_over_time, account.id, CHARTED_MOVEMENTS)
        season = await self.db.read(seasons.current, reply.guild_id)
        tournaments = await self.db.read(entries.record_of, account.id, season)
        ladders = await self.db.read(ladder.of_user, account.user_id)
        return partial(
            stats_message,
            name_for(reply, account),
            account.worth,
            games,
            tournaments,
            points,
            season,
            ladders,
        )

    async def _recent(self, reply: Reply, page_number: int) -> Message:
        page = Page(page_number)
        account = (await self.db.read(accounts.find, reply.guild_id, reply.user_id)).get(reply.user_id)
        hands = await self.db.read(records.recent_hands, account.id, *page.window) if account else []
        last = await self.db.read(reviewable.last_hand, reply.guild_id, reply.user_id)
        return hands_message(hands, last, reply.user_id, page, reply.texts)

    async def _replay(self, reply: Reply, number: int, page_number: int) -> Message:
        hand = await self.db.read(records.past_hand, reply.guild_id, number, reply.user_id)
        return replay_message(hand, reply.user_id, page_number, reply.texts)
