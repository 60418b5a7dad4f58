"""The hard computer against five simpler players: `python -m tests.benchmarks.computers`.

Each deal is played once from every seat, with the opponent in all the others, so that luck mostly cancels.
A deal's average is one sample for the 95% interval.
"""

import argparse
import statistics
import sys
from itertools import product

from tests.support.matches import VARIANTS, TimedHard, duplicate, per_hundred
from tests.support.opponents import OPPONENTS

HANDS, HANDS_IN_CLOSE_MATCHES = 1800, 10_000
# A solution does not exploit weak players, so its smaller lead takes more hands to show.
CLOSE_MATCHES = {(2, name) for name in ("always-call", "tight", "easy")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--hands", type=int, help=f"for each match (default: {HANDS}, or more in a close one)"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=VARIANTS)
    parser.add_argument("--seats", nargs="+", type=int, choices=range(2, 7), default=(2, 4))
    parser.add_argument("--opponents", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    arguments = parser.parse_args()
    if arguments.hands is not None and arguments.hands < 2 * max(arguments.seats):
        parser.error("--hands must allow two deals from every seat")

    hard, unproven = TimedHard(), 0
    print("Stakes that the hard computer wins in 100 hands")
    for variant, seats, name in product(arguments.variants, arguments.seats, arguments.opponents):
        if seats > VARIANTS[variant].rules.max_seats:
            continue
        is_close = (seats, name) in CLOSE_MATCHES
        hands = arguments.hands or (HANDS_IN_CLOSE_MATCHES if is_close else HANDS)
        match, deals, samples = f"{variant:12} {seats} seats  {name:13}{hands:7,} hands", hands // seats, []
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
