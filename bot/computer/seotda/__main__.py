"""Solve the first deal of heads-up 2-card Seotda again: `python -m bot.computer.seotda`."""

import argparse
from pathlib import Path

import numpy as np

from bot.computer.seotda.heads_up import HANDS, STAKE, STRATEGY_FILE, betting_tree, solver_for


def write_strategy(path: Path, iterations: int) -> None:
    layers = betting_tree(STAKE)
    positions = sum(layer.choices.shape[1] for layer in layers)
    solver = solver_for(layers, np.arange(len(HANDS)))
    for done in range(1, iterations + 1):
        solver.iterate()
        print(f"\r{positions:,} positions: iteration {done:,} of {iterations:,}", end="", flush=True)
    with path.open("wb") as file:
        np.savez_compressed(file, *[np.rint(255 * chances).astype(np.uint8) for chances in solver.strategy()])
    print(f"\nWrote {path.stat().st_size:,} bytes to {path}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=2000)
    parser.add_argument("--output", type=Path, default=STRATEGY_FILE)
    arguments = parser.parse_args()
    if arguments.iterations < 1:
        parser.error("--iterations must be at least 1")
    write_strategy(arguments.output, arguments.iterations)
