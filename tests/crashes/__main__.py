"""Kill the real bot at random moments, and check that nothing is lost."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from tests.crashes.trial import run_trial


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.crashes", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    def show(tally):
        print(", ".join(f"{count:,} {what}" for what, count in tally.items()), flush=True)

    folder = Path(tempfile.mkdtemp(prefix="seotda-crashes-"))
    try:
        asyncio.run(run_trial(folder, options.kills, options.seed, show))
    except AssertionError as broken:
        sys.exit(f"{broken}\nFailed with --seed {options.seed}. The database and the log are in {folder}")
    shutil.rmtree(folder)
    print("Nothing was lost.")


main()
