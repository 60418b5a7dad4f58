"""What a player may do, the moves that they make, and the events that a hand records."""

from enum import Enum, auto
from typing import NamedTuple

from bot.games.cards import Card
from bot.i18n import Phrase

LEAVE = "leave"
"""The one action that is legal out of turn."""


class Kind(Enum):
    """What an option is for. It tells a table where the button goes without knowing the game."""

    STAY = auto()
    FOLD = auto()
    RAISE = auto()
    ALL_IN = auto()
    CHOICE = auto()
    PICK = auto()
    """A choice among hidden cards, which only their owner may see."""


class Option(NamedTuple):
    """A legal move."""

    action: str
    kind: Kind
    cost: int = 0
    """Where the amount is free, the cost of the smallest."""
    amounts: range | None = None
    """The standing bets that the player may name, where the amount is free."""
    sizes: tuple[int, ...] = ()
    """A few of those amounts, worth a button each."""
    default: bool = False
    """Taken when time runs out. The first such option counts."""
    cards: tuple[Card, ...] = ()
    name: Phrase | None = None
    decisive: bool = False
    """Whether one seat choosing it ends the question for all who are being asked."""

    def cost_of(self, amount: int) -> int:
        return self.cost + amount - self.amounts.start if self.amounts else self.cost


class Move(NamedTuple):
    seat: int
    action: str
    amount: int = 0
    """The new standing bet, where the amount is free."""


class Event(NamedTuple):
    """One entry in a hand's history: a move, or something that the dealer did."""

    action: str
    seat: int | None = None
    chips: int = 0
    cards: tuple[Card, ...] = ()
    hidden: bool = False
    """Whether only the seat itself may know of it."""
