"""Equity: the share of the pot that a hand can expect. Hands that always fare alike are one "kind"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


class Equity:
    """`catches[kind][rank]`: the kind wins if that rank is the best shown. `replays`: it forces a replay."""

    def __init__(
        self,
        ranks: Sequence[int],
        catches: Sequence[Sequence[bool]] = (),
        replays: Sequence[Sequence[bool]] = (),
    ) -> None:
        self.size = len(ranks)
        gap = np.arange(max(ranks) + 1) - np.array(ranks)[:, None]
        self._catches = np.array(catches) if catches else np.zeros(gap.shape, bool)
        self._no_replay = ~np.array(replays) if replays else np.ones(gap.shape, bool)
        self._own, self._above = gap == 0, gap > 0
        powerless = self._no_replay & ~self._catches
        masks = [bound & kept for kept in (True, self._no_replay, powerless) for bound in (gap >= 0, gap > 0)]
        self._masks = np.hstack(masks).astype(float)
        self.heads_up = self.shares(np.eye(self.size)[:, None], np.zeros((self.size, 1))).T
        """`heads_up[a, b]` is the equity of kind a against kind b."""

    def shares(self, holds: Floats, folds: Floats) -> Floats:
        """The share of the pot for each kind, against opponents whose hands are independent.

        `holds[..., opponent, kind]` is the chance that an opponent shows a kind, and `folds[..., opponent]`
        that they fold. Where those add up to less than one, the missing cases count as losses.
        """
        everyone = (holds @ self._masks + folds[..., None]).prod(axis=-2)
        # For each rank, the chance that all opponents are at most that rank, and that all are below it.
        # "Final" also requires that none of them forces a replay, and "plain" that none catches either.
        up_to, below, final_up_to, final_below, plain_up_to, plain_below = np.split(everyone, 6, axis=-1)
        own, above = self._own & self._no_replay, self._above & self._no_replay
        wins = (plain_up_to + plain_below) / 2 @ own.T
        wins += (final_up_to - final_below) @ (above & self._catches).T

        shown_down = up_to @ self._own.T + (up_to - below) @ self._above.T
        replayed = shown_down - final_up_to @ own.T - (final_up_to - final_below) @ above.T
        unopposed = folds.prod(axis=-1)[..., None] * ~own.any(axis=1)
        opponents = np.maximum(holds.sum(axis=(-2, -1)), 1)[..., None]
        shares: Floats = wins + unopposed + (replayed - unopposed) / (opponents + 1)
        return shares

    def strengths(self, counts: Floats) -> Floats:
        """Each kind's share against one hand drawn from `counts`."""
        strengths: Floats = self.heads_up @ counts / counts.sum()
        return strengths
