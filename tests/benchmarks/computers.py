"""The hard computer against five simpler players: `python -m tests.benchmarks.computers`.

Each deal is played once from every seat, with the opponent in all the others, so that luck mostly cancels.
A deal's average is one sample for the 95% interval.
"""

import argparse
import statistics
import sys
import time
from itertools import product
from random import Random

from bot.computer import Level, choose
from bot.games import seka, seotda
from bot.games.game import deal_as_needed
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import view_of
from tests.benchmarks.opponents import OPPONENTS

VARIANTS = {
    "seotda-2": Setup(seotda.GAME, seotda.Rules()),
    "seotda-3": Setup(seotda.GAME, seotda.Rules(cards=3)),
    "seka": Setup(seka.GAME, seka.Rules()),
}


class TimedHard:
    def __init__(self):
        self.seconds = []

    def __call__(self, view, rng):
        started = time.process_time()
        move = choose(view, Level.HARD, rng)
        self.seconds.append(time.process_time() - started)
        return move


def play(setup, players, shuffler, rng):
    """What each seat wins, in stakes."""
    hand = setup.game.hand(setup.rules, Terms((setup.limit,) * len(players), setup.stake, setup.ante))
    while not (hand := deal_as_needed(hand, shuffler)[0]).result:
        seat = next(iter(hand.pending))
        hand = hand.play(players[seat](view_of(hand, seat), rng))
    return [(stack - setup.limit) / setup.stake for stack in hand.stacks]


def duplicate(setup, hero, opponent, seats, deal):
    """The hero's average winnings on one deal, played from each seat."""
    rng = Random(f"moves {deal}")
    return statistics.fmean(
        play(setup, [hero if other == seat else opponent for other in range(seats)], Random(deal), rng)[seat]
        for seat in range(seats)
    )


def per_hundred(samples):
    """The mean for 100 hands, and the half-width of its 95% interval."""
    return 100 * statistics.fmean(samples), 196 * statistics.stdev(samples) / len(samples) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=6000, help="for each match")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=VARIANTS)
    parser.add_argument("--seats", nargs="+", type=int, choices=range(2, 7), default=(2, 6))
    parser.add_argument("--opponents", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    arguments = parser.parse_args()
    if arguments.hands < 2 * max(arguments.seats):
        parser.error("--hands must allow two deals from every seat")

    hard, unproven = TimedHard(), 0
    print(f"Stakes that the hard computer wins in 100 hands, over {arguments.hands:,} hands a match")
    for variant, seats, name in product(arguments.variants, arguments.seats, arguments.opponents):
        match, deals, samples = f"{variant:9} {seats} seats  {name:13}", arguments.hands // seats, []
        for deal in range(deals):
            if sys.stdout.isatty():
                print(f"{match}{deal / deals:7.0%}", end="\r")
            seed = f"{arguments.seed} {deal}"
            samples.append(duplicate(VARIANTS[variant], hard, OPPONENTS[name], seats, seed))
        mean, margin = per_hundred(samples)
        unproven += mean <= margin
        verdict = "" if mean > margin else "  not clear of zero"
        print(f"{match}{mean:+7.0f} ± {margin:.0f}{verdict}", flush=True)
    median, longest = 1000 * statistics.median(hard.seconds), 1000 * max(hard.seconds)
    print(f"A choice took {median:.1f} ms of processor time at the median, and {longest:.0f} ms at most")
    return unproven > 0


if __name__ == "__main__":
    sys.exit(main())
