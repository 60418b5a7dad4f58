"""Dorijitgo-ttaeng: three of five cards must build a multiple of ten, and the other two are the hand."""

from collections.abc import Sequence
from itertools import combinations

from bot.games.seotda.cards import Hwatu


def months_left(months: Sequence[int]) -> tuple[int, int] | None:
    """The best two months that a build leaves, or None if no three build.

    A build is a multiple of ten, so whichever three build, the other two have the same kkeut. The only
    choice that matters is to leave a pair if possible, and the highest one.
    """
    total = sum(months)
    left = [two for two in combinations(months, 2) if (total - sum(two)) % 10 == 0]
    return max(left, key=lambda two: two[0] if two[0] == two[1] else 0, default=None)


def split(cards: Sequence[Hwatu]) -> tuple[tuple[Hwatu, ...], tuple[Hwatu, ...]] | None:
    """The three cards that build and the two of the hand, each in order of month."""
    ordered = sorted(cards, key=lambda card: card.month)
    months = months_left([card.month for card in ordered])
    for two in combinations(ordered, 2):
        if (two[0].month, two[1].month) == months:
            return tuple(card for card in ordered if card not in two), two
    return None
