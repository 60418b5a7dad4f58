"""Every way that one round of betting between two players can go, as the rules engine plays it."""

from collections.abc import Container, Iterable
from typing import Any, NamedTuple

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.games.hand import Hand
from bot.games.moves import Kind, Move
from bot.games.state import BETTING


class Step(NamedTuple):
    """A move without its name. Two buttons that cost the same are one step."""

    kind: Kind
    cost: float


class Layer(NamedTuple):
    """The steps that can be taken on the nth turn, by the player whose turn that is."""

    steps: list[Step]
    sources: Ints
    """For each step, the position that it is taken from."""
    choices: Ints
    """For each position, a column of its steps, padded with a number one past the last."""
    onward: Ints
    """The steps after which the betting goes on. They lead to the next layer's positions, in order."""
    forfeits: Floats
    """For each step, what it loses by folding."""
    wagers: Floats
    """For each step, what each player has at stake in the showdown that it brings about."""

    def steps_from(self, position: int) -> list[int]:
        return [step for step in self.choices[:, position].tolist() if step < len(self.steps)]


def grow(start: Hand[Any], unused: Container[Move] = ()) -> list[Layer]:
    """`start` has equal stacks and has just been dealt. The `unused` moves are left out."""
    layers, positions = [], [start]
    while positions:
        layer, positions = _layer_from(positions, unused)
        layers.append(layer)
    return layers


def follow(layers: list[Layer], steps: Iterable[Step]) -> tuple[int, int] | None:
    """The turn and position reached by the steps most like these, if the betting goes on there."""
    turn = position = 0
    for step in steps:
        layer = layers[turn]
        offered = [each for each in layer.steps_from(position) if layer.steps[each].kind is not Kind.FOLD]
        alike = [each for each in offered if layer.steps[each].kind is step.kind] or offered
        _, nearest = min((abs(layer.steps[each].cost - step.cost), each) for each in alike)
        if layer.wagers[nearest]:
            return None
        turn, position = turn + 1, int(layer.onward.searchsorted(nearest))
    return turn, position


def _layer_from(positions: list[Hand[Any]], unused: Container[Move]) -> tuple[Layer, list[Hand[Any]]]:
    steps: list[Step] = []
    sources, onward, forfeits, wagers, following = [], [], [], [], []
    for source, hand in enumerate(positions):
        [(seat, options)] = hand.pending.items()
        paid = hand.players[seat].paid
        moves = [(Step(option.kind, option.cost), Move(seat, option.action)) for option in options]
        for step, move in {step: move for step, move in moves if move not in unused}.items():
            after = None if step.kind is Kind.FOLD else hand.play(move)
            if after and after.phase == BETTING:
                onward.append(len(steps))
                following.append(after)
            steps.append(step)
            sources.append(source)
            forfeits.append(0 if after else paid)
            wagers.append(paid + step.cost if after and after.phase != BETTING else 0)
    counts = np.bincount(sources)
    slots = np.arange(counts.max())[:, None]
    choices = np.where(slots < counts, counts.cumsum() - counts + slots, len(steps))
    columns = np.array(sources), choices, np.array(onward, np.intp)
    return Layer(steps, *columns, np.array(forfeits, float), np.array(wagers, float)), following
