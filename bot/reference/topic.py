"""A page of the rules reference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.games.cards import Card
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.i18n import Phrase, phrase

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
    is_hand: bool = False
    is_overview: bool = False
    """Whether it covers a wide subject. A question that also mentions a narrower topic is about that one."""

    def text_for(self, setup: Setup) -> Phrase:
        """Any text may use the table's amounts, and the house rules whose values are numbers."""
        amounts = {"stake": setup.stake, "ante": setup.ante, "limit": setup.limit}
        rules = {name: value for name, value in vars(setup.rules).items() if type(value) is int}
        return phrase(self.text.key, **amounts, **rules, seconds=setup.turn_seconds)


def article(key: str, *see: str, **details: Any) -> Topic:
    """A topic whose title and text are the Fluent messages named after its key."""
    return Topic(key, phrase(f"topic-{key}"), phrase(f"about-{key}"), see=see, **details)
