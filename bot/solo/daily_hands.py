"""Drawing one member's hands for a daily deal, so that everyone's are about equally hard.

The computer opens each hand. A shuffle is kept only if the member's first decision has one clear answer, and
the tempting alternative costs neither very little nor very much. Each deal has the same mix of answers.
"""

from collections import Counter
from enum import Enum, auto
from random import Random

from cachetools import LRUCache, cached

from bot.computer import Level
from bot.computer.catalog import model_of
from bot.computer.expected_value import bets_on_offer
from bot.computer.levels import frequencies
from bot.computer.review.judging import judge
from bot.games.game import Game
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import View
from bot.solo.turns import computer_at, play_on
from bot.state.solo import YOU, SoloHand


class Answer(Enum):
    FOLD = auto()
    STAY = auto()
    """Check, call or reveal."""
    BET = auto()


ANSWERS = {Answer.FOLD: 3, Answer.STAY: 4, Answer.BET: 3}
_CLEAR = 0.9
"""How often the solved computer must give an answer."""
_LEAST_COST, _MOST_COST = 0.3, 0.9
"""In stakes."""


def draw(game: Game, rng: Random) -> tuple[SoloHand, ...]:
    setup = Setup(game, game.default_rules)
    start = SoloHand(setup, Terms((setup.limit, setup.limit), setup.stake, setup.ante, opener=1 - YOU))
    wanted, hands = Counter(ANSWERS), []
    while wanted.total():
        hand = play_on(start, computer_at(Level.HARD, rng), rng)
        answer = None if hand.view.result else answer_to(hand.view)
        if answer and wanted[answer] and is_a_fair_test(hand.view):
            wanted[answer] -= 1
            hands.append(hand)
    # The rarest answer would otherwise tend to come last.
    return tuple(rng.sample(hands, len(hands)))


def _first_decision(view: View) -> object:
    return frozenset(view.seats[YOU].cards), view.standing


@cached(LRUCache(maxsize=2000), key=_first_decision)
def answer_to(view: View) -> Answer | None:
    """None if the solved computer mixes its answers."""
    model = model_of(view)
    played = frequencies(model)
    folds, stays = played.get(Move(YOU, model.fold_action), 0), played.get(bets_on_offer(model)[0].move, 0)
    shares = {Answer.FOLD: folds, Answer.STAY: stays, Answer.BET: 1 - folds - stays}
    return next((answer for answer, share in shares.items() if share >= _CLEAR), None)


@cached(LRUCache(maxsize=2000), key=_first_decision)
def is_a_fair_test(view: View) -> bool:
    """The temptation is to stay in or, where that is right, to fold, or to bet if a check is free."""
    model, answer = model_of(view), answer_to(view)
    fold, (tempting, *raises) = Move(YOU, model.fold_action), [bet.move for bet in bets_on_offer(model)]
    if answer is Answer.STAY:
        tempting = fold if view.standing else raises[0]
    # A bluff is often worth no more than folding, which would reward a member who folds everything.
    return _LEAST_COST <= _cost(view, tempting) <= _MOST_COST and (
        answer is not Answer.BET or _cost(view, fold) >= _LEAST_COST
    )


def _cost(view: View, move: Move) -> float:
    cost = judge(view, move).cost
    return cost.value if cost else 0
