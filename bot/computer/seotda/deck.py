"""Lookup tables of every hand in a hwatu deck."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from bot.computer.equity import Equity, Floats, Ints
from bot.games.cards import Card
from bot.games.seotda import Rules
from bot.games.seotda.bonus import percent_for
from bot.games.seotda.ranking import SAMPAL, Pair, pair_of


class Deck:
    """Arrays indexed by card. A kind is a plain rank with its power, if any."""

    def __init__(self, rules: Rules) -> None:
        pack, ranks = rules.pack, range(SAMPAL + 1)
        self.indices: dict[Card, int] = {card: place for place, card in enumerate(pack)}
        two_indices = list(combinations(range(len(pack)), 2))
        pairs = [pair_of((pack[first], pack[second]), rules) for first, second in two_indices]
        kinds = dict(sorted({(pair.rank, pair.special or ""): pair for pair in pairs}.items()))
        self.ranks = [pair.rank for pair in kinds.values()]
        replays = [[_replays(pair, rank, rules) for rank in ranks] for pair in kinds.values()]
        self.equity = Equity(
            self.ranks,
            [[pair.catches(rank) for rank in ranks] for pair in kinds.values()],
            replays,
        )
        asks = np.take_along_axis(np.array(replays), np.maximum.outer(self.ranks, self.ranks), axis=1)
        self.rematches: Floats = (asks | asks.T).astype(float)
        """1 for two kinds that play again when they meet."""
        numbers = [list(kinds).index((pair.rank, pair.special or "")) for pair in pairs]
        self.strengths = self.equity.strengths(np.bincount(numbers).astype(float))
        first, second = np.array(two_indices).T
        self.of_two: Ints = np.zeros((len(pack),) * 2, np.intp)
        self.of_two[first, second] = self.of_two[second, first] = numbers

    @cached_property
    def of_three(self) -> Ints:
        """The kind of the strongest two among three cards."""
        two = self.of_two
        choices = np.stack(np.broadcast_arrays(two[:, :, None], two[:, None, :], two[None, :, :]))
        best: Ints = np.take_along_axis(choices, self.strengths[choices].argmax(0)[None], 0)[0]
        return best

    @cached_property
    def strengths_of_three(self) -> Floats:
        counts = np.bincount(self.of_three[self.distinct(3)], minlength=self.equity.size)
        return self.equity.strengths(counts.astype(float))

    @cached_property
    def potential_of_two(self) -> Floats:
        """The strength that two cards can expect once they have a third."""
        total: Floats = (self.strengths_of_three[self.of_three] * self.distinct(3)).sum(axis=2)
        return total / (len(self.indices) - 2)

    @cached_property
    def potential_of_one(self) -> Floats:
        """For each card, the share of cards that can expect less than it once they have a second."""
        expected = (self.strengths[self.of_two] * self.distinct(2)).sum(axis=1).round(9)
        below: Floats = (np.sign(expected[:, None] - expected).mean(axis=1) + 1) / 2
        return below

    def kind(self, cards: Sequence[Card]) -> int:
        first, second = cards
        return int(self.of_two[self.indices[first], self.indices[second]])

    def distinct(self, cards: int) -> NDArray[np.bool_]:
        """Which entries of an array indexed by so many cards have no card twice."""
        indices = np.indices((len(self.indices),) * cards)
        return np.array(np.all([one != other for one, other in combinations(indices, 2)], axis=0))


def _replays(pair: Pair, best: int, rules: Rules) -> bool:
    """A gusa that is itself the best hand keeps the pot, unless rematches are automatic."""
    return pair.may_replay(best, rules) and (best > pair.rank or rules.rematch == "auto")


def ttaeng_bonuses(ranks: Sequence[int], equity: Equity) -> Floats:
    """For two kinds, the share of its bets that the second pays on top when it loses to the first."""
    shares = np.array([percent_for(rank) / 100 for rank in ranks])
    bonuses: Floats = np.outer(shares, shares == 0) * (equity.heads_up > 0.5)
    return bonuses


@lru_cache(maxsize=64)
def card_rules(rules: Rules) -> Rules:
    """Only the rules that say what two cards are worth, so that more tables share a deck."""
    names = ("deck", "specials", "amhaengeosa", "meong_ceiling", "rematch")
    return Rules(**{name: getattr(rules, name) for name in names})


deck_of = lru_cache(maxsize=16)(Deck)
