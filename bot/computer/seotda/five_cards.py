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
