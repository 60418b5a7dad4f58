"""The hard level's betting where there is no solution, from its estimate of what each bet is worth."""

from functools import cache

import numpy as np

from bot.computer.equity import Floats
from bot.computer.expected_value import at_risk, bets_on_offer, expected_values
from bot.computer.game_model import GameModel
from bot.computer.ranges import Ranges
from bot.games.moves import Move

_LARGEST_RAISE_IN_POTS = 1.5
_NOISE_IN_POTS = 0.02
_RISK_PREMIUM = 0.06
_BLUFF_RATE = 0.12
_WEAK_CHANCE, _WEAK_RAISE_RATE = 0.4, 0.25
_SAMPLES = 200


def estimated_frequencies(model: GameModel) -> dict[Move, float]:
    view, ranges, offered = model.view, Ranges(model), bets_on_offer(model)
    # A bet far above the pot is rarely called by a worse hand, so it is not considered.
    most = offered[0].cost + _LARGEST_RAISE_IN_POTS * max(view.pot + offered[0].cost, view.terms.stake)
    bets = [bet for bet in offered if at_risk(model, bet) <= most]
    # The model of the opponents is only a guess, so a large bet has to promise more than a small one.
    worths = expected_values(ranges, bets) - [_RISK_PREMIUM * at_risk(model, bet) for bet in bets]
    # Mixing moves of nearly equal worth keeps a bet's size from giving the hand away. A row is one draw.
    gains = worths + _NOISE_IN_POTS * view.pot * _noise(len(bets))
    if len(model.opponents) == 1 and ranges.chance() < _WEAK_CHANCE:
        # Raising with every weak hand would be easy to read, and ruinous against a player who always calls.
        gains[int(_WEAK_RAISE_RATE * _SAMPLES) :, [bet.cost > offered[0].cost for bet in bets]] = -np.inf
    may_compare = any(bet.compares_with is not None for bet in bets)
    if may_compare and ranges.chance() < 1 / (len(model.opponents) + 1):
        # Calling adds a lap that costs everyone the same, which only pays with more than an even chance.
        gains[:, [bet.compares_with is None and bet.standing == view.standing for bet in bets]] = -np.inf

    shares = np.bincount(gains.argmax(axis=1), gains.max(axis=1) >= 0, len(bets)) / _SAMPLES
    chances = {bet.move: float(share) for bet, share in zip(bets, shares, strict=True)}
    give_up = bets[0].move if not bets[0].cost else Move(model.seat, model.fold_action)
    chances[give_up] = chances.get(give_up, 0) + 1 - float(shares.sum())

    bluffs = [bet.move for bet in bets if bet.standing > view.standing and bet.cost <= view.pot]
    if bluffs and len(model.opponents) <= 2:
        for move in dict.fromkeys([give_up, *[bet.move for bet in bets if bet.standing == view.standing]]):
            bluffed = chances[move] * _BLUFF_RATE * ranges.width**2
            chances[move] -= bluffed
            for bluff in bluffs:
                chances[bluff] += bluffed / len(bluffs)
    return chances


@cache
def _noise(bets: int) -> Floats:
    """Always the same draws, so that the frequencies depend on the view alone."""
    return np.random.RandomState(0).standard_normal((_SAMPLES, bets))
