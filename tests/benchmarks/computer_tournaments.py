"""One hard computer among five easy ones, in tournaments: `python -m tests.benchmarks.computer_tournaments`.

The rules engine plays them at one table, on a clock of 10 seconds for each player in a hand. Each seed is
played six times, with the hard computer in each seat, and its share of those wins is one sample.
"""

import argparse
import statistics
import sys
from dataclasses import replace
from random import Random

from bot.games.state import Terms
from bot.tournament.levels import LEVEL_SECONDS, STARTING_STACK, stake_at
from tests.support.matches import VARIANTS, TimedHard, per_hundred, play_hand
from tests.support.opponents import easy

SEATS = 6
SECONDS_PER_PLAYER, SECONDS_BETWEEN_HANDS = 10, 8


def winner(setup, players, seed):
    """The seat that ends with all the chips."""
    rules, rng = replace(setup.rules, buy_in=False), Random(f"moves {seed}")
    stacks, opener, seconds = dict.fromkeys(range(len(players)), STARTING_STACK), 0, 0
    while len(stacks) > 1:
        seats, stake = list(stacks), stake_at(seconds // LEVEL_SECONDS["fast"] + 1)
        first = next((place for place, seat in enumerate(seats) if seat >= opener), 0)
        start = setup.game.hand(rules, Terms(tuple(stacks.values()), stake, stake, first))
        hand = play_hand(start, [players[seat] for seat in seats], Random(f"cards {seed} {seconds}"), rng)
        stacks = {seat: stack for seat, stack in zip(seats, hand.stacks, strict=True) if stack}
        opener = seats[first] + 1 if hand.result.next_opener is None else seats[hand.result.next_opener]
        seconds += SECONDS_PER_PLAYER * len(seats) + SECONDS_BETWEEN_HANDS
    return next(iter(stacks))


def share_won(setup, hard, seed):
    return statistics.fmean(
        winner(setup, [hard if other == seat else easy for other in range(SEATS)], seed) == seat
        for seat in range(SEATS)
    )


def main():
    six_seated = [name for name, setup in VARIANTS.items() if setup.rules.max_seats >= SEATS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=240, help="for each variant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variants", nargs="+", choices=six_seated, default=six_seated)
    arguments = parser.parse_args()
    if arguments.tournaments < 2 * SEATS:
        parser.error("--tournaments must allow two from every seat")

    hard, unproven = TimedHard(), 0
    print(f"Tournaments that the hard computer wins, of {arguments.tournaments:,}. An even share is 16.7%")
    for variant in arguments.variants:
        seeds = [f"{arguments.seed} {number}" for number in range(arguments.tournaments // SEATS)]
        percent, margin = per_hundred([share_won(VARIANTS[variant], hard, seed) for seed in seeds])
        clear = percent - margin > 100 / SEATS
        unproven += not clear
        print(f"{variant:12} {percent:.0f}% ± {margin:.0f}{'' if clear else '  not clear'}", flush=True)
    return unproven > 0


if __name__ == "__main__":
    sys.exit(main())
