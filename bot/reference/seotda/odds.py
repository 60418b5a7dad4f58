"""Counting Seotda's hands of two cards and of five."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from math import comb
from typing import Any

import numpy as np

from bot.games.outcome import Verdict
from bot.games.seotda import Rules, judge
from bot.games.seotda.cards import Hwatu, of_month
from bot.games.seotda.ranking import Pair, pair_of
from bot.reference.odds import EveryHand, HandCounts, Outcome

MONTHS = range(1, 11)


def hand_counts(rules: Rules) -> HandCounts[Pair]:
    """At a 3-card table, these are the counts for the two cards that are played."""
    return _counts(Rules(cards=5, deck=rules.deck) if rules.cards == 5 else rules)


def rematch_callers(verdict: Verdict, rules: Rules) -> tuple[int, ...]:
    """The hands that get a rematch or are offered one. A gusa that wins alone is not asked."""
    return tuple(place for place in verdict.rematch if rules.rematch == "auto" or verdict.winners != (place,))


def _duel(rules: Rules, *hands: Sequence[Hwatu]) -> Outcome:
    verdict = judge(hands, rules)
    return Outcome.REMATCH if rematch_callers(verdict, rules) else Outcome.of(verdict.winners)


@lru_cache(maxsize=32)
def _counts(rules: Rules) -> HandCounts[Pair]:
    if rules.cards == 5:
        return _ByMonths(rules)
    return EveryHand(rules.pack, 2, partial(pair_of, rules=rules), partial(_duel, rules))


class _ByMonths(HandCounts[Pair]):
    """Counts five-card hands by their months, since 40 cards make too many hands to list."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(_one_hand_per_months(rules), partial(pair_of, rules=rules), partial(_duel, rules))
        self._per_month = rules.deck // len(MONTHS)
        # A hand is a row that says how many cards of each month it holds.
        self._held = {kind: np.array([*map(_month_counts, hands)]) for kind, hands in self.examples.items()}
        sizes = range(self._per_month + 1)
        self._choose = np.array([[comb(cards, taken) for taken in sizes] for cards in sizes])

    def count(self, kinds: Iterable[Pair]) -> int:
        return sum(int(self._choose[self._per_month, self._held[kind]].prod(axis=1).sum()) for kind in kinds)

    def deals(self, kind: Pair, other: Pair) -> int:
        mine, theirs = self._held[kind][:, None], self._held[other][None]
        ways = self._choose[self._per_month, mine] * self._choose[self._per_month - mine, theirs]
        return int(ways.prod(axis=2).sum())


def _month_counts(cards: Any) -> list[int]:
    months = [card.month for card in cards]
    return [months.count(month) for month in MONTHS]


def _one_hand_per_months(rules: Rules) -> Iterator[tuple[Hwatu, ...]]:
    cards = {month: of_month(month, rules.pack) for month in MONTHS}
    for months in combinations_with_replacement(MONTHS, 5):
        hand = tuple(card for month in dict.fromkeys(months) for card in cards[month][: months.count(month)])
        if len(hand) == 5:
            yield hand
