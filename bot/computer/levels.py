"""How each level picks its move."""

from random import Random

from bot.computer.catalog import model_of
from bot.computer.estimate import estimated_frequencies
from bot.computer.expected_value import bets_on_offer
from bot.computer.game_model import GameModel
from bot.computer.heads_up.position import position_of
from bot.computer.ranges import Ranges
from bot.games.moves import Move
from bot.games.state import BETTING, BUY_IN
from bot.games.view import View
from bot.i18n import Phrase, phrase

_EASY_MISJUDGEMENT = 0.15
_EASY_OPTIMISM = 0.15
_EASY_BLUFF_RATE = 0.08
_EASY_GAMBLE_RATE = 0.25
_EASY_GAMBLES_STACK_SHARE = 0.1
_EASY_COMPARE_RATE = 0.5

NEGLIGIBLE = 0.002


def frequencies(model: GameModel) -> dict[Move, float]:
    """How often the hard level makes each move, the most frequent first."""
    if model.view.phase != BETTING:
        return {Move(model.seat, decide(model)[0]): 1.0}
    position = position_of(model)
    chances = position.frequencies() if position else estimated_frequencies(model)
    played = sorted([move for move in chances if chances[move] > NEGLIGIBLE], key=lambda move: -chances[move])
    total = sum(chances[move] for move in played)
    return {move: chances[move] / total for move in played}


def draw(chances: dict[Move, float], rng: Random) -> Move:
    return rng.choices(list(chances), list(chances.values()))[0]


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
