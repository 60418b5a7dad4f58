"""How often a hand is dealt and how often it wins, found by counting every hand and asking the engine."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from enum import StrEnum
from itertools import combinations
from typing import Any, Generic, TypeVar

import numpy as np

from bot.i18n import Phrase, phrase
from bot.reference.topic import Cards

Kind = TypeVar("Kind", bound=Hashable)


class Outcome(StrEnum):
    WIN = "win"
    TIE = "tie"
    LOSS = "loss"
    REMATCH = "rematch"

    @classmethod
    def of(cls, winners: tuple[int, ...]) -> "Outcome":
        """The outcome for the first of two hands."""
        return cls.TIE if len(winners) > 1 else cls.WIN if winners == (0,) else cls.LOSS


class HandCounts(ABC, Generic[Kind]):
    """The hands of a deck, sorted into kinds. All hands of one kind must do equally well at a showdown."""

    def __init__(
        self, hands: Iterable[Cards], kind_of: Callable[[Any], Kind], duel: Callable[[Any, Any], Outcome]
    ) -> None:
        self.examples: dict[Kind, list[Cards]] = {}
        for cards in hands:
            self.examples.setdefault(kind_of(cards), []).append(cards)
        self._duel = duel

    @abstractmethod
    def count(self, kinds: Iterable[Kind]) -> int:
        """How many hands are of these kinds."""

    @abstractmethod
    def deals(self, kind: Kind, other: Kind) -> int:
        """The number of ways to deal one hand of each kind from the same deck."""

    @property
    def total(self) -> int:
        return self.count(self.examples)

    def share(self, kinds: Iterable[Kind]) -> Phrase:
        return percent(self.count(kinds), self.total)

    def outcome(self, kind: Kind, other: Kind) -> Outcome:
        return self._duel(self.examples[kind][0], self.examples[other][-1])

    def heads_up(self, kinds: Collection[Kind]) -> Counter[Outcome]:
        """The outcomes of every deal of such a hand to one player and any hand to another."""
        outcomes: Counter[Outcome] = Counter()
        for kind in kinds:
            for other in self.examples:
                outcomes[self.outcome(kind, other)] += self.deals(kind, other)
        return outcomes

    def odds(self, kinds: Collection[Kind]) -> list[Phrase]:
        count, outcomes = self.count(kinds), self.heads_up(kinds)
        shares = tuple(
            phrase("odds-outcome", outcome=outcome, share=percent(outcomes[outcome], outcomes.total()))
            for outcome in Outcome
            if outcomes[outcome]
        )
        return [
            phrase("odds-dealt", count=count, total=self.total, share=self.share(kinds)),
            phrase("odds-heads-up", outcomes=shares),
        ]


class EveryHand(HandCounts[Kind]):
    """Counts by listing every hand."""

    def __init__(
        self, deck: Cards, size: int, kind_of: Callable[[Any], Kind], duel: Callable[[Any, Any], Outcome]
    ) -> None:
        super().__init__(combinations(deck, size), kind_of, duel)
        # A hand has a bit for each card, so two hands can be dealt together if they have no bit in common.
        bits = {card: 1 << index for index, card in enumerate(deck)}
        self._bits = {
            kind: np.array([sum(bits[card] for card in cards) for cards in hands], dtype=np.int64)
            for kind, hands in self.examples.items()
        }

    def count(self, kinds: Iterable[Kind]) -> int:
        return sum(len(self.examples[kind]) for kind in kinds)

    def deals(self, kind: Kind, other: Kind) -> int:
        return int(np.count_nonzero(self._bits[kind][:, None] & self._bits[other] == 0))


def percent(count: int, total: int) -> Phrase:
    share = 100 * count / total
    # A second decimal stops a rare event from showing as 0%, and a nearly certain one as 100%.
    return phrase("odds-percent", percent=round(share, 1 if 1 <= share <= 99 else 2))
