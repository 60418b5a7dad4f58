"""What a computer must know about a game. Each game has one subclass of `GameModel`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.computer.equity import Equity, Floats, Ints
from bot.computer.heads_up.variant import Variant
from bot.games.cards import Card
from bot.games.moves import Option
from bot.games.view import View
from bot.i18n import Phrase


class Holdings(NamedTuple):
    """The hands that one seat may hold, given the cards that the viewer has seen."""

    kinds: Ints
    """The kind of hand that each would show."""
    counts: Floats
    strengths: tuple[Floats, ...]
    """How strong each looks to its owner, from 0 to 1: first now, then one dealing earlier, and so on."""


class GameModel(ABC):
    """Answers questions about one seat's view that depend on the game."""

    equity: Equity
    call_actions: frozenset[str]
    fold_action: str
    showdown_action: str | None = None
    """The call, if the game has one, that ends the betting at once."""
    knockout_event: str | None = None
    """The event, if the game has one, in which `seat` is put out by the better hand of `other`."""
    gamble_action: str | None = None
    """A choice, if the game has one, that pays chips without looking at the cards."""
    bonuses: Floats | None = None
    """`bonuses[a, b]` is the share of a player's bets that kind b pays on top when it loses to kind a."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat, self.me = view, view.seat, view.seats[view.seat]
        self.opponents = [seat for seat, other in enumerate(view.seats) if other.live and seat != view.seat]
        self.seen: set[Card] = {card for other in view.seats for card in other.cards if card}

    @abstractmethod
    def holdings(self, seat: int) -> Holdings: ...

    @abstractmethod
    def price(self, seat: int, standing: int) -> int:
        """What a seat must pay to stay in at a standing bet."""

    @abstractmethod
    def still_to_pay(self, standing: int, opponents: float) -> float:
        """A guess at what later turns will cost before the showdown, even if nobody raises."""

    @abstractmethod
    def decide(self, shares: Callable[[], Floats]) -> tuple[str, Phrase]:
        """The action and its reason, for a choice other than a bet or a buy-in.

        `shares` computes each kind's equity, which most choices do not need.
        """

    @abstractmethod
    def worths(self, shares: Callable[[], Floats]) -> Mapping[str, float]:
        """The chips that each action of such a choice can expect. Empty if the computer cannot tell."""

    @abstractmethod
    def variant(self) -> Variant | None:
        """This deal as the solver sees it, at a table of two. None if it cannot be solved."""

    def may_raise(self, seat: int) -> bool:
        """False if a house rule bars the seat from raising for the rest of this round."""
        return True

    def kind_played(self, option: Option) -> int | None:
        """The kind of hand that an option takes to the showdown, if it picks one."""
        return None

    def pot_for(self, cost: int) -> int:
        """How much of the pot the viewer can win after paying `cost`. All in, it may not be the whole."""
        if cost < self.me.stack:
            return self.view.pot
        return self.view.pot - sum(max(other.paid - self.me.paid - cost, 0) for other in self.view.seats)
