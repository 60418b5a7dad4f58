"""The cards as the solver sees them. Hands that it plays alike are one "class"."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.computer.equity import Floats, Ints

Matrix = NDArray[np.float32]


class Classes(NamedTuple):
    """Each table has a row for the opponent's class and a column for one's own."""

    prior: Matrix
    """The chance of being dealt each class."""
    matchups: Matrix
    """How much more often two classes meet than they would if each came from a deck of its own."""
    outcomes: Matrix
    """Wins minus losses, weighted like `matchups`, as are the next two."""
    replays: Matrix | None
    bonuses: Matrix | None
    """The share of one's bets that is collected on top, or paid if it is negative."""
    draw: Matrix | None
    """If a card comes between two rounds, the chance that it turns a row's class into a column's."""
    kinds: Ints | None
    """The kind of hand that each class shows, if that is always the same."""


def dealt_at_once(
    deals: Floats, kinds: Ints, shares: Floats, replays: Floats | None, bonuses: Floats | None = None
) -> Classes:
    """`deals[a, b]` counts how often two classes meet. The other tables are by kind, one's own first."""
    prior = deals.sum(axis=1) / deals.sum()
    matchups = deals / deals.sum() / np.maximum(np.outer(prior, prior), 1e-30)

    def by_class(table: Floats) -> Matrix:
        return _single(matchups * table[np.ix_(kinds, kinds)].T)

    return Classes(
        _single(prior),
        _single(matchups),
        by_class(2 * shares - 1),
        None if replays is None else by_class(replays),
        None if bonuses is None else by_class(bonuses - bonuses.T),
        None,
        kinds,
    )


def dealt_in_two_parts(draws: Floats, shares: Floats, bonuses: Floats | None, kinds: Ints | None) -> Classes:
    """`draws[a, b]` counts how often a first class ends as a second. The two hands count as independent."""
    size = max(draws.shape)

    def square(table: Floats) -> Matrix:
        return _single(np.pad(table, [(0, size - length) for length in table.shape]))

    firsts = draws.sum(axis=1)
    return Classes(
        square(firsts / firsts.sum()),
        np.ones((size, size), np.float32),
        square(2 * shares.T - 1),
        None,
        None if bonuses is None else square(bonuses.T - bonuses),
        square(draws / np.maximum(firsts, 1)[:, None]),
        None if kinds is None else np.pad(kinds, (0, size - len(kinds))),
    )


def _single(table: Floats) -> Matrix:
    return np.ascontiguousarray(table, np.float32)
