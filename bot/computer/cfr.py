"""CFR+ (counterfactual regret minimisation) on a betting tree, vectorised over each layer and all hands."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bot.computer.equity import Floats
from bot.computer.tree import Layer

Matrix = NDArray[np.float32]
"""A row for each step or position of a layer, and a column for each hand."""


class Solver:
    """`matchups[a, b]` counts the deals of hand a against hand b; `outcomes[a, b]` is wins minus losses."""

    def __init__(self, layers: list[Layer], matchups: Floats, outcomes: Floats) -> None:
        self._layers, self._hands = layers, len(matchups)
        self._matchups = (matchups.T / matchups.sum()).astype(np.float32)
        self._outcomes = (outcomes.T / matchups.sum()).astype(np.float32)
        self._regrets = [np.zeros((len(layer.steps), self._hands), np.float32) for layer in layers]
        self._strategy_sums = [np.zeros_like(regrets) for regrets in self._regrets]
        self._current = list(map(normalise, layers, self._regrets))
        self._iterations = 0

    def iterate(self) -> None:
        self._iterations += 1
        for player in (0, 1):
            self._improve(player)

    def strategy(self) -> list[Matrix]:
        """The chance of each step with each hand. Only this average over the iterations converges."""
        return list(map(normalise, self._layers, self._strategy_sums))

    def _improve(self, player: int) -> None:
        later = np.zeros((0, self._hands), np.float32)
        for turn, reach in reversed(list(enumerate(self._opponent_reaches(player)))):
            layer, mine = self._layers[turn], turn % 2 == player
            values = np.empty_like(reach)
            values[layer.onward] = later
            for chips, payoffs in (
                (-layer.fold_losses if mine else layer.fold_losses, self._matchups),
                (layer.showdown_stakes, self._outcomes),
            ):
                ends = np.flatnonzero(chips)
                values[ends] = reach[ends] @ payoffs * chips[ends, None].astype(np.float32)
            later = _totals(layer, values * self._current[turn] if mine else values)
            if mine:
                regrets = self._regrets[turn]
                regrets += values - later[layer.sources]
                self._current[turn] = normalise(layer, np.maximum(regrets, 0, out=regrets))
            else:
                # Later iterations are better, so they count for more.
                self._strategy_sums[turn] += reach * self._iterations**2

    def _opponent_reaches(self, player: int) -> Iterator[Matrix]:
        """Layer by layer, the reach probability of each step, counting only the opponent's choices."""
        reach: Matrix = np.ones((1, self._hands), np.float32)
        for turn, layer in enumerate(self._layers):
            reach = reach[layer.sources]
            if turn % 2 != player:
                reach *= self._current[turn]
            yield reach
            reach = reach[layer.onward]


def normalise(layer: Layer, weights: Matrix) -> Matrix:
    """Scale the weights of each position's steps to add up to one, evenly if they are all zero."""
    totals = _totals(layer, weights)
    if not totals.all():
        weights = weights + (totals == 0)[layer.sources]
        totals = _totals(layer, weights)
    chances: Matrix = weights / totals[layer.sources]
    return chances


def _totals(layer: Layer, table: Matrix) -> Matrix:
    padded = np.concatenate([table, np.zeros_like(table[:1])])
    totals: Matrix = padded[layer.choices].sum(axis=0)
    return totals
