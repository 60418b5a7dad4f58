"""How often a hand is dealt and how it fares, by counting every hand and asking the engine."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from enum import StrEnum
from itertools import combinations
from typing import Any, Generic, TypeVar

import numpy as np

from bot.games.cards import Card
from bot.i18n import Phrase, phrase
from bot.reference.book import Cards

Kind = TypeVar("Kind", bound=Hashable)


class Outcome(StrEnum):
    WIN = "win"
    TIE = "tie"
    LOSS = "loss"
    REMATCH = "rematch"

    @classmethod
    def of(cls, winners: tuple[int, ...]) -> "Outcome":
        """For the first of two hands."""
        return cls.TIE if len(winners) > 1 else cls.WIN if winners == (0,) else cls.LOSS


class Census(Generic[Kind]):
    """Every hand of a pack, sorted into kinds. Hands of one kind must fare alike at a showdown."""

    def __init__(
        self,
        pack: Sequence[Card],
        size: int,
        kind_of: Callable[[Any], Kind],
        duel: Callable[[Any, Any], Outcome],
    ) -> None:
        self.hands: dict[Kind, list[Cards]] = {}
        for cards in combinations(pack, size):
            self.hands.setdefault(kind_of(cards), []).append(cards)
        self.total = self.count(self.hands)
        self._duel = duel
        # A hand is a bit for each card, so two hands can meet when they have no bit in common.
        bits = {card: 1 << place for place, card in enumerate(pack)}
        self._bits = {
            kind: np.array([sum(bits[card] for card in cards) for cards in hands], dtype=np.int64)
            for kind, hands in self.hands.items()
        }

    def count(self, kinds: Iterable[Kind]) -> int:
        return sum(len(self.hands[kind]) for kind in kinds)

    def share(self, kinds: Iterable[Kind]) -> Phrase:
        return percent(self.count(kinds), self.total)

    def outcome(self, kind: Kind, other: Kind) -> Outcome:
        return self._duel(self.hands[kind][0], self.hands[other][-1])

    def meetings(self, kind: Kind, other: Kind) -> int:
        """The ways to deal one hand of each kind from the same pack."""
        return int(np.count_nonzero(self._bits[kind][:, None] & self._bits[other] == 0))

    def heads_up(self, kinds: Collection[Kind]) -> Counter[Outcome]:
        """Over every deal of such a hand to one player, and of any hand to another."""
        outcomes: Counter[Outcome] = Counter()
        for kind in kinds:
            for other in self.hands:
                outcomes[self.outcome(kind, other)] += self.meetings(kind, other)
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


def percent(count: int, total: int) -> Phrase:
    share = 100 * count / total
    # A second decimal keeps what is rare from reading as 0%, and what is nearly sure as 100%.
    return phrase("odds-percent", percent=round(share, 1 if 1 <= share <= 99 else 2))
