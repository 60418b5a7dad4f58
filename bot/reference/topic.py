"""A page of the rules reference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.games.cards import Card
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.i18n import Phrase

Cards = tuple[Card, ...]


class ChartEntry(NamedTuple):
    cards: Cards
    name: Phrase
    note: Phrase
    odds: Phrase | None = None
    holding: Holding | None = None
    """Given where the picture should mark some of the cards."""


@dataclass(frozen=True, slots=True)
class Facts:
    """The part of a page that the engine works out, under one set of house rules."""

    paragraphs: Sequence[Sequence[Phrase]] = ()
    example: Holding | None = None
    chart: Sequence[ChartEntry] = ()


@dataclass(frozen=True, eq=False)
class Topic:
    key: str
    """Starts with its game's name, unless it is common to every game."""
    title: Phrase
    text: Phrase
    facts: Callable[[Any], Facts] = lambda rules: Facts()
    house_rules: Sequence[str] = ()
    """The house rules that affect it. Its page lists each with its possible values."""
    see: Sequence[str] = ()
    """The keys of up to five topics to read next, shown as buttons."""
    contents: Sequence[str] = ()
    """The keys of the topics that it summarises, shown as a menu."""
    names: Sequence[str] = ()
    """Names for it besides its title and those in names.toml."""


def figures_of(setup: Setup) -> dict[str, object]:
    """What any page or answer may use: the table's amounts, and the house rules whose values are numbers."""
    rules = {name: value for name, value in vars(setup.rules).items() if type(value) is int}
    amounts = {"stake": setup.stake, "ante": setup.ante, "limit": setup.limit, "seconds": setup.turn_seconds}
    return {**rules, **amounts, "game": setup.game.name, "seats": setup.rules.max_seats}
