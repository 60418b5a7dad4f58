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


def divide_unfinished(pool: int, stacks: Sequence[int], ties_out: Sequence[int]) -> list[int]:
    """The same when several players are still in. Their `stacks` come largest first.

    Each gets the prize that they were sure of, and the rest goes by the stacks, up to first prize.
    """
    left = len(stacks)
    as_if_tied = divide(pool, [left, *ties_out])
    offered = on_offer(pool, len(as_if_tied))
    most, undecided = offered[0], sum(as_if_tied[:left])
    sure = min(offered[left - 1] if left <= len(offered) else 0, undecided // left)

    paid: list[int] = []
    rest = undecided - sure * left
    while len(paid) < left and rest * stacks[len(paid)] > (most - sure) * sum(stacks[len(paid) :]):
        paid.append(most)
        rest -= most - sure
    others = stacks[len(paid) :]
    paid += [sure + rest * stack // sum(others) for stack in others]
    # What rounding leaves goes to the smallest stack. Only in a tiny pool could that pass first prize.
    for place in reversed(range(left)):
        remainder = undecided - sum(paid)
        paid[place] += min(remainder, most - paid[place]) if place else remainder
    return paid + as_if_tied[left:]


def on_offer(pool: int, entrants: int) -> list[int]:
    """The prize of each place that has one, if nobody ties."""
    return divide(pool, [1] * entrants)[: len(percentages(entrants))]
