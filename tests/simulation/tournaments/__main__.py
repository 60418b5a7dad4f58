"""python -m tests.simulation.tournaments --tournaments 5000 --seed 1

Each seed is one tournament, and `world` says what is checked. Cancelled tournaments are checked too, and do
not count towards the number.
"""

import logging
import sys
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from itertools import count

from tests.simulation.tournaments.world import run


def main(arguments=None):
    parser = ArgumentParser(
        prog="python -m tests.simulation.tournaments", description="Play seeded tournaments through faults."
    )
    parser.add_argument("--tournaments", type=int, default=5000, help="how many to play to their end")
    parser.add_argument("--seed", type=int, default=1, help="of the first; each next one adds 1")
    options = parser.parse_args(arguments)

    logging.root.setLevel(logging.ERROR)  # Each planted fault would log a warning.
    total, processor = Counter(), time.process_time()
    for seed in count(options.seed):
        try:
            total += run(seed)
        except Exception:
            traceback.print_exc()
            print(f"FAILED. To repeat it: {parser.prog} --tournaments 1 --seed {seed}")
            return 1
        if total["finished"] >= options.tournaments:
            break
        if seed % 100 == 0:
            print(f"{total['finished']:,} of {options.tournaments:,} tournaments, seed {seed}", flush=True)

    for name, number in sorted(total.items()):
        print(f"{number:>12,} {name}")
    seconds = time.process_time() - processor
    print(f"Each ended, placed each player once and paid out exactly its pool ({seconds:,.0f} s of CPU).")
    return 0


if __name__ == "__main__":
    sys.exit(main())
