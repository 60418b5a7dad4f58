"""python -m tests.simulation --hands 50000 --seed 1

`batch` says what is checked. Each batch of 500 hands has its own seed. A failure prints the command that
repeats its batch, and `--keep-going` carries on past it.
"""

import sys
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from itertools import count

from tests.simulation import batch

MOST_FAILURES = 20


def main(arguments=None):
    parser = ArgumentParser(
        prog="python -m tests.simulation", description="Play seeded hands through faults."
    )
    parser.add_argument("--hands", type=int, default=50_000, help="how many to finish for chips")
    parser.add_argument("--seed", type=int, default=1, help="of the first batch; each next one adds 1")
    parser.add_argument("--keep-going", action="store_true", help="go on to the next batch after a failure")
    options = parser.parse_args(arguments)
    if options.hands < 1:
        parser.error("--hands must be at least 1")

    total, started, processor = Counter(), time.perf_counter(), time.process_time()
    failed = []
    for seed in count(options.seed):
        hands = min(batch.HANDS_IN_A_BATCH, options.hands - total["hands"])
        if hands <= 0:
            break
        try:
            total += batch.run(seed, hands)[0]
        except Exception:
            traceback.print_exc()
            print(f"FAILED. To repeat it: {parser.prog} --hands {hands} --seed {seed}", flush=True)
            failed.append(seed)
            if not options.keep_going or len(failed) == MOST_FAILURES:
                break
        rate = total["hands"] / (time.perf_counter() - started)
        progress = f"{total['hands']:,} of {options.hands:,} hands, {rate:,.0f} a second, seed {seed}"
        print(progress, end="\r" if sys.stdout.isatty() else "\n", flush=True)

    print()
    if failed:
        print("Seeds that failed:", *failed)
        return 1
    for name, number in sorted(total.items()):
        print(f"{number:>12,} {name}")
    print(
        f"No chip was gained or lost and no hand was stuck ({time.process_time() - processor:,.0f} s of CPU)."
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
