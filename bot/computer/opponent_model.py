"""How a rival is expected to bet. The same model reads past bets and foresees answers to a new one."""

from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats

TEMPERS = np.array([0.94, 0.03, 0.03])
"""How common it is to play by the cards, to call with anything, and to raise with anything."""
_BLIND_STAYS = (0.93, 0.3)
_BLIND_RAISES = (0.02, 0.6)

_BLUFFS = 0.06
_RAISES_WHEN_STRONG = 0.7
_CHANCE_TO_RAISE_ON = 0.55
_RAISE_CLAIMS, _STAY_CLAIMS = 0.72, 0.15
"""How far a payment narrows the hands in the running, in proportion to its price."""


class Spot(NamedTuple):
    """A turn, as the player who takes it sees it. Each field may also be a column of alternatives."""

    registry: Floats | float
    """The top share of hands that the betting so far leaves in the running."""
    price: Floats | float
    """The payment as a share of the pot with it in."""
    rivals: int

    def room_after(self, raised: bool) -> Floats | float:
        return self.registry * (1 - self.price * (_RAISE_CLAIMS if raised else _STAY_CLAIMS))


def answers(strengths: Floats, spot: Spot) -> tuple[Floats, Floats]:
    """The chances of staying and of raising, by temper and then by strength."""
    rivals = max(spot.rivals, 1)
    plays = _within(strengths, spot.registry * (1 - spot.price ** (1 / rivals)))
    strong = _within(strengths, spot.room_after(raised=True) * (1 - _CHANCE_TO_RAISE_ON ** (1 / rivals)))
    stays, raises = np.empty((2, len(TEMPERS), *plays.shape))
    raises[0] = _BLUFFS * spot.registry + _RAISES_WHEN_STRONG * strong
    stays[0] = np.where(spot.price, plays, 1) * (1 - raises[0])
    stays[1], stays[2] = _BLIND_STAYS
    raises[1], raises[2] = _BLIND_RAISES
    return stays, raises


def _within(strengths: Floats, top: Floats | float) -> Floats:
    """A soft test of being among the `top` share of hands."""
    ratio = (1 - strengths) / (top + 1e-3)
    within: Floats = 1 / (1 + np.square(ratio * ratio))
    return within
