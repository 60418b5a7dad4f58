"""Lookup tables of every hand in a hwatu deck."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.computer.equity import Equity, Ints
from bot.games.cards import Card
from bot.games.seotda import Rules
from bot.games.seotda.ranking import SAMPAL, Pair, pair_of


class Deck:
    """Arrays indexed by card. A kind is a plain rank with its power, if any."""

    def __init__(self, rules: Rules) -> None:
        pack, ranks = rules.pack, range(SAMPAL + 1)
        self.indices: dict[Card, int] = {card: place for place, card in enumerate(pack)}
        two_indices = list(combinations(range(len(pack)), 2))
        pairs = [pair_of((pack[first], pack[second]), rules) for first, second in two_indices]
        kinds = dict(sorted({(pair.rank, pair.special or ""): pair for pair in pairs}.items()))
        self.equity = Equity(
            [pair.rank for pair in kinds.values()],
            [[pair.catches(rank) for rank in ranks] for pair in kinds.values()],
            [[_replays(pair, rank, rules) for rank in ranks] for pair in kinds.values()],
        )
        numbers = [list(kinds).index((pair.rank, pair.special or "")) for pair in pairs]
        self.strengths = self.equity.strengths(np.bincount(numbers).astype(float))
        first, second = np.array(two_indices).T
        self.of_two: Ints = np.zeros((len(pack),) * 2, np.intp)
        self.of_two[first, second] = self.of_two[second, first] = numbers

        two = self.of_two
        choices = np.stack(np.broadcast_arrays(two[:, :, None], two[:, None, :], two[None, :, :]))
        self.of_three: Ints = np.take_along_axis(choices, self.strengths[choices].argmax(0)[None], 0)[0]
        one, other, third = np.indices(self.of_three.shape)
        dealable = (one != other) & (one != third) & (other != third)
        self.strengths_of_three = self.equity.strengths(
            np.bincount(self.of_three[dealable], minlength=len(kinds)).astype(float)
        )
        self.potential = (self.strengths_of_three[self.of_three] * dealable).sum(axis=2) / (len(pack) - 2)
        """The strength that two cards can expect once they have a third."""

    def kind(self, cards: Sequence[Card]) -> int:
        first, second = cards
        return int(self.of_two[self.indices[first], self.indices[second]])


def _replays(pair: Pair, best: int, rules: Rules) -> bool:
    """A gusa that is itself the best hand keeps the pot, unless rematches are automatic."""
    return pair.may_replay(best, rules) and (best > pair.rank or rules.rematch == "auto")


deck_of = lru_cache(maxsize=16)(Deck)
