"""Finding the topics that have a typed name, in any usual spelling or with a small typo."""

import tomllib
from collections.abc import Callable, Iterable
from importlib.resources import files

from bot.i18n import Phrase, phrase
from bot.reference.catalog import TOPICS, book_of
from bot.reference.spelling import Spelling, with_digits, words_of
from bot.reference.topic import Topic

Translate = Callable[[Phrase], Iterable[str]]
"""Gives a phrase in every language."""


class Names:
    def __init__(self, translate: Translate) -> None:
        listed = tomllib.loads((files("bot.reference") / "names.toml").read_text("utf-8"))
        self.of: dict[Topic, list[str]] = {}
        self._spellings: list[tuple[Spelling, Topic]] = []
        self._by_letters: dict[str, dict[Topic, None]] = {}
        self._by_stems: dict[str, dict[Topic, None]] = {}
        for key, topic in TOPICS.items():
            names = [*translate(topic.title), *topic.names, *listed.get(key, "").split(",")]
            names += [
                name
                for rule in topic.house_rules
                for name in translate(phrase(f"rule-{rule.replace('_', '-')}"))
            ]
            self.of[topic] = [name for name in names if name.strip()]
            for name in set(map(Spelling.of, self.of[topic])):
                self._spellings.append((name, topic))
                self._by_letters.setdefault(name.letters, {})[topic] = None
                self._by_stems.setdefault(name.stems, {})[topic] = None
        for key, topic in TOPICS.items():
            # Discord sends a suggestion's label instead of its value once the player has edited it.
            game = (book := book_of(topic)) and phrase(f"game-{book.game.name}")
            labels = translate(phrase("reference-label", title=topic.title, game=game)) if game else ()
            for label in (key, *labels):
                self._by_letters.setdefault(Spelling.of(label).letters, {topic: None})

    def exactly(self, text: str) -> list[Topic]:
        """The topics with this name, in any grammatical form, and with its numbers in words or in digits."""
        for spelling in map(Spelling.of, (text, with_digits(text))):
            if topics := self._by_letters.get(spelling.letters) or self._by_stems.get(spelling.stems):
                return list(topics)
        return []

    def misspelt(self, text: str) -> list[Topic]:
        """The topics whose name is clearly the nearest: in sound, by a typo, or as the end of the text."""
        for query in dict.fromkeys(map(Spelling.of, (text, with_digits(text))) if words_of(text) else ()):
            near = [
                (gap, topic) for name, topic in self._spellings if (gap := query.distance(name)) is not None
            ]
            least = min((gap for gap, _ in near), default=None)
            if topics := list(dict.fromkeys(topic for gap, topic in near if gap == least)):
                # One name may belong to a topic in each game. Two topics of one game are a doubt.
                return topics if len(set(map(book_of, topics))) == len(topics) else []
        return []

    def likeness(self, text: str) -> dict[Topic, float]:
        """How well each topic fits a name that may be only half typed."""
        query, best = Spelling.of(text), dict.fromkeys(self.of, 0.0)
        for name, topic in self._spellings if query.letters else ():
            best[topic] = max(best[topic], query.likeness(name))
        return best
