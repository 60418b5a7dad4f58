"""Solutions: shipped for the classic games, and worked out when first needed for any other table."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import log
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bot.computer.equity import Floats
from bot.computer.heads_up.cfr import Solver
from bot.computer.heads_up.classes import Classes, Matrix
from bot.computer.heads_up.payoffs import Payoffs
from bot.computer.heads_up.tree import Layer, build_tree
from bot.computer.heads_up.variant import Variant
from bot.games.state import Terms

FOLDER = Path(__file__).parent
SHIPPED_DEPTHS = (*range(1, 13), 14, 19, 26, 36, 49)
"""The stakes that each player has left after an ante of one."""

_DEPTHS = (*SHIPPED_DEPTHS, 70, 99, 199, 400, 999)
_ANTES = (0.25, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8.5, 10, 12, 15, 20, 30, 45, 100, 300)
_STAKE = 100
_QUICK_ITERATIONS = 150
_RARE = 0.004


class Table(NamedTuple):
    variant: Variant
    ante: float
    """In a replay, half of the pot that it is played for."""
    depth: float

    @classmethod
    def nearest(cls, variant: Variant, ante: float, depth: float) -> "Table":
        """Similar tables share a solution, so that few are ever worked out."""
        return cls(variant, _nearest(ante, _ANTES), _nearest(depth, _DEPTHS))

    @property
    def is_shipped(self) -> bool:
        return self.variant.is_classic and self.ante == 1 and self.depth in SHIPPED_DEPTHS

    def tree(self) -> list[Layer]:
        stack = round((self.ante + self.depth) * _STAKE)
        return build_tree(
            self.variant, Terms((stack, stack), _STAKE, round(self.ante * _STAKE)), self.is_shipped
        )


class Solution(NamedTuple):
    layers: list[Layer]
    classes: Classes
    chances: list[Matrix]
    """For each layer, the chance of each step with each class."""
    edges: list[Floats]
    """For each layer, what the opener gains if a step leads to a replay."""
    value: float
    """What the opener wins."""


def solution_of(table: Table) -> Solution:
    return _shipped(table) if table.is_shipped else _quick(table)


def opener_wins(variant: Variant, ante: float, depth: float) -> float:
    """What a deal is worth to the opener, before anyone has seen their cards."""
    if min(ante, depth) <= 0:
        return 0
    table = Table.nearest(variant, ante, depth)
    return solution_of(table).value * min(ante, depth) / min(table.ante, table.depth)


def solve(table: Table, iterations: int, layers: list[Layer], edges: list[Floats]) -> Solution:
    classes, stack = table.variant.classes(table.is_shipped), table.ante + table.depth
    payoffs = [
        Payoffs(classes, turn, layer.paid, (layer.folds, layer.showdowns), edges[turn], stack)
        for turn, layer in enumerate(layers)
    ]
    solver = Solver(layers, classes, payoffs)
    for _ in range(iterations):
        solver.iterate()
    # A rare step is only left over from the first, uniform strategy.
    weights = [chances * (chances >= _RARE) for chances in solver.strategy()]
    return Solution(layers, classes, list(map(_as_chances, layers, weights)), edges, solver.value())


def save(path: Path, solutions: dict[float, Solution]) -> None:
    """Write one game's solutions, given by depth."""
    arrays: dict[str, Any] = {}
    for depth, solution in solutions.items():
        arrays[f"chances {depth}"] = np.rint(255 * np.concatenate(list(_simplified(solution)))).astype(
            np.uint8
        )
        arrays[f"edges {depth}"] = np.concatenate(solution.edges).astype(np.float16)
        arrays[f"value {depth}"] = np.array(solution.value)
    np.savez_compressed(path, **arrays)


def _simplified(solution: Solution) -> Iterator[Matrix]:
    """Where a class never goes, it gets only its likeliest step. That halves the size of the file."""
    reached = np.ones((2, 1, len(solution.classes.prior)), bool)
    for turn, (layer, chances) in enumerate(zip(solution.layers, solution.chances, strict=True)):
        reached = reached[:, layer.sources]
        likeliest = chances == np.maximum.reduceat(chances, layer.starts[:-1])[layer.sources]
        yield np.where(reached[turn % 2], chances, likeliest)
        reached[turn % 2] &= chances > 0
        reached = reached[:, layer.onward]


@cache
def _shipped(table: Table) -> Solution:
    layers = table.tree()
    ends = np.cumsum([len(layer.steps) for layer in layers[:-1]])
    with np.load(FOLDER / f"{table.variant.game.name}.npz") as file:
        weights = np.split(file[f"chances {table.depth}"].astype(np.float32), ends)
        edges = np.split(file[f"edges {table.depth}"].astype(float), ends)
        value = float(file[f"value {table.depth}"])
    return Solution(
        layers, table.variant.classes(True), list(map(_as_chances, layers, weights)), edges, value
    )


@lru_cache(maxsize=128)  # Up to 0.7 MB each.
def _quick(table: Table) -> Solution:
    """It takes any further replay to be even."""
    layers = table.tree()
    return solve(table, _QUICK_ITERATIONS, layers, [np.zeros(len(layer.steps)) for layer in layers])


def _as_chances(layer: Layer, weights: Matrix) -> Matrix:
    totals: Matrix = np.add.reduceat(weights, layer.starts[:-1])
    return weights / totals[layer.sources]


@lru_cache(maxsize=1024)
def _nearest(amount: float, among: tuple[float, ...]) -> float:
    return min(among, key=lambda each: abs(log(each / amount)))
