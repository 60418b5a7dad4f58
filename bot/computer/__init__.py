"""How computer players think. They see a seat's view and nothing else, and remember nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.computer.review.report import Review
from bot.games.game import Pack
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import View
from bot.i18n import Phrase


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"


class Habit(StrEnum):
    """One fault in a player who is otherwise hard."""

    CALLS_TOO_MUCH = "calls-too-much"
    BLUFFS_TOO_MUCH = "bluffs-too-much"
    FOLDS_TOO_MUCH = "folds-too-much"
    NEVER_BLUFFS = "never-bluffs"


@dataclass(frozen=True, slots=True)
class Advice:
    chance: float
    """The chance of winning if nobody else folds. A tie or a rematch counts as a share of a win."""
    move: Move | None
    """What the hard computer would do, drawn from `frequencies`. None when it is not this seat's turn."""
    why: Phrase
    frequencies: Mapping[Move, float]
    """How often it makes each move here, the most frequent first."""


def choose(view: View, level: Level | Habit, rng: Random) -> Move:
    """A legal move for the view's seat. It must be that seat's turn."""
    # Imported on first use, to keep NumPy out of the bot's start-up.
    from bot.computer import catalog, habits, levels

    if view.seat is None or not view.options:
        raise ValueError(f"seat {view.seat} has no move to make")
    if level == Level.EASY:
        return levels.easy(view, rng)
    model = catalog.model_of(view)
    chances = habits.frequencies_with(level, model) if isinstance(level, Habit) else levels.frequencies(model)
    return levels.draw(chances, rng)


def advise(view: View, rng: Random) -> Advice:
    from bot.computer import catalog, hints, levels

    if view.seat is None:
        raise ValueError("the public holds no cards to advise on")
    frequencies = levels.frequencies(catalog.model_of(view)) if view.options else {}
    move = levels.draw(frequencies, rng) if frequencies else None
    chance, why = hints.explain(view, move)
    return Advice(chance, move, why, frequencies)


def review_hand(setup: Setup, terms: Terms, steps: Iterable[Move | Pack], seat: int) -> Review:
    """Judge one seat's decisions in a finished hand, whose `steps` are its shuffles and moves in order.

    Raises `HandInPlay` if they do not end it, and a `Refusal` if the rules do not allow one of them.
    """
    from bot.computer.review import judging, turns

    return Review(
        tuple([judging.judge(view, move) for view, move in turns.turns_of(setup, terms, steps, seat)])
    )
