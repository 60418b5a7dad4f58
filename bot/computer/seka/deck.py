"""Lookup tables of every hand in a Seka deck."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.computer.equity import Equity, Floats, Ints
from bot.games.cards import Card
from bot.games.seka import Rules, score
from bot.games.seka.scoring import TOP_SCORE

EQUITY = Equity(range(TOP_SCORE + 1))


class Deck:
    def __init__(self, rules: Rules) -> None:
        self._indices: dict[Card, int] = {card: place for place, card in enumerate(rules.pack)}
        self.hands: Ints = np.array(list(combinations(range(len(rules.pack)), 3)))
        self.scores: Ints = np.array([score(cards, rules) for cards in combinations(rules.pack, 3)])
        self.strengths = EQUITY.strengths(np.bincount(self.scores, minlength=EQUITY.size).astype(float))
        self._masks = (np.int64(1) << self.hands).sum(axis=1)

    def number_of(self, cards: Iterable[Card]) -> int:
        """The place of three cards in `hands`."""
        return int(np.argmax(self._masks == self._mask(cards)))

    def scores_without(self, cards: Iterable[Card]) -> Ints:
        scores: Ints = self.scores[self._masks & self._mask(cards) == 0]
        return scores

    def rivals(self, classes: Ints) -> Floats:
        """For each hand, how many hands of each class the other cards make, by inclusion and exclusion."""
        own = np.eye(classes.max() + 1)[classes]
        with_one = np.zeros((len(self._indices), own.shape[1]))
        with_two = np.zeros((len(self._indices), *with_one.shape))
        pairs = list(combinations(self.hands.T, 2))
        for cards in self.hands.T:
            np.add.at(with_one, (cards, classes), 1)
        for pair in pairs:
            np.add.at(with_two, (*pair, classes), 1)
        rivals: Floats = own.sum(axis=0) - with_one[self.hands].sum(axis=1) - own
        return rivals + sum(with_two[pair] for pair in pairs)

    def _mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self._indices[card] for card in cards)


@lru_cache(maxsize=64)
def scoring_rules(rules: Rules) -> Rules:
    """The rules without those that only change the betting."""
    return Rules(deck=rules.deck, jokers=rules.jokers, sixes=rules.sixes, sevens=rules.sevens)


deck_of = lru_cache(maxsize=16)(Deck)
