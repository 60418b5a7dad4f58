"""Discounted CFR+ (counterfactual regret minimisation), vectorised over each layer and all classes."""

from collections.abc import Iterator

import numpy as np

from bot.computer.equity import Ints
from bot.computer.heads_up.classes import Classes, Matrix
from bot.computer.heads_up.payoffs import Payoffs
from bot.computer.heads_up.tree import Layer

_UNREACHED_WEIGHT = 1e-6
"""Gives the average a sensible move where the solution never goes, for a person who does and asks."""


class Solver:
    """Its tables have a row for each step of a layer, and a column for each class."""

    def __init__(self, layers: list[Layer], classes: Classes, payoffs: list[Payoffs]) -> None:
        self._layers, self._classes, self._payoffs = layers, classes, payoffs
        self._choices = list(map(_choices, layers))
        self._regrets = [np.zeros((len(layer.steps), len(classes.prior)), np.float32) for layer in layers]
        self._strategy_sums = [np.zeros_like(regrets) for regrets in self._regrets]
        self._current = [self._normalise(turn, regrets) for turn, regrets in enumerate(self._regrets)]
        self._iterations = 0

    def iterate(self) -> None:
        self._iterations += 1
        for player in (0, 1):
            self._walk(player, self._current, learn=True)

    def strategy(self) -> list[Matrix]:
        """The chance of each step with each class. Only this average over the iterations converges."""
        return [self._normalise(turn, sums) for turn, sums in enumerate(self._strategy_sums)]

    def value(self) -> float:
        """What the opener wins when both play the average strategy."""
        return float(self._walk(0, self.strategy(), learn=False)[0] @ self._classes.prior)

    def _walk(self, player: int, strategy: list[Matrix], learn: bool) -> Matrix:
        later, draw = np.zeros((0, len(self._classes.prior)), np.float32), self._classes.draw
        discount = 1 / (1 + self._iterations**-1.5)
        for turn, reach in reversed(list(enumerate(self._opponent_reaches(player, strategy, learn)))):
            layer, mine = self._layers[turn], turn % 2 == player
            values = self._payoffs[turn].values(player, reach)
            values[layer.onward] = later
            if draw is not None and len(layer.draws):
                values[layer.draws] = values[layer.draws] @ draw.T
            later = self._totals(turn, values * strategy[turn] if mine else values)
            if mine and learn:
                regrets = self._regrets[turn]
                regrets *= discount
                regrets += values - later[layer.sources]
                strategy[turn] = self._normalise(turn, np.maximum(regrets, 0, out=regrets))
        return later

    def _opponent_reaches(self, player: int, strategy: list[Matrix], learn: bool) -> Iterator[Matrix]:
        """Layer by layer, the chance of each step and class, counting only the opponent's choices."""
        reach, draw = self._classes.prior[None], self._classes.draw
        for turn, layer in enumerate(self._layers):
            reach = reach[layer.sources]
            if turn % 2 != player:
                if learn:
                    # Later iterations are better, so they count for more.
                    weights = (reach + _UNREACHED_WEIGHT / reach.shape[1]) * float(self._iterations) ** 3
                    self._strategy_sums[turn] += weights * strategy[turn]
                reach *= strategy[turn]
            if draw is not None and len(layer.draws):
                reach[layer.draws] = reach[layer.draws] @ draw
            yield reach
            reach = reach[layer.onward]

    def _normalise(self, turn: int, weights: Matrix) -> Matrix:
        """Scale the weights of each position's steps to add up to one, evenly if they are all zero."""
        weights = weights + np.float32(1e-15)
        chances: Matrix = weights / self._totals(turn, weights)[self._layers[turn].sources]
        return chances

    def _totals(self, turn: int, table: Matrix) -> Matrix:
        # Several times faster than `np.add.reduceat`.
        padded = np.concatenate([table, np.zeros_like(table[:1])])
        totals: Matrix = padded[self._choices[turn]].sum(axis=0)
        return totals


def _choices(layer: Layer) -> Ints:
    """For each position, a column of its steps, padded with a number one past the last."""
    counts = np.diff(layer.starts)
    slots = np.arange(counts.max())[:, None]
    return np.where(slots < counts, layer.starts[:-1] + slots, len(layer.steps))
