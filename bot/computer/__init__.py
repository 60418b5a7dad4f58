"""How computer players think. They see a seat's view and nothing else, and remember nothing."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.games.moves import Move
from bot.games.view import View
from bot.i18n import Phrase


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Advice:
    chance: float
    """The chance of winning if nobody else folds. A tie or a rematch counts as a share of a win."""
    move: Move | None
    """What the hard computer would do. None when it is not this seat's turn."""
    why: Phrase


def choose(view: View, level: Level, rng: Random) -> Move:
    """A legal move for the view's seat. It must be that seat's turn."""
    # Imported on first use, to keep NumPy out of the bot's start-up.
    from bot.computer import levels

    if view.seat is None or not view.options:
        raise ValueError(f"seat {view.seat} has no move to make")
    return (levels.hard if level == Level.HARD else levels.easy)(view, rng)


def advise(view: View, rng: Random) -> Advice:
    from bot.computer import hints

    if view.seat is None:
        raise ValueError("the public holds no cards to advise on")
    move = choose(view, Level.HARD, rng) if view.options else None
    chance, why = hints.explain(view, move)
    return Advice(chance, move, why)
