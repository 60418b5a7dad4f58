"""What a game tells the reference about itself: its topics, their pages, and how its hands are typed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.games.cards import Card
from bot.games.game import Game
from bot.games.outcome import Holding, Verdict
from bot.games.setup import Setup
from bot.i18n import Phrase, phrase

Cards = tuple[Card, ...]
Typed = tuple[Card | int, ...]
"""A hand as it was typed, in which a number stands for any card that bears it."""


class Entry(NamedTuple):
    """A row of a chart."""

    cards: Cards
    name: Phrase
    note: Phrase
    odds: Phrase | None = None


@dataclass(frozen=True, slots=True)
class Facts:
    """What the engine has to say on a topic, under one set of house rules."""

    paragraphs: Sequence[Sequence[Phrase]] = ()
    example: Holding | None = None
    chart: Sequence[Entry] = ()


@dataclass(frozen=True, eq=False)
class Topic:
    key: str
    """Starts with its game's name, unless it is common to every game."""
    title: Phrase
    text: Phrase
    facts: Callable[[Any], Facts] = lambda rules: Facts()
    house_rules: Sequence[str] = ()
    """Those that bear on it, which its page lists with every value."""
    see: Sequence[str] = ()
    """The keys of a few topics to read next."""
    contents: Sequence[str] = ()
    """The keys of the topics that it sums up."""
    names: Sequence[str] = ()
    """Beyond its title and those in names.toml."""

    def text_for(self, setup: Setup) -> Phrase:
        """Any text may mention the table's terms."""
        terms = {"stake": setup.stake, "ante": setup.ante, "limit": setup.limit}
        return phrase(self.text.key, **self.text.values, **terms, seconds=setup.turn_seconds)


def article(key: str, *see: str, **details: Any) -> Topic:
    """A topic whose title and text are named after its key."""
    return Topic(key, phrase(f"topic-{key}"), phrase(f"about-{key}"), see=see, **details)


class WhichCard(Exception):
    """A bare number was typed where the card matters."""

    def __init__(self, question: Phrase, answers: dict[Card, str]) -> None:
        super().__init__(question.key)
        self.question = question
        self.answers = answers
        """Each card that it may be, and the hands as they would be typed with that card."""


class Sequel(NamedTuple):
    """What a table does after a verdict, if it does more than pay one winner."""

    words: Phrase
    stands: bool = True
    """False where a rematch is certain, so that nobody wins."""


@dataclass(frozen=True, eq=False)
class Book:
    game: Game
    script: str
    """Of its homeland, as Unicode names it. A question in it is likely to be about this game."""
    topics: Sequence[Topic]
    """The first is how to play, and has the game's name as its key."""
    deck: Cards
    """Every card that any of its house rules deals."""
    hand_size: int
    read: Callable[[str], Typed]
    name_cards: Callable[[Sequence[Typed], Any], tuple[Sequence[Cards], Any]]
    """Real cards for typed hands, and the rules to judge them by, given the table's or None."""
    topic_of: Callable[[Any, Any], str]
    """The key of the topic on the hand that some cards make."""
    sequel: Callable[[Verdict, Any], Sequel | None]
