"""What a review says, as data. Prices and pots are in chips, and costs in stakes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.games.moves import Move, Option
from bot.games.outcome import Holding

_SMALL_COST = 0.25


class HandInPlay(ValueError):
    """A review would be a hint, at a table that may allow none."""


class Figure(NamedTuple):
    value: float
    is_exact: bool
    """Whether it is counted against an opponent who plays a shipped solution. If not, it is an estimate."""


@dataclass(frozen=True, slots=True)
class Decision:
    phase: str
    holding: Holding | None
    """The player's cards at the time. None before they were dealt."""
    options: tuple[Option, ...]
    move: Move
    pot: int
    """As much of it as the player could win."""
    price: int
    """What the cheapest way to stay in cost."""
    chance: Figure
    """Of winning if nobody else folds. A tie or a rematch counts as a share of a win."""
    frequencies: dict[Move, float]
    """How often the hard computer makes each move here, the most frequent first."""
    is_solved: bool
    """Whether those frequencies are a shipped solution's, for this very position."""
    cost: Figure | None
    """What the move gave up beside the computer's play. None if the decision is not judged."""
    worst_cost: float
    """What the worst of folding, staying in and the usual bets would have given up."""
    is_mistake: bool
    """Set only when that is sure."""

    @property
    def option(self) -> Option:
        return next(option for option in self.options if option.action == self.move.action)

    @property
    def paid(self) -> int:
        return self.option.cost_of(self.move.amount)


class Verdict(StrEnum):
    MISTAKE = "mistake"
    DOUBTFUL = "doubtful"
    """A move seems to have cost something, but that is not sure."""
    WELL_PLAYED = "well-played"
    NOTHING_TO_JUDGE = "nothing-to-judge"


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]

    @property
    def cost(self) -> Figure:
        """Of all the decisions that are judged."""
        costs = [decision.cost for decision in self.decisions if decision.cost]
        return Figure(sum(cost.value for cost in costs), all(cost.is_exact for cost in costs))

    @property
    def headline(self) -> Decision | None:
        """What the opening sentence is about: the dearest mistake, or else the dearest doubtful move."""
        dear = [
            (decision.is_mistake, decision.cost.value, -place)
            for place, decision in enumerate(self.decisions)
            if decision.cost and (decision.is_mistake or decision.cost.value >= _SMALL_COST)
        ]
        return self.decisions[-max(dear)[2]] if dear else None

    @property
    def verdict(self) -> Verdict:
        if headline := self.headline:
            return Verdict.MISTAKE if headline.is_mistake else Verdict.DOUBTFUL
        is_judged = any(decision.cost for decision in self.decisions)
        return Verdict.WELL_PLAYED if is_judged else Verdict.NOTHING_TO_JUDGE
