"""The game tree of one round of heads-up betting, built by playing every move in the rules engine."""

from collections.abc import Container, Iterable
from typing import Any, NamedTuple

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.games.hand import Hand
from bot.games.moves import Kind, Move
from bot.games.state import BETTING


class Step(NamedTuple):
    """An edge of the tree. Two moves of the same kind and cost are one step."""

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
    fold_losses: Floats
    """For each step, the chips lost if it is a fold, and otherwise 0."""
    showdown_stakes: Floats
    """For each step, each player's chips in the pot if it leads to the showdown, and otherwise 0."""

    def steps_from(self, position: int) -> list[int]:
        return [step for step in self.choices[:, position].tolist() if step < len(self.steps)]


def build_tree(start: Hand[Any], unused: Container[Move] = ()) -> list[Layer]:
    """`start` has equal stacks and has just been dealt. The `unused` moves are left out."""
    layers, positions = [], [start]
    while positions:
        layer, positions = _layer_from(positions, unused)
        layers.append(layer)
    return layers


def follow(layers: list[Layer], steps: Iterable[Step]) -> tuple[int, int] | None:
    """The turn and position reached by the tree's nearest steps to these, or None if they end the betting."""
    turn = position = 0
    for step in steps:
        layer = layers[turn]
        offered = [each for each in layer.steps_from(position) if layer.steps[each].kind is not Kind.FOLD]
        alike = [each for each in offered if layer.steps[each].kind is step.kind] or offered
        _, nearest = min((abs(layer.steps[each].cost - step.cost), each) for each in alike)
        if layer.showdown_stakes[nearest]:
            return None
        turn, position = turn + 1, int(layer.onward.searchsorted(nearest))
    return turn, position


def _layer_from(positions: list[Hand[Any]], unused: Container[Move]) -> tuple[Layer, list[Hand[Any]]]:
    steps: list[Step] = []
    sources, onward, fold_losses, showdown_stakes, following = [], [], [], [], []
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
            fold_losses.append(0 if after else paid)
            showdown_stakes.append(paid + step.cost if after and after.phase != BETTING else 0)
    counts = np.bincount(sources)
    slots = np.arange(counts.max())[:, None]
    choices = np.where(slots < counts, counts.cumsum() - counts + slots, len(steps))
    columns = np.array(sources), choices, np.array(onward, np.intp)
    return Layer(steps, *columns, np.array(fold_losses, float), np.array(showdown_stakes, float)), following
