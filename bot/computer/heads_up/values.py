"""What each move is worth against the solution, to a player who plays on perfectly afterwards."""

import numpy as np

from bot.computer.equity import Floats
from bot.computer.heads_up.classes import Matrix
from bot.computer.heads_up.lines import Line, steps_for
from bot.computer.heads_up.payoffs import Payoffs
from bot.computer.heads_up.position import Position
from bot.computer.heads_up.tree import Act
from bot.games.moves import Move

_Anchors = list[tuple[list[float], list[float]]]
"""For each player, some totals paid in the tree, and what they are at the real table."""


class Values:
    def __init__(self, position: Position) -> None:
        self._position, self._solution, self._offer = position, position.solution, position.offer
        self._stake, self._player = position.model.view.terms.stake, position.player
        self._removal = 1.0 if position.has_card_to_come else position.card_removal()

    def of(self, move: Move) -> float | None:
        """In stakes, counted from the start of the hand. None if the tree has nothing like the move."""
        if move == self._offer.fold:
            return -self._offer.chips.paid / self._stake
        total = weights = 0.0
        for line in self._position.opponents_lines:
            if line.position is None:
                continue
            held = line.ranges[1 - self._player] * self._removal
            weight = line.weight * float(held @ self._solution.classes.matchups[:, self._position.hand])
            # Scaled up, since a long and unlikely line would be too small for single precision.
            held = (held * line.weight / max(weight, 1e-300)).astype(np.float32)
            for step, share in steps_for(
                self._solution.layers[line.turn], line.position, self._position.size_of(move), True
            ):
                values = self._best(
                    line.turn, slice(step, step + 1), held[None], self._anchors(line, step, move)
                )
                total += weight * share * float(values[0, self._position.hand])
                weights += weight * share
        return total / weights if weights else None

    def _anchors(self, line: Line, step: int, move: Move) -> _Anchors:
        """The totals after the move, after a call of it, and all in. Others are interpolated."""
        chips, cost, me = self._offer.chips, self._offer.cost_of(move), self._player
        layer, stack = self._solution.layers[line.turn], self._position.stack
        price = 0 if move == self._offer.call else chips.price_after(cost)
        mine = {layer.paid[me, step]: (chips.paid + cost) / self._stake}
        theirs = {layer.paid[1 - me, step]: (chips.other_paid + price * layer.showdowns[step]) / self._stake}
        if layer.steps[step].size:
            answers = self._solution.layers[line.turn + 1]
            for answer in answers.steps_from(int(layer.onward.searchsorted(step))):
                if answers.steps[answer].act is Act.CALL:
                    theirs[answers.paid[1 - me, answer]] = (chips.other_paid + price) / self._stake
        anchors = []
        for totals in (theirs, mine) if me else (mine, theirs):
            totals.setdefault(self._position.table.ante + self._position.table.depth, stack)
            anchors.append((list(totals), [min(total, stack) for total in totals.values()]))
        return anchors

    def _best(self, turn: int, steps: slice, reach: Matrix, anchors: _Anchors) -> Matrix:
        """By step and class. The steps that follow from a run of steps are a run in the next layer."""
        solution, layer = self._solution, self._solution.layers[turn]
        draw = solution.classes.draw
        draws = layer.draws[slice(*layer.draws.searchsorted([steps.start, steps.stop]))] - steps.start
        if draw is not None:
            reach = reach.copy()
            reach[draws] = reach[draws] @ draw
        paid: Floats = np.array([np.interp(layer.paid[player, steps], *anchors[player]) for player in (0, 1)])
        ends, edges = (layer.folds[steps], layer.showdowns[steps]), solution.edges[turn][steps]
        values = Payoffs(solution.classes, turn, paid, ends, edges, self._position.stack).values(
            self._player, reach
        )

        first, last = layer.onward.searchsorted([steps.start, steps.stop])
        if first < last:
            onward, below = layer.onward[first:last] - steps.start, solution.layers[turn + 1]
            following = slice(below.starts[first], below.starts[last])
            reach, is_mine = reach[onward][below.sources[following] - first], turn % 2 != self._player
            if not is_mine:
                reach *= solution.chances[turn + 1][following]
            later = self._best(turn + 1, following, reach, anchors)
            combine = np.maximum if is_mine else np.add
            values[onward] = combine.reduceat(later, below.starts[first:last] - following.start)
        if draw is not None:
            values[draws] = values[draws] @ draw.T
        return values
