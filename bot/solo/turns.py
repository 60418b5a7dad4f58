"""Taking a hand from one decision of the person's to the next, and reviewing it."""

from collections.abc import Callable
from random import Random

from bot import computer
from bot.computer.review.report import Review
from bot.games.game import deal_as_needed
from bot.games.moves import Move
from bot.games.view import View, view_of
from bot.solo.worker import in_thread
from bot.state.solo import YOU, SoloHand
from bot.table.reviewer import Reviewer

Opponent = Callable[[View], Move]
"""Chooses for whichever computer's view it is given."""


def computer_at(level: computer.Level | computer.Habit, rng: Random) -> Opponent:
    return lambda view: computer.choose(view, level, rng)


def play_on(solo: SoloHand, opponent: Opponent, rng: Random) -> SoloHand:
    """Shuffle and let the computers move, until it is the person's turn or the hand is over.

    Computers take time to think, so call it through `bot.solo.worker.in_thread`.
    """
    hand = solo.hand
    while True:
        hand, shuffles = deal_as_needed(hand, rng)
        solo = solo.then(*shuffles)
        if hand.result or YOU in hand.pending:
            return solo
        move = opponent(view_of(hand, next(iter(hand.pending))))
        hand, solo = hand.play(move), solo.then(move)


async def hint_for(solo: SoloHand, rng: Random) -> computer.Advice:
    return await in_thread(lambda: computer.advise(solo.view, rng))


async def review_of(solo: SoloHand, user_id: int, reviewer: Reviewer) -> Review:
    return await reviewer.review(user_id, solo.setup, solo.terms, solo.steps, YOU, keep=False)
