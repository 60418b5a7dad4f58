"""`/chips`."""

from functools import partial

import discord

from bot.i18n import Refusal
from bot.store import guilds
from bot.store.economy import chip_history, chips, leaderboard, refills, seasons
from bot.store.economy.leaderboard import Ranking
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.chips import balance_message, gift_message, history_message, refill_row
from bot.ui.pages.leaderboard import Board, own_board_message, shared_board_message
from bot.ui.pages.member_option import account_asked_for, chip_holder, name_for
from bot.ui.pages.paging import Page
from cogs.base import Cog, choices, command, command_group


class Chips(Cog):
    group = command_group("command-chips")

    @command("command-chips-balance", group, member="option-whose")
    async def balance(self, reply: Reply, member: discord.User | None = None) -> None:
        account = await account_asked_for(reply, self.db, self.now(), member)
        if account.user_id != reply.user_id:
            await reply.private(balance_message(account, name_for(reply, account), [], reply.texts))
            return
        settings = await self.db.read(guilds.settings, reply.guild_id)
        refill = refills.offer_to(account, settings, self.now())
        has_advice = settings.daily_chips or refill or not account.worth
        antes = [table.state.setup.ante for table in self.registry.in_guild(reply.guild_id)]
        is_short = account.worth <= max([settings.default_stake, *antes])
        advice = [
            chips.claim_advice(account, settings, self.now()) if has_advice else None,
            chips.way_to_play_on(account, settings, self.now()) if is_short else None,
        ]
        await reply.private(balance_message(account, None, advice, reply.texts, refill))

    @command("command-chips-daily", group)
    async def daily(self, reply: Reply) -> None:
        now, t = self.now(), reply.texts
        try:
            paid, account = await self.db.write(chips.claim_daily, reply.guild_id, reply.person, now)
        except Refusal as refusal:
            refill = await self.db.read(refills.offer, reply.guild_id, reply.user_id, now)
            await reply.private(Message(t.say(refusal.reason), rows=[refill_row(refill, t)]))
            return
        calendar = await self.db.read(guilds.calendar, reply.guild_id)
        await reply.note("daily-paid", chips=paid, balance=account.balance, when=calendar.tomorrow(now))
        await self.chips_arrived(reply, reply.user_id)

    @command("command-chips-refill", group)
    async def refill(self, reply: Reply) -> None:
        await self.claim_refill(reply)

    @route("refill", is_move=True)
    async def claim_refill(self, reply: Reply) -> None:
        """For whoever presses the button, which may be on a public message."""
        if not reply.is_command:
            self.answer_beside_table(reply)
        paid = await self.db.write(refills.claim, reply.guild_id, reply.person, self.now())
        account = await account_asked_for(reply, self.db, self.now())
        settings = await self.db.read(guilds.settings, reply.guild_id)
        taken = account.used.refills_on(settings.calendar.day_of(self.now()))
        left = max(settings.refills_per_day - taken, 0)
        await reply.note("refill-paid", chips=paid, balance=account.balance, left=left)
        await self.chips_arrived(reply, reply.user_id)

    @command("command-chips-give", group, member="option-receiver", amount="option-chips")
    async def give(self, reply: Reply, member: discord.User, amount: int) -> None:
        giver, receiver, key = reply.person, chip_holder(member), reply.interaction.id
        async with self.public_post(reply) as t:
            await self.db.write(chips.give, reply.guild_id, giver, receiver, amount, key, self.now())
        await self.chips_arrived(reply, receiver.id)
        await reply.public(gift_message(giver, receiver, amount, t))

    @choices(by={by.value: f"choice-top-{by}" for by in Ranking})
    @command("command-chips-top", group, by="option-top-by", season="option-top-season")
    async def top(self, reply: Reply, by: str = Ranking.CHIPS.value, season: int | None = None) -> None:
        await reply.private(await self._own_board(reply, season, Ranking(by), Page(0)))

    @route("board")
    async def turn_board(self, reply: Reply, owner: int, season: int, by: Ranking, page: int) -> None:
        await reply.update(await self._own_board(reply, season, by, Page(page)))

    @route("board-by", is_move=True)
    async def switch_board(self, reply: Reply, owner: int, season: int, by: Ranking) -> None:
        await self.turn_board(reply, owner, season, by, 0)

    @route("share-board", is_move=True)
    async def share_board(self, reply: Reply, owner: int, season: int, by: Ranking, page: int) -> None:
        board = await self._board(reply.guild_id, season, by, Page(page))
        await self.share(reply, owner, f"{by}:{page}", partial(shared_board_message, board))

    @command("command-chips-history", group)
    async def show_history(self, reply: Reply) -> None:
        await reply.private(await self._history(reply, Page(0)))

    @route("history")
    async def turn_history(self, reply: Reply, owner: int, page: int) -> None:
        await reply.update(await self._history(reply, Page(page)))

    async def _board(self, guild_id: int, season: int | None, by: Ranking, page: Page) -> Board:
        """With no season, it is of the current one."""
        current = await self.db.read(seasons.current, guild_id)
        if season is None or season == current:
            leaders = await self.db.read(leaderboard.leaders, guild_id, by, *page.window)
            return Board(current, False, by, page, leaders)
        if not 1 <= season < current:
            raise Refusal("top-no-season", season=season, current=current)
        leaders = await self.db.read(leaderboard.final_leaders, guild_id, season, by, *page.window)
        return Board(season, True, by, page, leaders)

    async def _own_board(self, reply: Reply, season: int | None, by: Ranking, page: Page) -> Message:
        account = await account_asked_for(reply, self.db, self.now())
        board = await self._board(reply.guild_id, season, by, page)
        if board.is_final:
            own = await self.db.read(
                leaderboard.final_standing_of, reply.guild_id, board.season, by, account.id
            )
        else:
            own = await self.db.read(leaderboard.standing_of, reply.guild_id, by, reply.user_id)
        return own_board_message(board, reply.user_id, own, reply.texts)

    async def _history(self, reply: Reply, page: Page) -> Message:
        account = await account_asked_for(reply, self.db, self.now())
        movements = await self.db.read(chip_history.movements, account.id, *page.window)
        return history_message(movements, reply.user_id, page, reply.texts)
