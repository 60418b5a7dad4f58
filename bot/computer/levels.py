"""How each level picks its move."""

from random import Random

import numpy as np

from bot.computer.catalog import sense_of
from bot.computer.expected_value import bets_on_offer, worth
from bot.computer.game_model import Sense
from bot.computer.ranges import Reading
from bot.games.moves import Kind, Move, Option
from bot.games.state import BETTING, BUY_IN
from bot.games.view import View
from bot.i18n import Phrase, phrase

_LARGEST_RAISE_IN_POTS = 1.5
_WOBBLE_IN_POTS = 0.02
_RISK_PREMIUM = 0.06
_BLUFF_RATE = 0.12

_EASY_MISJUDGEMENT = 0.15
_EASY_OPTIMISM = 0.15
_EASY_BLUFF_RATE = 0.08


def hard(view: View, rng: Random) -> Move:
    sense = sense_of(view)
    if view.phase != BETTING:
        return Move(sense.seat, decide(sense)[0].action)
    if solution := sense.solution():
        return Move(sense.seat, rng.choices(list(solution), list(solution.values()))[0])

    reading, offered = Reading(sense), bets_on_offer(sense)
    # Only a better hand calls a bet far above the pot, unless its owner is more careless than most.
    most = offered[0].cost + _LARGEST_RAISE_IN_POTS * max(view.pot + offered[0].cost, view.terms.stake)
    bets = [bet for bet in offered if bet.cost <= most]
    # The model of the rivals is only a guess, so a large bet has to promise more than a small one.
    gains = worth(reading, bets) - [_RISK_PREMIUM * bet.cost for bet in bets]
    # Mixing moves of nearly equal worth keeps a bet's size from giving the hand away.
    gains += [rng.gauss(0, _WOBBLE_IN_POTS * view.pot) for _ in bets]
    best = int(np.argmax(gains))
    if bets[best].standing == view.standing or gains[best] < 0:
        bluffs = [bet for bet in bets if bet.standing > view.standing and bet.cost <= view.pot]
        if bluffs and len(sense.rivals) <= 2 and rng.random() < _BLUFF_RATE * reading.registry**2:
            return rng.choice(bluffs).move
    if gains[best] >= 0:
        return bets[best].move
    return bets[0].move if not bets[0].cost else _fold(sense)


def easy(view: View, rng: Random) -> Move:
    """A beginner: pays no heed to the betting, misjudges the cards, and stays in too long."""
    sense = sense_of(view)
    if view.phase != BETTING:
        return Move(sense.seat, decide(sense, heed_bets=False)[0].action)
    chance = Reading(sense, heed_bets=False).chance() + rng.gauss(0, _EASY_MISJUDGEMENT)
    bets = bets_on_offer(sense)
    raises = [bet for bet in bets if bet.standing > view.standing]
    if raises and (chance > 0.7 or rng.random() < _EASY_BLUFF_RATE):
        return rng.choice(raises[:3]).move
    cheapest = bets[0]
    if not cheapest.cost or chance + _EASY_OPTIMISM > cheapest.cost / (view.pot + cheapest.cost):
        return cheapest.move
    return _fold(sense)


def decide(sense: Sense, heed_bets: bool = True) -> tuple[Option, Phrase]:
    """A choice other than a bet, and its reason."""
    if sense.view.phase != BUY_IN:
        return sense.decide(Reading(sense, heed_bets).shares())
    # Half the pot buys an even share of one and a half: fair against two players, a loss against more.
    return sense.option("pass"), phrase("hint-pass")


def _fold(sense: Sense) -> Move:
    return Move(sense.seat, next(option.action for option in sense.view.options if option.kind is Kind.FOLD))
