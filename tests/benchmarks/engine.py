"""The rules engine beside PokerKit, in betting actions for each second of CPU time.

Run it with `python -m tests.benchmarks.engine`. PokerKit plays no-limit hold'em, a different game, so it
is a baseline and not a rival. Both sides seat six players with 50 stakes (or big blinds) each, choose evenly
among whichever of fold, call and raise are legal, and are timed from creating a hand to paying it out.
"""

import random
import sys
import time
from collections import Counter
from functools import partial
from operator import attrgetter

from pokerkit import Automation, NoLimitTexasHoldem

from bot.games.catalog import GAMES
from bot.games.game import deal_as_needed
from bot.games.moves import Kind, Move
from bot.games.state import BETTING, Terms

SEATS, STAKE, STACK = 6, 100, 5000
TARGETS = {"random": 12, "minimum": 4}
SLICES, SLICE_SECONDS = 20, 0.1
STAY, FOLD, COST = Kind.STAY, Kind.FOLD, attrgetter("cost")


def play_holdem(sizing, rng):
    """Play one hand, and return the number of betting actions in it."""
    blinds = (STAKE // 2, STAKE)
    state = NoLimitTexasHoldem.create_state(tuple(Automation), True, 0, blinds, STAKE, STACK, SEATS)
    actions = 0
    while state.status:
        legal = [state.check_or_call]
        if state.can_fold():
            legal.append(state.fold)
        if state.can_complete_bet_or_raise_to():
            legal.append(partial(raise_holdem, state, sizing, rng))
        rng.choice(legal)()
        actions += 1
    return actions


def raise_holdem(state, sizing, rng):
    amount = state.min_completion_betting_or_raising_to_amount
    if sizing == "random":
        amount = rng.randint(amount, state.max_completion_betting_or_raising_to_amount)
    state.complete_bet_or_raise_to(amount)


def play_ours(game, sizing, rng):
    """The same for one of our games. Votes on a replay take time but are not counted."""
    hand = game.hand(game.default_rules, Terms((STACK,) * SEATS, STAKE, STAKE))
    actions = 0
    while not hand.result:
        if not hand.pending:
            hand, _ = deal_as_needed(hand, rng)
            continue
        seat, options = next(iter(hand.pending.items()))
        if hand.phase == BETTING:
            hand = hand.play(even_choice(seat, options, sizing, rng))
            actions += 1
        else:
            hand = hand.play(Move(seat, rng.choice(options).action))
    return actions


def even_choice(seat, options, sizing, rng):
    calls, folds, raises = [], [], []
    for option in options:
        kind = option.kind
        (calls if kind is STAY else folds if kind is FOLD else raises).append(option)
    # All in is the call of a player who cannot afford another.
    options = rng.choice([group for group in (calls, folds, raises) if group])
    if sizing == "minimum":
        option = min(options, key=COST)
        return Move(seat, option.action, option.amounts[0] if option.amounts else 0)
    if amounts := options[0].amounts:
        # The top of the range, as in hold'em, is the whole stack.
        amount = rng.randint(amounts.start, amounts.stop)
        return Move(seat, options[0].action, amount) if amount in amounts else Move(seat, "all-in")
    return Move(seat, rng.choice(options).action)


def measure(players):
    """Each player's actions per second. They take short turns, so that a busy machine slows all alike."""
    rng = random.Random(1)
    random.seed(1)  # PokerKit shuffles with the global generator.
    actions, seconds = Counter(), Counter()
    for _ in range(SLICES):
        for name, play in players.items():
            start = time.process_time()
            while (spent := time.process_time() - start) < SLICE_SECONDS:
                actions[name] += sum(play(rng) for _ in range(10))
            seconds[name] += spent
    return {name: actions[name] / seconds[name] for name in players}


def main():
    missed = False
    print(f"{'Raises':9}{'Game':8}{'Actions/s':>10}{'PokerKit':>10}{'Ratio':>7}{'Target':>8}")
    for sizing, target in TARGETS.items():
        ours = {name: partial(play_ours, game, sizing) for name, game in GAMES.items()}
        rates = measure({"holdem": partial(play_holdem, sizing), **ours})
        for name in ours:
            ratio = rates[name] / rates["holdem"]
            missed |= ratio < target
            print(f"{sizing:9}{name:8}{rates[name]:10,.0f}{rates['holdem']:10,.0f}{ratio:7.1f}{target:8}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
