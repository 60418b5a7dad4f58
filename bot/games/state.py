"""The state of a hand of any game, and the bookkeeping on it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from bot.games.cards import Card
from bot.games.moves import Event, Option
from bot.games.outcome import Payout, Result, Showdown
from bot.games.pots import Pot, cut, split

SHUFFLE, BETTING, BUY_IN, OVER = "shuffle", "betting", "buy-in", "over"


class Terms(NamedTuple):
    """What is agreed before the first card."""

    stacks: tuple[int, ...]
    stake: int
    ante: int
    opener: int = 0


class Player(NamedTuple):
    """A seat's chips and turns."""

    stack: int
    paid: int = 0
    """In this deal, with the ante."""
    bet: int = 0
    """In this round, towards the standing bet."""
    turns: int = 0
    """In this round, checks aside."""
    checked: bool = False


class HandState:
    """Every field holds a value that is replaced and never changed, so a shallow copy is a whole one.

    The methods that change a state are private, and only ever run on a copy that nobody else has seen.
    """

    def __init__(self, terms: Terms) -> None:
        seats = len(terms.stacks)
        self.terms = terms
        self.phase = SHUFFLE
        self.decision = 0
        """Counts the questions asked. Several players choosing at once are one question."""
        self.pending: Mapping[int, tuple[Option, ...]] = {}
        """The seats that the hand waits for, each with its legal moves."""
        self.players = tuple([Player(stack - terms.ante, terms.ante) for stack in terms.stacks])
        self.live = (*range(terms.opener, seats), *range(terms.opener))
        """The seats still in, in order from the opener."""
        self.bettors = self.live
        """Those of them that have chips."""
        self.leavers: frozenset[int] = frozenset()
        self.pot = terms.ante * seats
        """All the hand's pots together."""
        self.carried: tuple[Pot, ...] = ()
        self.standing = 0
        self.undealt: tuple[Card, ...] = ()
        self.cards: tuple[tuple[Card, ...], ...] = ((),) * seats
        self.face_up: frozenset[Card] = frozenset()
        self.dealings = 0
        """How many times cards have been handed out."""
        self.showdowns: tuple[Showdown, ...] = ()
        self.payouts: tuple[Payout, ...] = ()
        self.result: Result | None = None
        self.events: tuple[Event, ...] = ()

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(player.stack for player in self.players)

    def pots(self) -> list[Pot]:
        """The main pot first."""
        paid = [player.paid for player in self.players]
        return [*self.carried, *cut(paid, self.live, self.bettors)]

    def _copy(self) -> Self:
        # Several times faster than copy.copy, and it runs once for each move.
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def _update(self, seat: int, player: Player) -> None:
        players = list(self.players)
        players[seat] = player
        self.players = tuple(players)

    def _add_chips(self, seat: int, chips: int) -> None:
        """Move chips from the pot to a stack, or the other way if negative."""
        stack, *rest = self.players[seat]
        self._update(seat, Player._make((stack + chips, *rest)))
        self.pot -= chips

    def _hand_out(self, count: int) -> None:
        """Give `count` cards to each seat still in, in seat order."""
        cards, events = list(self.cards), []
        for place, seat in enumerate(sorted(self.live)):
            drawn = self.undealt[place * count : (place + 1) * count]
            cards[seat] += drawn
            events.append(Event("dealt", seat, 0, drawn, True))
        self.cards, self.undealt = tuple(cards), self.undealt[len(self.live) * count :]
        self.events += tuple(events)
        self.dealings += 1

    def _turn_over(self, shown: Mapping[int, tuple[Card, ...]], action: str) -> None:
        self.face_up = self.face_up.union(*shown.values())
        self.events += tuple([Event(action, seat, 0, cards) for seat, cards in shown.items()])

    def _fold(self, seat: int) -> None:
        self.live = without(self.live, seat)
        self.bettors = without(self.bettors, seat)
        if self.carried:
            self.carried = tuple(
                Pot(amount, without(contenders, seat)) for amount, contenders in self.carried
            )

    def _pay_out(self, pot: Pot, winners: tuple[int, ...]) -> None:
        returned = len(pot.contenders) == 1 < len(self.live) and self._went_unanswered(pot)
        self.payouts += (Payout(pot.amount, winners, returned),)
        for seat, chips in split(pot.amount, winners):
            self._add_chips(seat, chips)
            self.events += (Event("takes-back" if returned else "wins", seat, chips),)

    def _went_unanswered(self, pot: Pot) -> bool:
        """A pot that holds anyone else's chips is won, however few contend for it."""
        *_, second, most = sorted([player.paid for player in self.players])
        return pot.amount == most - second and pot not in self.carried

    def _in_turn_order(self, seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(seats, key=lambda seat: (seat - self.terms.opener) % len(self.players)))


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    if seat not in seats:
        return seats
    place = seats.index(seat)
    return seats[:place] + seats[place + 1 :]
