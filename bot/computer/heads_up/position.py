"""A betting turn at a real table, placed in a solution."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import GameModel
from bot.computer.heads_up.lines import Line, Turn, follow, is_in_tree, steps_for
from bot.computer.heads_up.sizes import Chips, Offer
from bot.computer.heads_up.solutions import Table, solution_of
from bot.computer.heads_up.tree import Act, Step
from bot.computer.heads_up.variant import Variant
from bot.computer.ranges import this_deal
from bot.games.moves import Move
from bot.games.state import BETTING


class Position:
    def __init__(self, model: GameModel, variant: Variant) -> None:
        view, me, other = model.view, model.me, model.view.seats[1 - model.seat]
        self.model, self.player = model, int(model.seat != view.terms.opener)
        stake, carried = view.terms.stake, sum(pot.amount for pot in view.carried) / 2
        chips = Chips(
            me.paid + carried, me.stack, other.paid + carried, other.stack, bool(variant.reveal_action)
        )
        self.offer = Offer(model.seat, view.options, chips, stake, variant.reveal_action)

        ante, stacks = carried or view.terms.ante, (chips.paid + me.stack, chips.other_paid + other.stack)
        self.stack = min(stacks) / stake
        self.table = Table.nearest(variant, ante / stake, self.stack - ante / stake)
        self._is_the_table = (
            self.table.is_shipped and ante == stake and set(stacks) == {(self.table.depth + 1) * stake}
        )
        self.solution = solution_of(self.table)
        self.hand = variant.class_of(view, self.table.is_shipped)
        self._turns = tuple(self._turns_backwards(variant))[::-1]
        self.lines = follow(self.table, self._turns, self.player)

    @cached_property
    def opponents_lines(self) -> list[Line]:
        """The betting as a computer in the other seat would have read it.

        Empty if it would not have played so, for then the solution cannot say what the opponent holds.
        """
        other = 1 - self.player
        return [line for line in follow(self.table, self._turns, other) if other not in line.surprises]

    @property
    def is_exact(self) -> bool:
        """Whether this very table was solved in advance, and the betting has kept to the solution's tree."""
        return self._is_the_table and self.lines[0].is_exact and bool(self.opponents_lines)

    def has_exactly(self, move: Move) -> bool:
        """Whether the position is exact, and its tree has this very move."""
        line, size = self.lines[0], self.size_of(move)
        if not self.is_exact or line.position is None:
            return False
        layer = self.solution.layers[line.turn]
        steps = steps_for(layer, line.position, size, mix=False)
        return move == self.offer.fold or any(is_in_tree(layer, step, size) for step, _ in steps)

    def size_of(self, move: Move) -> float | None:
        return None if move in (self.offer.call, self.offer.fold) else self.offer.size_of(move)

    def strategy(self) -> dict[Move, Floats]:
        """The chance of each move with each class. Each line counts as often as the class would take it."""
        moves: dict[Move, Floats] = {}
        weights = np.array([line.weight * line.ranges[self.player] for line in self.lines], float) + 1e-60
        for line, weight in zip(self.lines, weights / weights.sum(axis=0), strict=True):
            if line.position is None:
                options = [(Step(Act.CALL), weight)]
            else:
                layer, chances = self.solution.layers[line.turn], self.solution.chances[line.turn]
                options = [
                    (layer.steps[step], weight * chances[step]) for step in layer.steps_from(line.position)
                ]
            for step, chance in options:
                move = self._move_for(step)
                moves[move] = moves.get(move, 0) + chance
        return moves

    def frequencies(self) -> dict[Move, float]:
        return {move: float(chances[self.hand]) for move, chances in self.strategy().items()}

    def chance(self) -> float | None:
        """The viewer's share of the pot against the hands that the solution would have played this way."""
        classes, lines = self.solution.classes, self.opponents_lines
        if classes.kinds is None or not lines:
            return None
        equity, own = self.model.equity, self.model.holdings(self.model.seat)
        held = classes.matchups[:, self.hand] * sum(
            line.weight * line.ranges[1 - self.player] for line in lines
        )
        held = (held @ np.asarray(classes.draw) if self.has_card_to_come else held) * self.card_removal()
        shares = own.counts @ equity.heads_up[np.ix_(own.kinds, classes.kinds)] / own.counts.sum()
        return float(np.clip(shares @ held / held.sum(), 0, 1))

    @property
    def has_card_to_come(self) -> bool:
        return self.solution.classes.draw is not None and self.model.view.dealings == 1

    def card_removal(self) -> Floats:
        """How much likelier these very cards make each class at the showdown than their own class does."""
        classes, size = self.solution.classes, self.model.equity.size
        if classes.kinds is None:
            return np.ones(len(classes.prior))
        kinds, counts, _ = self.model.holdings(1 - self.model.seat)
        dealt = classes.prior * classes.matchups[:, self.hand]
        assumed = np.bincount(classes.kinds, dealt if classes.draw is None else dealt @ classes.draw, size)
        ratios: Floats = np.bincount(kinds, counts / counts.sum(), size) / np.maximum(assumed, 1e-12)
        return ratios[classes.kinds]

    def _move_for(self, step: Step) -> Move:
        offer = self.offer
        if step.act is Act.FOLD:
            return offer.call if offer.call and not offer.cost_of(offer.call) else offer.fold
        if step.act is Act.CALL and offer.call:
            return offer.call
        if step.act is Act.ALL_IN and offer.all_in and offer.size_of(offer.all_in) < 2 * step.size:
            return offer.all_in
        return offer.bet_near(step.size) or offer.call or offer.fold

    def _turns_backwards(self, variant: Variant) -> Iterator[Turn]:
        """Takes the deal's payments back one by one, to see what each was as a share of its pot."""
        chips, seat = self.offer.chips, self.model.seat
        paid, stacks = [chips.paid, chips.other_paid], [chips.stack, chips.other_stack]
        events = this_deal(self.model.view)
        dealt = next(place for place, event in enumerate(events) if event.action == "dealt")
        for event in reversed(events[dealt:]):
            if event.is_move:
                who = int(event.seat != seat)
                paid[who] -= event.chips
                stacks[who] += event.chips
                before = Chips(paid[who], stacks[who], paid[1 - who], stacks[1 - who], chips.pays_in_full)
                is_call = event.action in self.model.call_actions and not variant.reveal_action
                yield Turn(self.player ^ who, None if is_call else before.size_of(event.chips))


def position_of(model: GameModel) -> Position | None:
    """None unless it is the viewer's turn to bet, at a table of two, on a line that a solution covers."""
    view = model.view
    if (
        view.phase != BETTING
        or not view.options
        or len(view.seats) != 2
        or not (view.carried or view.terms.ante)
    ):
        return None
    variant = model.variant()
    position = Position(model, variant) if variant else None
    return position if position and position.lines else None
