"""CFR+: counterfactual regret minimisation over a betting tree, a whole layer and all hands at a time."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bot.computer.equity import Floats
from bot.computer.tree import Layer

Table = NDArray[np.float32]
"""A row for each step or position of a layer, and a column for each hand."""


class Solver:
    """`meetings[a, b]` is how often hand a is dealt against hand b, and `edges[a, b]` wins less losses."""

    def __init__(self, layers: list[Layer], meetings: Floats, edges: Floats) -> None:
        self._layers, self._hands = layers, len(meetings)
        self._meetings = (meetings.T / meetings.sum()).astype(np.float32)
        self._edges = (edges.T / meetings.sum()).astype(np.float32)
        self._regrets = [np.zeros((len(layer.steps), self._hands), np.float32) for layer in layers]
        self._played = [np.zeros_like(regrets) for regrets in self._regrets]
        self._current = list(map(as_chances, layers, self._regrets))
        self._iterations = 0

    def iterate(self) -> None:
        self._iterations += 1
        for player in (0, 1):
            self._improve(player)

    def strategy(self) -> list[Table]:
        """The chance of each step with each hand. It is the average of all iterations that converges."""
        return list(map(as_chances, self._layers, self._played))

    def _improve(self, player: int) -> None:
        later = np.zeros((0, self._hands), np.float32)
        for turn, reach in reversed(list(enumerate(self._rival_reaches(player)))):
            layer, mine = self._layers[turn], turn % 2 == player
            values = np.empty_like(reach)
            values[layer.onward] = later
            for chips, outcomes in (
                (-layer.forfeits if mine else layer.forfeits, self._meetings),
                (layer.wagers, self._edges),
            ):
                ends = np.flatnonzero(chips)
                values[ends] = reach[ends] @ outcomes * chips[ends, None].astype(np.float32)
            later = _totals(layer, values * self._current[turn] if mine else values)
            if mine:
                regrets = self._regrets[turn]
                regrets += values - later[layer.sources]
                self._current[turn] = as_chances(layer, np.maximum(regrets, 0, out=regrets))
            else:
                # Later iterations are better, so they count for more.
                self._played[turn] += reach * self._iterations**2

    def _rival_reaches(self, player: int) -> Iterator[Table]:
        """Layer by layer, the chance that the rival's own play allows each step."""
        reach: Table = np.ones((1, self._hands), np.float32)
        for turn, layer in enumerate(self._layers):
            reach = reach[layer.sources]
            if turn % 2 != player:
                reach *= self._current[turn]
            yield reach
            reach = reach[layer.onward]


def as_chances(layer: Layer, weights: Table) -> Table:
    """Scale the weights of each position's steps to add up to one, evenly if they are all nothing."""
    totals = _totals(layer, weights)
    if not totals.all():
        weights = weights + (totals == 0)[layer.sources]
        totals = _totals(layer, weights)
    chances: Table = weights / totals[layer.sources]
    return chances


def _totals(layer: Layer, table: Table) -> Table:
    padded = np.concatenate([table, np.zeros_like(table[:1])])
    totals: Table = padded[layer.choices].sum(axis=0)
    return totals
