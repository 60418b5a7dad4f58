"""The best threshold player against the hard computer, heads-up: `python -m tests.benchmarks.thresholds`.

It is tuned on some deals and scored on fresh ones. Each deal is played from both seats, and is one sample.
"""

import argparse
import sys
from random import Random

from tests.support.matches import VARIANTS, hard, per_hundred, without_solutions
from tests.support.thresholds import duplicate_deals, search, winnings

TARGET = 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=VARIANTS)
    parser.add_argument("--tuning-deals", type=int, default=2000)
    parser.add_argument("--deals", type=int, default=8000)
    parser.add_argument("--tries", type=int, default=360)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--without-solutions", action="store_true", help="play the estimates that larger tables get"
    )
    arguments = parser.parse_args()
    if min(arguments.tuning_deals, arguments.deals, arguments.tries) < 2:
        parser.error("the numbers of deals and tries must be at least 2")

    computer, missed = without_solutions if arguments.without_solutions else hard, False
    print(f"Stakes that the best player found wins in 100 hands (target: an upper bound under {TARGET})")
    for variant in arguments.variants:
        setup, seed = VARIANTS[variant], arguments.seed
        tuning = [f"tuning {seed} {number}" for number in range(arguments.tuning_deals)]
        player = search(list(duplicate_deals(setup, computer, tuning)), Random(seed), arguments.tries)
        fresh = [f"fresh {seed} {number}" for number in range(arguments.deals)]
        mean, margin = per_hundred(winnings(player, duplicate_deals(setup, computer, fresh)))
        missed |= mean + margin >= TARGET
        print(f"{variant:12}{mean:+6.1f} ± {margin:.1f}  by", *[f"{each:.2f}" for each in player], flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
