"""How an opponent is expected to bet. It is used both to read past bets and to predict responses."""

from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats

STYLES = np.array([0.85, 0.12, 0.03])
"""How common each style is: playing by the cards, calling with anything, and raising with anything."""
_CARELESS_STAYS = (0.93, 0.3)
_CARELESS_RAISES = (0.02, 0.6)

_BLUFFS = 0.06
_RAISES_WHEN_STRONG = 0.7
_CHANCE_TO_RAISE_ON = 0.55
_RAISE_NARROWS, _STAY_NARROWS = 0.72, 0.15
"""How much a raise or a call narrows the range of hands, in proportion to its price."""


class Spot(NamedTuple):
    """A turn, as the player who takes it sees it. Each field may also be a column of alternatives."""

    width: Floats | float
    """The share of all hands, counted from the best, that would still be in after the betting so far."""
    price: Floats | float
    """The payment as a share of the pot after it."""
    opponents: int

    def width_after(self, raised: bool) -> Floats | float:
        return self.width * (1 - self.price * (_RAISE_NARROWS if raised else _STAY_NARROWS))


def responses(strengths: Floats, spot: Spot) -> tuple[Floats, Floats]:
    """The chances of staying and of raising, by style and then by strength."""
    opponents = max(spot.opponents, 1)
    plays = _in_top(strengths, spot.width * (1 - spot.price ** (1 / opponents)))
    strong = _in_top(strengths, spot.width_after(raised=True) * (1 - _CHANCE_TO_RAISE_ON ** (1 / opponents)))
    stays, raises = np.empty((2, len(STYLES), *plays.shape))
    raises[0] = _BLUFFS * spot.width + _RAISES_WHEN_STRONG * strong
    stays[0] = np.where(spot.price, plays, 1) * (1 - raises[0])
    stays[1], stays[2] = _CARELESS_STAYS
    raises[1], raises[2] = _CARELESS_RAISES
    return stays, raises


def _in_top(strengths: Floats, top: Floats | float) -> Floats:
    """Near 1 for strengths among the `top` share of hands, falling smoothly to 0 for the rest."""
    ratio = (1 - strengths) / (top + 1e-3)
    within: Floats = 1 / (1 + np.square(ratio * ratio))
    return within
