"""`/stats` and `/hands`."""

import discord
from discord import app_commands

from bot.store import history, members, records, seasons
from bot.ui.commands import described
from bot.ui.dispatch import route
from bot.ui.pages import Page
from bot.ui.people import account_asked_for
from bot.ui.records import hands_screen, stats_screen
from bot.ui.replay import replay_screen
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from cogs.base import Cog, replying

CHARTED_MOVEMENTS = 200


class Records(Cog):
    @app_commands.command(description=described("command-stats"))
    @app_commands.describe(member=described("option-whose"))
    @replying
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        reader, account = self.db.reader, await account_asked_for(reply, self.db, self.now(), member)
        games = await records.of_account(reader, account.id)
        points = await history.worth_over_time(reader, account.id, CHARTED_MOVEMENTS)
        season = await seasons.current(reader, reply.guild_id)
        await reply.private(stats_screen(account, games, points, season, reply.texts))

    @app_commands.command(description=described("command-hands"))
    @app_commands.describe(number=described("option-hand-number"))
    @replying
    async def hands(self, reply: Reply, number: int | None = None) -> None:
        await reply.private(
            await (self._recent(reply, 0) if number is None else self._replay(reply, number, 0))
        )

    @route("hands")
    async def turn_recent(self, reply: Reply, owner: str, page: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._recent(reply, int(page)))

    @route("open-hand")
    async def open_hand(self, reply: Reply, owner: str) -> None:
        await self.turn_replay(reply, owner, reply.chosen[0], "0")

    @route("replay")
    async def turn_replay(self, reply: Reply, owner: str, hand_id: str, page: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._replay(reply, int(hand_id), int(page)))

    async def _recent(self, reply: Reply, page_number: int) -> Screen:
        reader, page = self.db.reader, Page(page_number)
        account = (await members.find(reader, reply.guild_id, reply.user_id)).get(reply.user_id)
        hands = await records.recent_hands(reader, account.id, *page.window) if account else []
        return hands_screen(hands, reply.user_id, page, reply.texts)

    async def _replay(self, reply: Reply, hand_id: int, page_number: int) -> Screen:
        hand = await records.past_hand(self.db.reader, reply.guild_id, hand_id, reply.user_id)
        return replay_screen(hand, reply.user_id, page_number, reply.texts)
