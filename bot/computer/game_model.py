"""What a computer must know of a game. Each game has one module that fills this in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from bot.computer.equity import Floats, Ints, Ladder
from bot.games.cards import Card
from bot.games.moves import Option
from bot.games.view import View
from bot.i18n import Phrase


class Holdings(NamedTuple):
    """Everything that one seat may hold, as far as the viewer can see."""

    kinds: Ints
    """The kind of hand that each would show."""
    counts: Floats
    strengths: tuple[Floats, ...]
    """How good each looks to its owner, from 0 to 1: now, and then before each earlier dealing."""


class Sense(ABC):
    """One seat's view, with an understanding of its game."""

    ladder: Ladder

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat, self.me = view, view.seat, view.seats[view.seat]
        self.rivals = [seat for seat, other in enumerate(view.seats) if other.live and seat != view.seat]
        self.seen: set[Card] = {card for other in view.seats for card in other.cards if card}

    @abstractmethod
    def holdings(self, seat: int) -> Holdings: ...

    @abstractmethod
    def price(self, seat: int, standing: int) -> int:
        """What a seat must pay to stay in at a standing bet."""

    @abstractmethod
    def still_to_pay(self, standing: int, rivals: float) -> float:
        """A guess at what later turns will cost before the showdown, even if nobody raises."""

    @abstractmethod
    def decide(self, shares: Floats) -> tuple[Option, Phrase]:
        """A choice that is neither a bet nor a buy-in, and its reason, given each kind's share."""

    def solution(self) -> Mapping[str, float] | None:
        """The chance of each betting action, where this position has been solved."""
        return None

    def option(self, action: str) -> Option:
        return next(option for option in self.view.options if option.action == action)
