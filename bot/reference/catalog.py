"""Every game's book, and every topic."""

import unicodedata

from bot.games.setup import Setup
from bot.reference import common, seka, seotda
from bot.reference.book import Book, Topic

BOOKS = {book.game.name: book for book in (seotda.BOOK, seka.BOOK)}
TOPICS = {
    topic.key: topic
    for topics in (*(book.topics for book in BOOKS.values()), common.TOPICS)
    for topic in topics
}


def books_for(table: Setup | None, text: str = "") -> list[Book]:
    """The likeliest first: the game being played, or else the one in whose script `text` is written."""
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in text}
    game = table.game if table else None
    return sorted(BOOKS.values(), key=lambda book: (book.game is not game, book.script not in scripts))


def book_of(topic: Topic) -> Book | None:
    return BOOKS.get(topic.key.partition("-")[0])


def setup_for(topic: Topic, table: Setup | None) -> Setup:
    """The table's own if the topic concerns its game, and otherwise the default."""
    game = (book_of(topic) or books_for(table)[0]).game
    return table if table and table.game is game else Setup(game, game.default_rules)
