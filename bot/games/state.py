"""How a hand starts, and the phases that every game shares."""

from typing import NamedTuple

SHUFFLE, BETTING, BUY_IN, OVER = "shuffle", "betting", "buy-in", "over"


class Terms(NamedTuple):
    """The stacks, the amounts and the opening seat with which a hand starts."""

    stacks: tuple[int, ...]
    stake: int
    ante: int
    opener: int = 0
