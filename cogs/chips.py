"""`/chips`."""

import discord
from discord import app_commands

from bot.i18n import Refusal
from bot.store import guilds
from bot.store.economy import chip_history, chips, leaderboard, refills, seasons
from bot.store.economy.leaderboard import Standing
from bot.ui.core.commands import described
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.chips import balance_message, history_message, refill_row, top_message
from bot.ui.pages.member_option import account_asked_for, chip_holder
from bot.ui.pages.paging import Page
from cogs.base import Cog, replying


class Chips(Cog):
    group = app_commands.Group(name="chips", description=described("command-chips"))

    @group.command(description=described("command-chips-balance"))
    @app_commands.describe(member=described("option-whose"))
    @replying
    async def balance(self, reply: Reply, member: discord.User | None = None) -> None:
        account = await account_asked_for(reply, self.db, self.now(), member)
        if account.user_id != reply.user_id:
            await reply.private(balance_message(account, account.name, None, reply.texts))
            return
        settings = await guilds.settings(self.db.reader, reply.guild_id)
        refill = refills.offer_to(account, settings, self.now())
        has_advice = settings.daily_chips or refill or not account.worth
        advice = chips.claim_advice(account, settings, self.now()) if has_advice else None
        await reply.private(balance_message(account, None, advice, reply.texts, refill))

    @group.command(description=described("command-chips-daily"))
    @replying
    async def daily(self, reply: Reply) -> None:
        now, t = self.now(), reply.texts
        try:
            paid, account = await chips.claim_daily(self.db, reply.guild_id, reply.person, now)
        except Refusal as refusal:
            refill = await refills.offer(self.db.reader, reply.guild_id, reply.user_id, now)
            await reply.private(Message(t.say(refusal.reason), rows=[refill_row(refill, t)]))
            return
        await reply.note("daily-paid", chips=paid, balance=account.balance, when=account.used.next_claim(now))
        await self.chips_arrived(reply, reply.user_id)

    @group.command(description=described("command-chips-refill"))
    @replying
    async def refill(self, reply: Reply) -> None:
        await self.claim_refill(reply)

    @route("refill")
    async def claim_refill(self, reply: Reply) -> None:
        """For whoever presses the button, which may be on a public message."""
        paid = await refills.claim(self.db, reply.guild_id, reply.person, self.now())
        account = await account_asked_for(reply, self.db, self.now())
        per_day = (await guilds.settings(self.db.reader, reply.guild_id)).refills_per_day
        left = max(per_day - account.used.refills_today(self.now()), 0)
        await reply.note("refill-paid", chips=paid, balance=account.balance, left=left)
        await self.chips_arrived(reply, reply.user_id)

    @group.command(description=described("command-chips-give"))
    @app_commands.describe(member=described("option-receiver"), amount=described("option-chips"))
    @replying
    async def give(self, reply: Reply, member: discord.User, amount: int) -> None:
        giver, receiver, key = reply.person, chip_holder(member), reply.interaction.id
        async with self.public_post(reply) as t:
            await chips.give(self.db, reply.guild_id, giver, receiver, amount, key, self.now())
        await self.chips_arrived(reply, receiver.id)
        await reply.public(Message(t("gift-made", giver=giver.name, receiver=receiver.name, chips=amount)))

    @group.command(description=described("command-chips-top"))
    @replying
    async def top(self, reply: Reply) -> None:
        await reply.private(await self._top(reply, Page(0)))

    @route("top")
    async def turn_top(self, reply: Reply, owner: str, page: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._top(reply, Page(int(page))))

    @group.command(name="history", description=described("command-chips-history"))
    @replying
    async def show_history(self, reply: Reply) -> None:
        await reply.private(await self._history(reply, Page(0)))

    @route("history")
    async def turn_history(self, reply: Reply, owner: str, page: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._history(reply, Page(int(page))))

    async def _top(self, reply: Reply, page: Page) -> Message:
        reader, account = self.db.reader, await account_asked_for(reply, self.db, self.now())
        place = await leaderboard.place_of(reader, reply.guild_id, account.worth)
        own = Standing(place, account.user_id, account.name, account.worth)
        leaders = await leaderboard.leaders(reader, reply.guild_id, *page.window)
        return top_message(leaders, own, await seasons.current(reader, reply.guild_id), page, reply.texts)

    async def _history(self, reply: Reply, page: Page) -> Message:
        account = await account_asked_for(reply, self.db, self.now())
        movements = await chip_history.movements(self.db.reader, account.id, *page.window)
        return history_message(movements, reply.user_id, page, reply.texts)
