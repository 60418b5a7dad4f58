"""The daily deal, which `/play` leads to."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from bot.games.catalog import GAMES
from bot.games.moves import Move
from bot.solo.daily import Daily, slot_of
from bot.solo.saves import advance_as
from bot.solo.turns import review_of
from bot.state.solo import YOU
from bot.store import daily_scores, daily_tries, guilds, solo_saves
from bot.store.days import Calendar
from bot.store.db.connection import Session
from bot.store.solo_saves import OldClick
from bot.ui.core.message import Message, custom_id
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.review import review_message
from bot.ui.solo.daily import daily_hand_message, score_message, shared_score_message, terms_message
from bot.ui.solo.ladder import as_of_now, with_way_back
from cogs.base import Cog

LEADERS = 10


class DailyDeals(Cog):
    @route("daily-deal")
    async def open(self, reply: Reply, game: str) -> None:
        await reply.update(await self._screen(reply, game))

    @route("daily-start", is_move=True)
    async def start(self, reply: Reply, game: str, step: int) -> None:
        calendar, now, rng = await self._calendar(reply), self.now(), self.registry.services.rng
        # Asked first as well, so that no hands are drawn for a try that will be refused.
        if await self._next_try(reply, game):
            await self._show_as_of_now(reply, game)
            return
        await self._change(
            reply,
            game,
            step,
            lambda daily: daily.start(calendar, now, rng),
            lambda tx: daily_tries.use(tx, reply.user_id, game, calendar, now),
        )

    @route("daily-move", is_move=True)
    async def move(self, reply: Reply, game: str, step: int, action: str, amount: int) -> None:
        move = Move(YOU, action, amount)
        await self._change(reply, game, step, lambda daily: daily.move(move, self.registry.services.rng))

    @route("daily-next", is_move=True)
    async def next_hand(self, reply: Reply, game: str, step: int) -> None:
        await self._change(reply, game, step, Daily.next_hand)

    @route("daily-score")
    async def score(self, reply: Reply, game: str, step: int) -> None:
        if daily := await self._finished(reply, game, step):
            await reply.update(await self._score(reply, daily))

    @route("daily-open")
    async def open_review(self, reply: Reply, game: str, step: int) -> None:
        await self.review(reply, game, step, int(reply.chosen[0]), 0)

    @route("daily-review")
    async def review(self, reply: Reply, game: str, step: int, place: int, page: int) -> None:
        if daily := await self._finished(reply, game, step):
            hand, t = daily.hands[place], reply.texts
            title = t("daily-deal-hand", number=place + 1, hands=len(daily.hands))
            review = await review_of(hand, reply.user_id, self.registry.services.reviewer)
            message = review_message(review, hand.setup, t, ("daily-review", game, step, place), page, title)
            await reply.update(with_way_back(message, custom_id("daily-score", game, step), t))

    @route("daily-share", is_move=True)
    async def share_score(self, reply: Reply, owner: int, game: str, step: int) -> None:
        if daily := await self._finished(reply, game, step):
            await self.share(reply, owner, str(step), lambda t: shared_score_message(daily, t))

    async def _load(self, reply: Reply, game: str) -> Daily:
        return Daily.of(GAMES[game], await self.db.read(solo_saves.load, reply.user_id, slot_of(GAMES[game])))

    async def _finished(self, reply: Reply, game: str, step: int) -> Daily | None:
        """The finished deal that a button is for. If that has gone, the click is answered here."""
        daily = await self._load(reply, game)
        if daily.step == step and daily.points:
            return daily
        await self._show_as_of_now(reply, game)
        return None

    async def _change(
        self,
        reply: Reply,
        name: str,
        step: int,
        change: Callable[[Daily], Daily],
        also: Callable[[Session], object] = lambda tx: None,
    ) -> None:
        game = GAMES[name]
        try:
            daily = await advance_as(
                partial(Daily.of, game), self.db, reply.user_id, slot_of(game), step, change, also
            )
        except OldClick:
            await self._show_as_of_now(reply, name)
            return
        await reply.update(daily_hand_message(daily, reply.texts))
        if daily.points:  # They are ranked even if they never look at the score.
            await self._enter(reply, daily)

    async def _show_as_of_now(self, reply: Reply, game: str) -> None:
        await reply.update(as_of_now(await self._screen(reply, game), reply.texts))

    async def _screen(self, reply: Reply, game: str) -> Message:
        daily, calendar = await self._load(reply, game), await self._calendar(reply)
        today, next_try = calendar.day_of(self.now()), await self._next_try(reply, game)
        if daily.can_go_on(today):
            return daily_hand_message(daily, reply.texts)
        if daily.points and next_try:
            return await self._score(reply, daily)
        return terms_message(daily, today, daily.run_on(today, calendar), next_try, reply.texts)

    async def _score(self, reply: Reply, daily: Daily) -> Message:
        game, ranking = daily.game.name, None
        if server_id := reply.server_id:
            await self._enter(reply, daily)
            ranking = await self.db.read(
                daily_scores.ranking, server_id, game, daily.day, reply.user_id, LEADERS
            )
        return score_message(daily, reply.user_id, ranking, await self._next_try(reply, game), reply.texts)

    async def _enter(self, reply: Reply, daily: Daily) -> None:
        """The one score of the day counts in each server where its owner opens it."""
        if server_id := reply.server_id:
            await self.db.write(
                daily_scores.enter, server_id, daily.game.name, daily.day, reply.person, daily.score
            )

    async def _calendar(self, reply: Reply) -> Calendar:
        return await self.db.read(guilds.calendar, reply.server_id) if reply.server_id else Calendar()

    async def _next_try(self, reply: Reply, game: str) -> datetime | None:
        return await self.db.read(
            daily_tries.next_try, reply.user_id, game, await self._calendar(reply), self.now()
        )
