"""What a player may do, the moves that they make, and the events that a hand records."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from bot.games.cards import Card
from bot.i18n import Phrase, phrase

LEAVE = "leave"
"""The one action that is legal out of turn."""
TIME_OUT = "time-out"
"""Takes the default, and records that the player did not choose it."""
SHOW_CARDS = "show-cards"
"""The one action that is legal after the result, for a player who has won by folds."""

Forced = Literal["", "time", "left"]
"""Why a move was made for a player: their time ran out, or they had left."""

_NOT_MOVES = frozenset({"dealt", "shows", "reveals", "sees", "outscored", "wins", "takes-back", "bonus"})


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
    """The chips that it takes. If the player names the amount, this is the cost of the smallest one."""
    amounts: range | None = None
    """The new standing bets that the player may choose from, or None if the amount is fixed."""
    sizes: tuple[int, ...] = ()
    """A few of those amounts, to be offered as buttons."""
    default: bool = False
    """Whether it may be taken when time runs out. If several are, the first is taken."""
    cards: tuple[Card, ...] = ()
    name: Phrase | None = None
    decisive: bool = False
    """Whether choosing it decides the matter at once, without waiting for the other players' answers."""
    is_call: bool = False
    """Whether it is the plain way to stay in against a bet. For a short stack, that is an all-in."""
    other: int | None = None
    """The seat that the move is aimed at."""
    shares: tuple[int, int] | None = None
    """How a share of the pot becomes one of the amounts: the bet that it is added to, and the pot."""

    @property
    def is_fold(self) -> bool:
        return self.kind is Kind.FOLD

    @property
    def is_check(self) -> bool:
        return self.kind is Kind.STAY and not self.cost

    @property
    def is_raise(self) -> bool:
        """The first bet of a round counts as a raise."""
        return self.kind is Kind.RAISE or self.is_all_in_raise

    @property
    def is_all_in_raise(self) -> bool:
        return self.kind is Kind.ALL_IN and not self.is_call

    def cost_of(self, amount: int) -> int:
        return self.cost + amount - self.amounts.start if self.amounts else self.cost


class Move(NamedTuple):
    seat: int
    action: str
    amount: int = 0
    """The new standing bet, if the option lets the player name one."""


class Event(NamedTuple):
    """One entry in a hand's history: a move, or something that the dealer did."""

    action: str
    seat: int | None = None
    chips: int = 0
    cards: tuple[Card, ...] = ()
    hidden: bool = False
    """Whether only `seat` may know of it."""
    other: int | None = None
    """The second seat of a comparison or a bonus."""
    forced: Forced = ""

    @property
    def is_move(self) -> bool:
        return self.seat is not None and self.action not in _NOT_MOVES

    def words(self, name: str, other_name: str) -> Phrase:
        """A sentence for an event between two seats that is not a move, given the two players' names."""
        return phrase(f"event-{self.action}", name=name, other=other_name, chips=self.chips, cards=self.cards)
