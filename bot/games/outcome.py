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
    """Higher is better, special powers aside."""
    counting: tuple[Card, ...]
    """The cards that make the hand."""
    notes: tuple[Phrase, ...] = ()
    """Its strength, in sentences for its owner."""
    tags: Mapping[Card, Phrase] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Verdict:
    winners: tuple[int, ...]
    """The hands that win if there is no rematch."""
    rematch: tuple[int, ...]
    """The hands entitled to a rematch."""
    why: Phrase


class Showdown(NamedTuple):
    shown: Mapping[int, tuple[Card, ...]]
    """The cards that each seat turned over."""
    winners: tuple[int, ...]
    why: Phrase
    replay: str = ""
    """The kind of replay that followed, if one did."""


class Payout(NamedTuple):
    amount: int
    winners: tuple[int, ...]
    returned: bool
    """Whether it holds only its owner's chips, which went back because no all-in player could win them."""


class Result(NamedTuple):
    winners: tuple[int, ...]
    """The winners of the main pot."""
    next_opener: int | None
    """None where the opening rotates."""
