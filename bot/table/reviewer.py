"""Reviewing finished hands away from the event loop, and sharing that work fairly among members."""

import asyncio
from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor

from cachetools import TTLCache

from bot.computer.review.report import Decision, HandInPlay, Review
from bot.computer.review.turns import turns_of
from bot.games.game import Pack
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import View
from bot.i18n import Refusal

MOST_WAITING = 100
_KEPT_DECISIONS, _KEPT_SECONDS = 5000, 900

# Not the computers' thread, where their moves would queue behind reviews.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="review")


class Reviewer:
    """A member has one review at a time, and reviews take turns by the decision, however long a hand is."""

    def __init__(self) -> None:
        self._waiting: set[int] = set()
        # So that turning a page costs nothing.
        self._kept: TTLCache[Hashable, Review] = TTLCache(
            _KEPT_DECISIONS, _KEPT_SECONDS, getsizeof=lambda review: len(review.decisions) + 1
        )

    async def review(
        self,
        user_id: int,
        setup: Setup,
        terms: Terms,
        steps: Iterable[Move | Pack],
        seat: int,
        keep: bool = True,
    ) -> Review:
        """What `bot.computer.review_hand` returns, for the member who asks. A hand in play is refused.

        Without `keep`, nothing of it stays in memory.
        """
        hand = setup, terms, tuple(steps), seat
        if kept := self._kept.get(hand):
            return kept
        if user_id in self._waiting:
            raise Refusal("review-one-at-a-time")
        if len(self._waiting) >= MOST_WAITING:
            raise Refusal("review-busy")
        self._waiting.add(user_id)
        run = asyncio.get_running_loop().run_in_executor
        try:
            turns = await run(_WORKER, turns_of, *hand)
            review = Review(tuple([await run(_WORKER, _judge, *turn) for turn in turns]))
        except HandInPlay:
            raise Refusal("review-in-play") from None
        finally:
            self._waiting.remove(user_id)
        if keep and len(review.decisions) < _KEPT_DECISIONS:
            self._kept[hand] = review
        return review


def _judge(view: View, move: Move) -> Decision:
    # Imported on first use, to keep NumPy out of the bot's start-up.
    from bot.computer.review.judging import judge

    return judge(view, move)
