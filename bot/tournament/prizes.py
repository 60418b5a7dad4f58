"""How the prize pool is divided."""

from collections.abc import Sequence


def percentages(entrants: int) -> tuple[int, ...]:
    """Of the pool, for each place that has a prize."""
    if entrants <= 4:
        return (100,)
    if entrants <= 8:
        return (65, 35)
    if entrants <= 20:
        return (50, 30, 20)
    return (40, 25, 15, 12, 8)


def divide(pool: int, ties: Sequence[int]) -> list[int]:
    """A prize for each player, best first. `ties` says how many players finished level at each step.

    What rounding leaves over goes to the first player.
    """
    shares = percentages(sum(ties))
    prizes: list[int] = []
    for tied in ties:
        percent = sum(shares[len(prizes) : len(prizes) + tied])
        prizes += [pool * percent // (100 * tied)] * tied
    prizes[0] += pool - sum(prizes)
    return prizes


def on_offer(pool: int, entrants: int) -> list[int]:
    """The prize of each place that has one, if nobody ties."""
    return divide(pool, [1] * entrants)[: len(percentages(entrants))]
