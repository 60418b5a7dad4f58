"""Players that bet, bluff and call by fixed thresholds, and a search for the best one against a computer."""

from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import Level, choose
from bot.computer.seotda.variant import variant_for
from bot.games.game import deal_as_needed
from bot.games.moves import Kind, Move
from bot.games.seotda.hand import PLAY_TWO
from bot.games.state import BETTING, Terms
from bot.games.view import view_of
from tests.support.opponents import always_call, share_above

FOLD, STAY = "fold", "stay"
SIZES = (0.5, 1, 2)
"""What a bet adds to the standing one, in pots."""
SKEWS = (2, 0.5, 3, 1.5, 1, 0.2, 4)
"""Tilts each random threshold towards the end where sensible players have it."""
LARGE_PRICE, MOST_RAISES = 0.3, 2


class Turn(NamedTuple):
    """All that a threshold player looks at."""

    strength: float
    is_opening: bool
    is_dear: bool
    is_free: bool
    raises: int
    """How many it has made in this hand."""


class Thresholds(NamedTuple):
    """Each but the last is a share of all hands, counted from the worst."""

    opens_above: float
    bets_above: float
    bluffs_below: float
    calls_above: float
    calls_dear_above: float
    raises_above: float
    bluff_raises_below: float
    size: float

    def plan(self, turn):
        """Fold, stay, or the size of a bet."""
        strength, is_opening, is_dear, is_free, raises = turn
        if is_opening:
            if strength < self.bluffs_below or strength > self.bets_above:
                return self.size
            return STAY if is_free or strength > self.opens_above else FOLD
        if raises < MOST_RAISES and strength > 1 - (1 - self.raises_above) / (1 + 2 * raises):
            return self.size
        if strength > (self.calls_dear_above if is_dear or raises else self.calls_above):
            return STAY
        return self.size if not raises and strength < self.bluff_raises_below else FOLD

    def varied(self, rng, spread):
        shares = [min(max(share + rng.gauss(0, spread) * (rng.random() < 0.5), 0), 1) for share in self[:-1]]
        return Thresholds(*shares, rng.choice(SIZES) if rng.random() < 0.15 else self.size)


class Play:
    """A hand at the threshold player's turn. It remembers where each plan led, so a search plays it once."""

    __slots__ = ("after", "context", "hand", "turn", "won")

    def __init__(self, hand, context, raises=0):
        computer, seat, deal = self.context = context
        while not (hand := _dealt(hand, deal)).result:
            if 1 - seat in hand.pending:
                rng = Random(f"{deal} {hand.decision}")
                hand = hand.play(computer(view_of(hand, 1 - seat), rng))
            elif hand.phase != BETTING:
                hand = hand.play(_other_choice(hand, seat))
            else:
                view = view_of(hand, seat)
                price = min(option.cost for option in view.options if not option.is_fold)
                is_dear = price > LARGE_PRICE * (view.pot + price)
                self.turn = Turn(_strength(view), not view.standing, is_dear, not price, raises)
                self.hand, self.after, self.won = hand, {}, None
                return
        self.won = (hand.stacks[seat] - hand.terms.stacks[seat]) / hand.terms.stake

    def winnings(self, player):
        play = self
        while play.won is None:
            plan = player.plan(play.turn)
            if plan not in play.after:
                move = _move_for(plan, view_of(play.hand, play.context[1]))
                raises = play.turn.raises + (plan not in (FOLD, STAY))
                play.after[plan] = Play(play.hand.play(move), play.context, raises)
            play = play.after[plan]
        return play.won


def duplicate_deals(setup, computer, deals):
    """Each deal from both seats."""
    start = setup.game.hand(setup.rules, Terms((setup.limit,) * 2, setup.stake, setup.ante))
    return ([Play(start, (computer, seat, deal)) for seat in (0, 1)] for deal in deals)


def winnings(player, pairs):
    return [(first.winnings(player) + second.winnings(player)) / 2 for first, second in pairs]


def search(pairs, rng, tries):
    """The first third of the tries are at random, and the rest vary the best so far by less and less.

    The best has the highest lower bound. By its mean, it would be one that was lucky in a few large pots.
    """
    best, most = None, float("-inf")
    for done in range(tries):
        if done <= tries // 3:
            player = Thresholds(*[rng.random() ** skew for skew in SKEWS], rng.choice(SIZES))
        else:
            player = best.varied(rng, 0.3 * (1.1 - done / tries))
        samples = np.array(winnings(player, pairs))
        if (won := samples.mean() - 2 * samples.std() / len(samples) ** 0.5) > most:
            best, most = player, won
    return best


def _strength(view):
    """Where a card is shown, it allows for that card as well as the computer does."""
    if getattr(view.rules, "cards", 0) != 3 or view.carried:
        return 1 - share_above(view)
    classes = variant_for(view.rules, False).classes(False)
    shares = classes.prior if view.dealings == 1 else classes.prior @ classes.draw
    return float(shares[: variant_for(view.rules, False).class_of(view, False) + 1].sum()) - 0.001


def _dealt(hand, deal):
    return hand if hand.pending else deal_as_needed(hand, Random(f"{deal} {len(hand.showdowns)}"))[0]


def _other_choice(hand, seat):
    """It plays its highest two cards, and otherwise chooses as the computer would."""
    if hand.phase == PLAY_TWO:
        return hand.default_move(seat)
    return choose(view_of(hand, seat), Level.HARD, Random(0))


def _move_for(plan, view):
    if plan == FOLD:
        return Move(view.seat, next(option.action for option in view.options if option.is_fold))
    raises = [option for option in view.options if option.kind is Kind.RAISE]
    if plan == STAY or not raises:
        return always_call(view, None)
    wanted = view.standing + round(plan * view.pot)
    if amounts := raises[-1].amounts:
        return Move(view.seat, raises[-1].action, min(max(wanted, amounts[0]), amounts[-1]))
    # The named bets stop at the pot, so each size stands for half as much.
    wanted = view.standing + plan * view.pot / 2 - view.seats[view.seat].bet
    return Move(view.seat, min(raises, key=lambda option: abs(option.cost - wanted)).action)
