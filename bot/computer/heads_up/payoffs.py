"""What the steps that end a deal are worth."""

import numpy as np

from bot.computer.equity import Floats
from bot.computer.heads_up.classes import Classes, Matrix

_BONUS_COVER = 5
"""A bonus comes out of what the loser has left, which covers a typical one on this many times as much."""


class Payoffs:
    """For some steps of one turn. `edges` is what the opener gains if a step's showdown is replayed."""

    def __init__(
        self,
        classes: Classes,
        turn: int,
        paid: Floats,
        ends: tuple[Floats, Floats],
        edges: Floats,
        stack: float,
    ) -> None:
        folds, showdowns = ends
        # In Seka the two may have paid unequally, and whoever paid less gains half of the difference.
        certain = folds * (paid[1] if turn % 2 else -paid[0]) + showdowns * (paid[1] - paid[0]) / 2
        covered = np.minimum(paid.min(axis=0), _BONUS_COVER * (stack - paid.max(axis=0)))
        # Each term has the stakes, the table that they multiply, and the sign for the second player.
        terms = [
            (certain, classes.matchups, -1),
            (showdowns * paid.mean(axis=0), classes.outcomes, 1),
            (showdowns * edges, classes.replays, -1),
            (showdowns * covered, classes.bonuses, 1),
        ]
        self._terms = [
            ((column := stakes[:, None].astype(np.float32), sign * column), table)
            for stakes, table, sign in terms
            if table is not None and stakes.any()
        ]

    def values(self, player: int, reach: Matrix) -> Matrix:
        """By step and the player's class, given how often the opponent gets there with each class."""
        values = np.zeros_like(reach)
        for stakes, table in self._terms:
            values += reach @ table * stakes[player]
        return values
