"""Playing a hand again for a review. Only its reader's views leave here, so no hidden card can count."""

from collections.abc import Iterable

from bot.computer.review.report import HandInPlay
from bot.games.game import Pack
from bot.games.moves import LEAVE, TIME_OUT, Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import View, view_of


def turns_of(setup: Setup, terms: Terms, steps: Iterable[Move | Pack], seat: int) -> list[tuple[View, Move]]:
    """Each move that the seat chose, with what it saw. Leaving and running out of time are not choices."""
    if seat not in range(len(terms.stacks)):
        raise ValueError(f"seat {seat} was not dealt in")
    hand, turns = setup.game.hand(setup.rules, terms), []
    for step in steps:
        if not isinstance(step, Move):
            hand = hand.deal(step)
            continue
        if step.seat == seat and step.action not in (LEAVE, TIME_OUT) and not hand.result:
            turns.append((view_of(hand, seat), step))
        hand = hand.play(step)
    if not hand.result:
        raise HandInPlay(f"the hand is still at {hand.phase}")
    return turns
