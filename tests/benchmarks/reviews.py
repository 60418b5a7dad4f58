"""Whether reviews are right, and how long they take: `python -m tests.benchmarks.reviews`.

Against a solution, what a player's decisions cost must add up to what the player really loses.
"""

import argparse
import statistics
import sys
from itertools import product

from tests.support.matches import VARIANTS, TimedHard, duplicate, hard, per_hundred, reviewed
from tests.support.opponents import OPPONENTS, easy

SOLVED = ("seotda-2", "seka")
TARGET_SECONDS = 0.3


def agrees(variant, name, deals, played):
    """Reviews have little luck in them and hands have much, so more hands are played than reviewed."""
    setup, player = VARIANTS[variant], {**OPPONENTS, "hard": hard}[name]
    costs, mistakes = [], 0
    for deal in range(deals):
        reviews = [reviewed(setup, [player, hard], 0, deal)[1], reviewed(setup, [hard, player], 1, deal)[1]]
        costs.append(statistics.fmean(review.cost.value for review in reviews))
        mistakes += sum(decision.is_mistake for review in reviews for decision in review.decisions)
    cost, cost_margin = per_hundred(costs)
    loss, loss_margin = per_hundred([duplicate(setup, hard, player, 2, f"fresh {n}") for n in range(played)])
    is_within = abs(cost - loss) <= (cost_margin**2 + loss_margin**2) ** 0.5
    figures = f"reviewed {cost:6.1f} ± {cost_margin:4.1f}   lost {loss:6.1f} ± {loss_margin:4.1f}"
    print(f"{variant:9}{name:13}{figures}{mistakes:6} mistakes{'' if is_within else '  apart'}", flush=True)
    return is_within and not (name == "hard" and mistakes)


def is_quick(deals):
    """Each table's first review is among these, and includes whatever it has to solve."""
    seconds, baseline = [], TimedHard()
    for setup, seats, deal in product(VARIANTS.values(), (2, 4), range(deals)):
        players = [easy, *[baseline if seats > 2 else easy] * (seats - 1)]
        seconds.append(reviewed(setup, players, 0, deal)[2])
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"{len(seconds)} reviews: median {1000 * median:.1f} ms, 99% {1000 * high:.0f} ms", end=", ")
    print(f"longest {1000 * max(seconds):.0f} ms")
    print(f"The median is {median / statistics.median(baseline.seconds):.1f} times a move at a table of four")
    return median < TARGET_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="*", choices=SOLVED, default=SOLVED)
    parser.add_argument("--opponents", nargs="+", choices=[*OPPONENTS, "hard"], default=[*OPPONENTS, "hard"])
    parser.add_argument("--reviewed", type=int, default=300, help="deals, each from both seats")
    parser.add_argument("--played", type=int, default=2000, help="deals, each from both seats")
    parser.add_argument("--timed", type=int, default=8, help="deals at each table, or 0")
    arguments = parser.parse_args()
    if min(arguments.reviewed, arguments.played) < 2:
        parser.error("--reviewed and --played must be at least 2")
    passed = [not arguments.timed or is_quick(arguments.timed)]
    print("Stakes in 100 hands against the hard computer")
    for variant, name in product(arguments.variants, arguments.opponents):
        passed.append(agrees(variant, name, arguments.reviewed, arguments.played))
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
