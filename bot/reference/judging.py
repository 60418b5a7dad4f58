"""Reading hands as people type them, and judging them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from string import ascii_letters

from bot.games.cards import Card, distinct
from bot.games.house_rules import HouseRules
from bot.games.outcome import Holding, Verdict
from bot.games.setup import Setup
from bot.i18n import Refusal, phrase
from bot.reference.book import Book, Cards, Sequel, Typed
from bot.reference.catalog import BOOKS, books_for

MOST_CHARACTERS = 300
"""Twelve hands of Seka take about 230, with emoji for suits and `против` between them."""

_VERSUS = re.compile(
    r"(?<![a-zа-я])(?:versus|against|vs?|x|против|вс|х)(?![a-zа-я])\.?|대결?|[/|;:×\n]| [-–—] ", re.IGNORECASE
)
_WORD = re.compile(r"[^\s,+]+")


@dataclass(frozen=True, slots=True)
class Judgement:
    book: Book
    rules: HouseRules
    hands: Sequence[Cards]
    guessed: bool = False
    """Whether a bare number was given a card, which made no difference."""

    @property
    def holdings(self) -> list[Holding]:
        return [self.book.game.hand.describe(cards, self.rules) for cards in self.hands]

    @property
    def verdict(self) -> Verdict:
        return self.book.game.hand.judge(self.hands, self.rules)

    @property
    def sequel(self) -> Sequel | None:
        return self.book.sequel(self.verdict, self.rules)

    @property
    def topics(self) -> list[str]:
        """The keys of the topics on these hands."""
        return list(dict.fromkeys(self.book.topic_of(cards, self.rules) for cards in self.hands))

    @property
    def shorthand(self) -> str:
        """A letter for each card, as the codes of a full table would not fit a button's id."""
        return "".join(ascii_letters[self.book.deck.index(card)] for cards in self.hands for card in cards)


def judge_text(text: str, table: Setup | None) -> Judgement:
    """Raises a `Refusal` with the cause, or `WhichCard`."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("judge-too-long", length=len(text), most=MOST_CHARACTERS)
    parts = _split(unicodedata.normalize("NFKC", text))
    book = _book_for(parts, table)
    sizes = [len(book.read(part)) for part in parts]
    for number, size in enumerate(sizes, 1):
        if size != book.hand_size:
            game = phrase(f"game-{book.game.name}")
            raise Refusal("judge-card-count", game=game, size=book.hand_size, number=number, count=size)
    # Read as one, since what a word means may depend on the cards before it.
    return _judge(book, book.read(" , ".join(parts)), table)


def judge_shorthand(game: str, shorthand: str, table: Setup | None) -> Judgement:
    book = BOOKS[game]
    return _judge(book, tuple(book.deck[ascii_letters.index(letter)] for letter in shorthand), table)


def _judge(book: Book, typed: Typed, table: Setup | None) -> Judgement:
    named = distinct(card for card in typed if isinstance(card, Card))
    rules = table.rules if table and table.game is book.game else None
    hands = [typed[start : start + book.hand_size] for start in range(0, len(typed), book.hand_size)]
    if len(hands) > (most := (rules or book.game.default_rules).max_seats):
        raise Refusal("judge-too-many-hands", count=len(hands), most=most)
    cards, rules = book.name_cards(hands, rules)
    return Judgement(book, rules, cards, guessed=len(named) < len(typed))


def _split(text: str) -> list[str]:
    parts = _VERSUS.split(text)
    # A comma parts hands in `3G 7A, 9A 9R`, but cards in `3G, 7A` and `3 광, 8 광`.
    if len(parts) == 1 and all(_holds_several_cards(part) for part in text.split(",")):
        parts = text.split(",")
    if not any(map(_WORD.search, parts)):
        raise Refusal("judge-nothing")
    return parts


def _holds_several_cards(text: str) -> bool:
    return any(len(_try_reading(book, text)) > 1 for book in BOOKS.values())


def _book_for(parts: Sequence[str], table: Setup | None) -> Book:
    """The game whose cards are named, or failing that one that can read the text, or the likeliest."""
    books, text = books_for(table), " , ".join(parts)
    named = {
        book: card
        for book in books
        for word in reversed(_WORD.findall(text))
        for card in _try_reading(book, word)
        if isinstance(card, Card)
    }
    if len(named) > 1:
        first, second = islice(named.values(), 2)
        raise Refusal("judge-mixed-games", card=first, other=second)
    readers = [book for book in books if len(_try_reading(book, parts[0])) == book.hand_size]
    return [*named, *readers, *books][0]


def _try_reading(book: Book, text: str) -> Typed:
    try:
        return book.read(text)
    except Refusal:
        return ()
