"""How each level picks its move."""

from random import Random

import numpy as np

from bot.computer.catalog import model_of
from bot.computer.expected_value import at_risk, bets_on_offer, expected_values
from bot.computer.game_model import GameModel
from bot.computer.ranges import Ranges
from bot.games.moves import Move
from bot.games.state import BETTING, BUY_IN
from bot.games.view import View
from bot.i18n import Phrase, phrase

_LARGEST_RAISE_IN_POTS = 1.5
_NOISE_IN_POTS = 0.02
_RISK_PREMIUM = 0.06
_BLUFF_RATE = 0.12
_WEAK_CHANCE, _WEAK_RAISE_RATE = 0.4, 0.25

_EASY_MISJUDGEMENT = 0.15
_EASY_OPTIMISM = 0.15
_EASY_BLUFF_RATE = 0.08
_EASY_GAMBLE_RATE = 0.25
_EASY_GAMBLES_STACK_SHARE = 0.1
_EASY_COMPARE_RATE = 0.5


def hard(view: View, rng: Random) -> Move:
    model = model_of(view)
    if view.phase != BETTING:
        return Move(model.seat, decide(model)[0])
    if solution := model.solution():
        return Move(model.seat, rng.choices(list(solution), list(solution.values()))[0])

    ranges, offered = Ranges(model), bets_on_offer(model)
    # A bet far above the pot is rarely called by a worse hand, so it is not considered.
    most = offered[0].cost + _LARGEST_RAISE_IN_POTS * max(view.pot + offered[0].cost, view.terms.stake)
    bets = [bet for bet in offered if at_risk(model, bet) <= most]
    # The model of the opponents is only a guess, so a large bet has to promise more than a small one.
    gains = expected_values(ranges, bets) - [_RISK_PREMIUM * at_risk(model, bet) for bet in bets]
    # Mixing moves of nearly equal worth keeps a bet's size from giving the hand away.
    gains += [rng.gauss(0, _NOISE_IN_POTS * view.pot) for _ in bets]
    if len(model.opponents) == 1 and ranges.chance() < _WEAK_CHANCE and rng.random() > _WEAK_RAISE_RATE:
        # Raising with every weak hand would be easy to read, and ruinous against a player who always calls.
        gains[[bet.cost > offered[0].cost for bet in bets]] = -np.inf
    may_compare = any(bet.compares_with is not None for bet in bets)
    if may_compare and ranges.chance() < 1 / (len(model.opponents) + 1):
        # Calling adds a lap that costs everyone the same, which only pays with more than an even chance.
        gains[[bet.compares_with is None and bet.standing == view.standing for bet in bets]] = -np.inf
    best = int(np.argmax(gains))
    if bets[best].standing == view.standing or gains[best] < 0:
        bluffs = [bet for bet in bets if bet.standing > view.standing and bet.cost <= view.pot]
        if bluffs and len(model.opponents) <= 2 and rng.random() < _BLUFF_RATE * ranges.width**2:
            return rng.choice(bluffs).move
    if gains[best] >= 0:
        return bets[best].move
    return bets[0].move if not bets[0].cost else Move(model.seat, model.fold_action)


def easy(view: View, rng: Random) -> Move:
    """A beginner: ignores the betting, misjudges the cards, and stays in too long."""
    model = model_of(view)
    if view.phase != BETTING:
        most = _EASY_GAMBLES_STACK_SHARE * model.me.stack
        gambles = [each for each in view.options if each.action == model.gamble_action and each.cost <= most]
        if gambles and rng.random() < _EASY_GAMBLE_RATE:
            return Move(model.seat, gambles[0].action)
        return Move(model.seat, decide(model, use_bets=False)[0])
    chance = Ranges(model, use_bets=False).chance() + rng.gauss(0, _EASY_MISJUDGEMENT)
    bets = bets_on_offer(model)
    raises = [bet for bet in bets if bet.standing > view.standing]
    if raises and (chance > 0.7 or rng.random() < _EASY_BLUFF_RATE):
        return rng.choice(raises[:3]).move
    cost = bets[0].cost
    if cost and chance + _EASY_OPTIMISM <= cost / (model.pot_for(cost) + cost):
        return Move(model.seat, model.fold_action)
    comparisons = [bet for bet in bets if bet.compares_with is not None]
    return comparisons[0].move if comparisons and rng.random() < _EASY_COMPARE_RATE else bets[0].move


def decide(model: GameModel, use_bets: bool = True) -> tuple[str, Phrase]:
    """The action and its reason, for a choice other than a bet."""
    if model.view.phase != BUY_IN:
        return model.decide(lambda: Ranges(model, use_bets).shares())
    # Buying in costs half the pot. That breaks even against two players, and loses against more.
    return "pass", phrase("hint-pass")
