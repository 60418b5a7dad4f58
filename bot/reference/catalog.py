"""Every game's rule book, and every topic."""

import unicodedata

from bot.games.setup import Setup
from bot.reference import pages
from bot.reference.book import RuleBook
from bot.reference.seka import SekaBook
from bot.reference.seotda import SeotdaBook
from bot.reference.topic import Topic

BOOKS: dict[str, RuleBook] = {book.game.name: book for book in (SeotdaBook(), SekaBook())}
TOPICS = {
    topic.key: topic
    for topics in (*(book.topics for book in BOOKS.values()), pages.listed())
    for topic in topics
}


def books_for(table: Setup | None, text: str = "") -> list[RuleBook]:
    """The likeliest first: the game being played, or else the one in whose script `text` is written."""
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in text}
    game = table.game if table else None
    return sorted(BOOKS.values(), key=lambda book: (book.game is not game, book.script not in scripts))


def book_of(topic: Topic) -> RuleBook | None:
    return BOOKS.get(topic.key.partition("-")[0])


def how_to_play(table: Setup | None) -> Topic:
    """The page that teaches the game and variant at this table."""
    book = books_for(table)[0]
    return TOPICS[book.how_to_play(table.rules if table else book.game.default_rules)]
