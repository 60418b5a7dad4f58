"""Solve the classic games again, and write the shipped solutions: `python -m bot.computer.solve`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bot.computer.catalog import SOLVED
from bot.computer.heads_up.solutions import FOLDER, SHIPPED_DEPTHS, Solution, Table, opener_wins, save, solve

_REPLAY_ANTES = (2, 3, 4, 7, 15, 30, 45)


def write_solutions(
    game: str, folder: Path, iterations: int, depths: Sequence[float] = SHIPPED_DEPTHS
) -> Path:
    path = folder / f"{game}.npz"
    save(path, {depth: _with_replays(Table(SOLVED[game], 1, depth), iterations) for depth in depths})
    return path


def _with_replays(table: Table, iterations: int) -> Solution:
    """A replay is not even, since the same player opens it. Its worth is solved at a few pots."""
    stack, layers = table.ante + table.depth, table.tree()
    antes = [*[ante for ante in _REPLAY_ANTES if ante < stack], stack]
    worths = [opener_wins(table.variant.replay(), ante, stack - ante) for ante in antes]
    # Once either player is all in, there is no betting in which to gain.
    edges = [
        np.interp(each.paid.mean(axis=0), antes, worths) * (each.paid.max(axis=0) < stack) for each in layers
    ]
    return solve(table, iterations, layers, edges)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=SOLVED, default=SOLVED)
    parser.add_argument("--iterations", type=int, default=800)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    arguments = parser.parse_args()
    if arguments.iterations < 1:
        parser.error("--iterations must be at least 1")
    for game in arguments.games:
        print(f"Solving {game} at {len(SHIPPED_DEPTHS)} depths", flush=True)
        path = write_solutions(game, arguments.folder, arguments.iterations)
        print(f"Wrote {path.stat().st_size:,} bytes to {path}")


if __name__ == "__main__":
    main()
