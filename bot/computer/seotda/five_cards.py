"""The hands of 5-card Seotda. Only months count, so hands are counted by month, not listed by card."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from bot.computer.equity import Equity, Floats, Ints
from bot.computer.game_model import Holdings
from bot.games.seotda.cards import Hwatu
from bot.games.seotda.ranking import HWANG, JANGTTAENG, five_card_rank

RANKS = range(HWANG, JANGTTAENG + 1)
"""The rank of each kind of hand."""
EQUITY = Equity(range(len(RANKS)))

_MONTHS = range(1, 11)
_COMBINATIONS = np.array([[comb(cards, drawn) for drawn in range(6)] for cards in range(5)])


def holdings(cards: Iterable[Hwatu], pack: tuple[Hwatu, ...]) -> Holdings:
    """The hands that can be drawn from `cards`, which are some of `pack`."""
    counts = _counts(cards)
    kinds = np.flatnonzero(counts)
    return Holdings(kinds, counts[kinds], (_strengths(pack)[kinds],))


@cache
def deals(per_month: int) -> Floats:
    """How many ways there are to deal one kind against another, from a deck with so many of each month."""
    drawn, kinds = _all_hands()
    possible = drawn.max(axis=1) <= per_month
    drawn, by_kind = drawn[possible], np.eye(len(RANKS))[kinds[possible]]
    total = np.zeros((len(RANKS),) * 2)
    # For each month, and each number of its cards in one hand, the ways to draw every other hand's.
    ways_left = _COMBINATIONS[per_month::-1][:, drawn].transpose(2, 0, 1).astype(np.float32)
    for hands in np.array_split(np.arange(len(drawn)), 20):
        ways = ways_left[np.arange(len(_MONTHS)), drawn[hands]].prod(axis=1)
        own_ways = _COMBINATIONS[per_month, drawn[hands]].prod(axis=1)
        total += (by_kind[hands].T * own_ways) @ ways @ by_kind
    return total


def _counts(cards: Iterable[Hwatu]) -> Floats:
    """How many hands of each kind can be drawn from these cards."""
    available, (drawn, kinds) = Counter(card.month for card in cards), _all_hands()
    ways = _COMBINATIONS[[available[month] for month in _MONTHS], drawn].prod(axis=1)
    return np.bincount(kinds, ways, len(RANKS)).astype(float)


@cache
def _strengths(pack: tuple[Hwatu, ...]) -> Floats:
    return EQUITY.strengths(_counts(pack))


@cache
def _all_hands() -> tuple[Ints, Ints]:
    """For every choice of five months, how many cards it takes of each month, and its kind."""
    hands = list(combinations_with_replacement(_MONTHS, 5))
    drawn = np.array([[months.count(month) for month in _MONTHS] for months in hands])
    return drawn, np.array([RANKS.index(five_card_rank(months)) for months in hands])
