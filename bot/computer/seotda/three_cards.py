"""3-card Seotda between two. A hand's class is how well it fares against the card that the other shows."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.computer.heads_up.classes import Classes, dealt_in_two_parts
from bot.computer.seotda.deck import deck_of
from bot.games.cards import Card
from bot.games.seotda import Rules

_CLASSES = 24
_SAMPLES = 60_000


class Strengths:
    def __init__(self, rules: Rules) -> None:
        self._deck = deck = deck_of(rules)
        # For each card shown, second card and kind of one's own: the wins over all third cards.
        by_kind = np.eye(deck.equity.size)[deck.of_three] * deck.distinct(3)[..., None]
        self._wins_with = by_kind.sum(axis=2) @ deck.equity.heads_up.T
        self._wins = self._wins_with.sum(axis=1) / 2

        # A fixed sample of deals. The rows are the first player's three cards, and then the second's.
        self._deals = np.random.RandomState(0).rand(_SAMPLES, rules.deck).argsort(axis=1)[:, :6].T
        shown, cards = self._deals[3], self._deals[:3]
        early, every_hand = np.zeros(deck.of_three.shape), np.array(np.nonzero(deck.distinct(3)))
        for card in range(rules.deck):
            hands = every_hand[:, (every_hand != card).all(axis=0)]
            np.add.at(
                early[card], (hands[0], hands[1]), self._final(np.array(card), hands) / (rules.deck - 3)
            )
        self._early: Ints = _borders(early[shown, cards[0], cards[1]]).searchsorted(early)
        self._borders = _borders(self._final(shown, cards))

    def class_of(self, shown: Card, cards: Sequence[Card]) -> int:
        theirs, *mine = [self._deck.indices[card] for card in (shown, *cards)]
        if len(mine) == 2:
            return int(self._early[theirs, mine[0], mine[1]])
        return int(self._borders.searchsorted(self._final(np.array(theirs), np.array(mine))))

    def classes(self, bonuses: Floats | None) -> Classes:
        """`bonuses` is by kind."""
        deck, mine, theirs = self._deck, self._deals[:3], self._deals[3:]
        own = self._borders.searchsorted(self._final(theirs[0], mine))
        other = self._borders.searchsorted(self._final(mine[0], theirs))
        kinds = deck.of_three[tuple(mine)], deck.of_three[tuple(theirs)]

        def average(by_kind: Floats, if_unseen: Floats | float) -> Floats:
            """Over the deals in which two classes meet, with each deal counted from both seats."""
            totals = _tally(own, other, by_kind[kinds]) + _tally(other, own, by_kind.T[kinds])
            deals = _tally(own, other) + _tally(other, own)
            return (totals + if_unseen) / (deals + 1)

        higher = (np.sign(np.arange(_CLASSES)[:, None] - np.arange(_CLASSES)) + 1) / 2
        draws = _tally(self._early[theirs[0], mine[0], mine[1]], own)
        by_class = None if bonuses is None else average(bonuses, 0)
        return dealt_in_two_parts(draws, average(deck.equity.heads_up, higher), by_class, None)

    def _final(self, shown: Ints, cards: Ints) -> Floats:
        """The chance of three cards against a shown one, less the hands that would need one of the three."""
        deck, kind, unseen = self._deck, self._deck.of_three[tuple(cards)], len(self._deck.indices) - 4
        wins: Floats = self._wins[shown, kind]
        for card, other in zip(cards, cards[[1, 2, 0]], strict=True):
            wins = wins - self._wins_with[shown, card, kind]
            wins = wins + deck.equity.heads_up[kind, deck.of_three[shown, card, other]]
        return wins / (unseen * (unseen - 1) / 2)


def _borders(strengths: Floats) -> Floats:
    """Classes are narrower among the strongest hands, which play for the largest pots."""
    borders: Floats = np.quantile(strengths, 1 - np.linspace(1, 0, _CLASSES + 1)[1:-1] ** 1.5)
    return borders - 1e-9


def _tally(rows: Ints, columns: Ints, weights: Floats | None = None) -> Floats:
    return np.bincount(rows * _CLASSES + columns, weights, _CLASSES**2).reshape(_CLASSES, -1).astype(float)


strengths_of = lru_cache(maxsize=8)(Strengths)
