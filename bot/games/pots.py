"""Cutting chips into pots, and splitting a pot."""

from collections.abc import Collection, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    contenders: tuple[int, ...]
    """Seats, in order from the opener."""


def cut(paid: Sequence[int], live: Sequence[int], with_chips: Collection[int]) -> list[Pot]:
    """Cut a deal's payments at the totals of its all-in players, main pot first.

    Every pot has a contender, because whoever folds in turn has paid no more than someone still in.
    """
    caps = {paid[seat] for seat in live if seat not in with_chips}
    pots, floor, taken = [], 0, 0
    for cap in sorted(caps | {max(paid)}):
        up_to_cap = sum([chips if chips < cap else cap for chips in paid])
        if cap > floor:
            contenders = tuple([seat for seat in live if seat in with_chips or paid[seat] >= cap])
            pots.append(Pot(up_to_cap - taken, contenders))
        floor, taken = cap, up_to_cap
    return pots


def split(amount: int, winners: Sequence[int]) -> list[tuple[int, int]]:
    """Equal shares as (seat, chips), with the odd chips one each to the first winners."""
    share, odd = divmod(amount, len(winners))
    return [(seat, share + (place < odd)) for place, seat in enumerate(winners)]
