"""Finding real betting in a solution's tree. A bet between two of its sizes is followed down both."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.computer.heads_up.classes import Matrix
from bot.computer.heads_up.sizes import distance, share_of_smaller
from bot.computer.heads_up.solutions import Solution, Table, solution_of
from bot.computer.heads_up.tree import Act, Layer

_MOST_LINES = 8
_SAME_SIZE = 0.03
_SURPRISING = 0.001
_SLIP, _BLUNDER = 1e-4, 1e-7
"""The chances of a bet of the wrong size, and of any move at all. So no move rules out every hand."""


class Turn(NamedTuple):
    player: int
    """0 for the opener."""
    size: float | None
    """None for a check or a call."""


class Line(NamedTuple):
    """One way to read the betting so far."""

    weight: float
    turn: int
    position: int | None
    """None if the last bet was small enough to be taken for a call. All that is left is to call it."""
    ranges: tuple[Matrix, Matrix]
    """For each player, the chance of holding each class and playing this way."""
    is_exact: bool
    surprises: frozenset[int] = frozenset()
    """The players who have made a move that the solution all but never makes."""


@lru_cache(maxsize=1024)
def follow(table: Table, turns: tuple[Turn, ...], computer: int) -> tuple[Line, ...]:
    """The lines as `computer` reads them, who knows its own sizes. There are none if the tree has ended."""
    solution = solution_of(table)
    if not turns:
        prior = solution.classes.prior
        return (_after_waiting(solution, Line(1, 0, 0, (prior, prior), True)),)
    if len(turns) > len(solution.layers):
        return ()
    player, size = turns[-1]
    lines = [
        after
        for line in follow(table, turns[:-1], computer)
        if line.position is not None and line.turn % 2 == player
        for step, share in steps_for(solution.layers[line.turn], line.position, size, player != computer)
        if (after := _take(solution, line, step, share, size))
    ]
    return tuple(sorted(lines, key=lambda line: -line.weight)[:_MOST_LINES])


def steps_for(layer: Layer, position: int, size: float | None, mix: bool) -> Iterator[tuple[int, float]]:
    """The steps that stand for a move, each with its share. Without `mix`, that is only the nearest."""
    steps = layer.steps_from(position)
    calls = [step for step in steps if layer.steps[step].act is Act.CALL]
    if size is None:
        yield from [(step, 1.0) for step in calls]
        return
    sizes = {step: layer.steps[step].size for step in steps if layer.steps[step].size}
    nearest = min(sizes, key=lambda step: distance(sizes[step], size), default=None)
    if nearest is not None and (not mix or distance(sizes[nearest], size) < _SAME_SIZE):
        yield nearest, 1.0
        return
    sizes = {step: 0.0 for step in calls if layer.showdowns[step]} | sizes
    smaller = [step for step in sizes if sizes[step] < size][-1:]
    larger = [step for step in sizes if sizes[step] >= size][:1]
    if smaller and larger:
        share = share_of_smaller(size, sizes[smaller[0]], sizes[larger[0]])
        yield from [(smaller[0], share), (larger[0], 1 - share)]
    else:
        yield from [(step, 1.0) for step in smaller or larger]


def is_in_tree(layer: Layer, step: int, size: float | None) -> bool:
    return abs(layer.steps[step].size - (size or 0)) < 1e-9


def _take(solution: Solution, line: Line, step: int, share: float, size: float | None) -> Line | None:
    layer, chances, player = solution.layers[line.turn], solution.chances[line.turn], line.turn % 2
    chance = chances[step] + _BLUNDER
    if size is not None:
        bets = [each for each in layer.steps_from(layer.sources[step]) if layer.steps[each].size]
        chance = chance + _SLIP * chances[bets].sum(axis=0)
    first, second = [each * chance if place == player else each for place, each in enumerate(line.ranges)]
    if (draw := solution.classes.draw) is not None and step in layer.draws:
        first, second = first @ draw, second @ draw
    is_exact = line.is_exact and is_in_tree(layer, step, size)
    is_surprise = line.ranges[player] @ chances[step] < _SURPRISING * line.ranges[player].sum()
    surprises = line.surprises | {player} if is_surprise else line.surprises
    after = Line(line.weight * share, line.turn + 1, None, (first, second), is_exact, surprises)
    if layer.showdowns[step]:
        return None if size is None else after
    return _after_waiting(solution, after._replace(position=int(layer.onward.searchsorted(step))))


def _after_waiting(solution: Solution, line: Line) -> Line:
    layer = solution.layers[line.turn]
    step = layer.starts[line.position]
    if layer.steps[step].act is not Act.WAIT:
        return line
    return line._replace(turn=line.turn + 1, position=int(layer.onward.searchsorted(step)))
