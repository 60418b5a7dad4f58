"""What cards are worth, and how a deal and a hand come out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.games.cards import Card
from bot.i18n import Phrase


@dataclass(frozen=True, slots=True)
class Holding:
    """Some cards, and what they make."""

    cards: tuple[Card, ...]
    name: Phrase
    rank: int
    """Higher is better. It ignores what a special hand can do, such as catching."""
    counting: tuple[Card, ...]
    """The cards that make the hand."""
    why: Phrase
    """Why the cards have that name, such as "4 + 6"."""
    summary: Phrase
    """The cards and the name in one line, with any card that plays a special part marked."""
    notes: tuple[Phrase, ...] = ()
    """Its strength, in sentences for its owner."""
    tags: Mapping[Card, Phrase] = field(default_factory=dict, hash=False)
    """Labels for cards that play a special part, such as a joker."""
    strength: Phrase | None = None
    """The most that matters of the notes, in a few words."""

    @property
    def is_a_hand(self) -> bool:
        """A first card can be shown, but makes nothing yet."""
        return len(self.cards) > 1

    @property
    def has_build(self) -> bool:
        """Whether some of its cards are set aside together, as three of five are in Seotda."""
        return len(self.cards) > 3 and bool(self.tags)


class Occasion(NamedTuple):
    """An outcome rare enough to deserve a banner."""

    name: Phrase
    style: str
    """The banner's look: gold, strike, again, clash or royal."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The judgement of some hands, which it names by their positions in the list that was judged."""

    winners: tuple[int, ...]
    """The hands that win if there is no rematch."""
    rematch: tuple[int, ...]
    """The hands entitled to a rematch."""
    why: Phrase
    occasion: Occasion | None = None


class Showdown(NamedTuple):
    shown: Mapping[int, tuple[Card, ...]]
    """The cards that each seat turned over."""
    winners: tuple[int, ...]
    why: Phrase
    replay: str = ""
    """The kind of replay that followed, if one did."""
    occasion: Occasion | None = None


class BuyIn(NamedTuple):
    """The offer of a place in a replay to those who are not in it."""

    price: int
    priced_out: tuple[int, ...]
    """The seats that got no offer because their stack was below the price."""
    bought: tuple[int, ...] = ()


class Payout(NamedTuple):
    amount: int
    winners: tuple[int, ...]
    returned: bool
    """Whether this is the unmatched part of a bet going back to the player who made it."""


class Bonus(NamedTuple):
    """Chips that losers pay the winner from their stacks, after the pots."""

    winner: int
    payments: tuple[tuple[int, int], ...]
    """Each seat that pays, with its chips."""
    why: Phrase


class Result(NamedTuple):
    winners: tuple[int, ...]
    """The winners of the main pot."""
    next_opener: int | None
    """The seat that opens the next hand, or None if the opening just moves on one seat."""
    bonus: Bonus | None = None
    occasion: Occasion | None = None
    shown: Holding | None = None
    """The hand of a player who won by folds, once they have chosen to show it."""
