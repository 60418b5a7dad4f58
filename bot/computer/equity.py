"""A game's kinds of hand as arrays, and the share of the pot that each can expect."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


class Ladder:
    """`catches` and `replays` say, for each kind, which best plain ranks it catches or may replay."""

    def __init__(
        self,
        ranks: Sequence[int],
        catches: Sequence[Sequence[bool]] = (),
        replays: Sequence[Sequence[bool]] = (),
    ) -> None:
        self.size = len(ranks)
        gap = np.arange(max(ranks) + 1) - np.array(ranks)[:, None]
        self._catches = np.array(catches) if catches else np.zeros(gap.shape, bool)
        self._calm = ~np.array(replays) if replays else np.ones(gap.shape, bool)
        self._own, self._above = gap == 0, gap > 0
        harmless = self._calm & ~self._catches
        filters = [bound & kept for kept in (True, self._calm, harmless) for bound in (gap >= 0, gap > 0)]
        self._filters = np.hstack(filters).astype(float)
        self.duel = self.shares(np.eye(self.size)[:, None], np.zeros((self.size, 1))).T
        """The share that the kind of each row takes from the kind of each column."""

    def shares(self, holds: Floats, folds: Floats) -> Floats:
        """The share of the pot for each kind, against rivals whose hands are independent.

        `holds[..., rival, kind]` is the chance that a rival shows a kind, and `folds[..., rival]` that they
        show nothing. Where those add up to less than one, the missing cases count as a share of nothing.
        """
        everyone = (holds @ self._filters + folds[..., None]).prod(axis=-2)
        # By best plain rank: the chance that no rival is above it, and that all are below it.
        up_to, below, calm_up_to, calm_below, safe_up_to, safe_below = np.split(everyone, 6, axis=-1)
        own, above = self._own & self._calm, self._above & self._calm
        wins = (safe_up_to + safe_below) / 2 @ own.T + (calm_up_to - calm_below) @ (above & self._catches).T

        shown_down = up_to @ self._own.T + (up_to - below) @ self._above.T
        replayed = shown_down - calm_up_to @ own.T - (calm_up_to - calm_below) @ above.T
        unopposed = folds.prod(axis=-1)[..., None] * ~own.any(axis=1)
        rivals = np.maximum(holds.sum(axis=(-2, -1)), 1)[..., None]
        shares: Floats = wins + unopposed + (replayed - unopposed) / (rivals + 1)
        return shares

    def strengths(self, counts: Floats) -> Floats:
        """Each kind's share against one hand drawn from `counts`."""
        strengths: Floats = self.duel @ counts / counts.sum()
        return strengths
