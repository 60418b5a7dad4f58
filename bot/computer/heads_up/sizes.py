"""The size of a bet: what it risks beyond any call, as a share of the pot with that call in it.

Bets of one size offer the same odds in any game, so sizes carry a solution over to other stakes and stacks.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from bot.computer.round_amounts import round_amount
from bot.games.moves import Kind, Move, Option


class Chips(NamedTuple):
    """The chips of two players, of whom the first is to act."""

    paid: float
    stack: float
    other_paid: float
    other_stack: float
    pays_in_full: bool

    def price_after(self, cost: float) -> float:
        """What the other must pay to call."""
        return min(cost if self.pays_in_full else self.paid + cost - self.other_paid, self.other_stack)

    def size_of(self, cost: float) -> float:
        at_risk = (
            cost if cost < self.other_stack else min(cost, self.other_paid + self.other_stack - self.paid)
        )
        return max(at_risk - self._owed, 0) / (self.paid + self.other_paid + self._owed)

    def cost_of(self, size: float) -> float:
        return self._owed + size * (self.paid + self.other_paid + self._owed)

    @property
    def _owed(self) -> float:
        return 0 if self.pays_in_full else self.other_paid - self.paid


class Offer:
    """The legal moves of one betting turn. Matching in Seka is a bet here, since it must be answered."""

    def __init__(
        self, seat: int, options: Sequence[Option], chips: Chips, stake: int, reveal_action: str | None
    ) -> None:
        self.chips, self._seat, self._stake = chips, seat, stake
        self._options = {option.action: option for option in options}
        [self.fold] = [Move(seat, option.action) for option in options if option.is_fold]
        calls = [option for option in options if option.kind is Kind.STAY or option.is_call]
        call = self._options.get(reveal_action or "") or next(iter(calls), None)
        self.call = Move(seat, call.action) if call else None
        bets = [option for option in options if option is not call and not option.is_fold]
        self.named_bets = [Move(seat, option.action) for option in bets if not option.amounts]
        self.all_in = next((Move(seat, each.action) for each in bets if each.kind is Kind.ALL_IN), None)
        self._free = next((option for option in bets if option.amounts), None)

    def cost_of(self, move: Move) -> int:
        return self._options[move.action].cost_of(move.amount)

    def size_of(self, move: Move) -> float:
        return self.chips.size_of(self.cost_of(move))

    def bet_near(self, size: float) -> Move | None:
        bets = [*self.named_bets, *self._free_bets(size)]
        return min(bets, key=lambda bet: distance(self.size_of(bet), size), default=None)

    def _free_bets(self, size: float) -> list[Move]:
        option = self._free
        if not option or not option.amounts:
            return []
        least = option.amounts.start
        wanted = max(round(least + self.chips.cost_of(size) - option.cost), least)
        amount = round_amount(wanted, least - 1 if least > self._stake else 0, self._stake)
        return [Move(self._seat, option.action, amount)] if amount in option.amounts else []


def distance(size: float, other: float) -> float:
    """Roughly how far apart two sizes are in proportion, though all very small bets are alike."""
    return abs(log((size + 0.1) / (other + 0.1)))


def share_of_smaller(size: float, smaller: float, larger: float) -> float:
    """How often to answer a bet as if it were the smaller of its neighbours.

    This is the pseudo-harmonic mapping. Always taking the nearest size would reward a bet just beside the
    border between two.
    """
    return (larger - size) * (1 + smaller) / ((larger - smaller) * (1 + size))
