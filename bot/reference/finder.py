"""Finding a topic by any of its names, however it is spelt."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from bot.games.setup import Setup
from bot.i18n import Phrase, Refusal, phrase
from bot.reference import common
from bot.reference.book import Book, Topic, WhichCard
from bot.reference.catalog import BOOKS, TOPICS, books_for
from bot.reference.judging import judge_text

_LONGEST_QUERY = 100
_SHORTEST_GUESS = 4
"""Letters. Below this, one slip makes another word."""

# What romanisations of Korean disagree on, each brought to one spelling.
_VOWELS = {"oo": "u", "eo": "o", "eu": "u", "ae": "e", "ee": "i"}
_SAME_SOUND = _VOWELS | {"ch": "j", "d": "t", "b": "p", "g": "k", "l": "r"}
_SOUNDS = re.compile("|".join(_SAME_SOUND))


class _Spelling(NamedTuple):
    letters: str
    sound: str
    digits: str

    @classmethod
    def of(cls, text: str) -> "_Spelling":
        # Decomposing sheds accents and splits Hangul syllables, so that a slip in one is a single edit.
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
        sound = re.sub(r"(\D)\1+", r"\1", _SOUNDS.sub(lambda found: _SAME_SOUND[found[0]], letters))
        return cls(letters, sound, "".join(filter(str.isdigit, letters)))


class Finder:
    def __init__(self, translate: Callable[[Phrase], Iterable[str]]) -> None:
        """`translate` gives a phrase in every language, so that each title is a name too."""
        listed = tomllib.loads((files("bot.reference") / "names.toml").read_text("utf-8"))
        self._names: dict[Topic, set[_Spelling]] = {}
        for key, topic in TOPICS.items():
            names = [key, *translate(topic.title), *topic.names, *listed.get(key, "").split(",")]
            for rule in topic.house_rules:
                names += translate(phrase(f"rule-{rule.replace('_', '-')}"))
            self._names[topic] = {_Spelling.of(name) for name in names if name.strip()}
        self._every_name = {name for names in self._names.values() for name in names}
        self._game_names = {
            book: [_Spelling.of(name).letters for name in translate(phrase(f"game-{game}"))]
            for game, book in BOOKS.items()
        }

    def find(self, text: str, table: Setup | None) -> Topic | None:
        """The topic that is surely meant. Of two with the same name, that of the table's game."""
        query, topics = self._read(text, table)
        named = next((topic for topic in topics if query in self._names[topic]), None)
        return _of_cards(text, table) or named or self._guess(query, topics)

    def nearest(self, text: str, table: Setup | None, count: int) -> list[Topic]:
        """The best matches first, for a name that may be only half typed."""
        query, topics = self._read(text, table)
        if query.letters:
            words = set(map(_Spelling.of, text[:_LONGEST_QUERY].split()))
            topics.sort(key=lambda topic: -max(_likeness(query, words, name) for name in self._names[topic]))
        return list(dict.fromkeys(filter(None, [self.find(text, table), *topics])))[:count]

    def _read(self, text: str, table: Setup | None) -> tuple[_Spelling, list[Topic]]:
        """The name asked for, less any game's name around it, and the topics with the likeliest first."""
        query = _Spelling.of(text[:_LONGEST_QUERY])
        books = books_for(table, query.letters)
        if query not in self._every_name:
            for book in books:
                if rest := self._without_game(query.letters, book):
                    return _Spelling.of(rest), [*book.topics, *common.TOPICS]
        return query, list(dict.fromkeys([*books[0].topics, *common.TOPICS, *TOPICS.values()]))

    def _without_game(self, letters: str, book: Book) -> str:
        rests = [
            rest
            for name in self._game_names[book]
            for rest in (letters.removeprefix(name), letters.removesuffix(name))
            if rest != letters
        ]
        return max(rests, key=lambda rest: _Spelling.of(rest) in self._every_name, default="")

    def _guess(self, query: _Spelling, topics: Sequence[Topic]) -> Topic | None:
        # No slip turns one number into another: 9-ttaeng is not a typo of 8-ttaeng.
        names = [
            (name, topic) for topic in topics for name in self._names[topic] if name.digits == query.digits
        ]
        if len(query.letters) < _SHORTEST_GUESS:
            return next((topic for name, topic in names if name.sound == query.sound), None)
        slips = [(_slips(query, name), topic) for name, topic in names]
        (fewest, _), topic = min(slips, key=lambda each: each[0], default=((len(query.letters), 0), None))
        if fewest <= (1 if len(query.letters) < 9 else 2):
            return topic
        begun = {topic for name, topic in names if name.letters.startswith(query.letters)}
        return begun.pop() if len(begun) == 1 else None


def _slips(query: _Spelling, name: _Spelling) -> tuple[int, int]:
    typed = OSA.distance(query.letters, name.letters)
    # Short words that merely sound near each other, such as `dog` and `toga`, are not one word.
    heard = OSA.distance(query.sound, name.sound)
    return min(typed, heard) if not heard or len(query.sound) > 5 else typed, typed


def _likeness(query: _Spelling, words: set[_Spelling], name: _Spelling) -> float:
    begins = name.letters.startswith(query.letters) + name.sound.startswith(query.sound)
    within = query.letters in name.letters or name in words
    return 100 * (begins + within) + max(
        fuzz.ratio(query.letters, name.letters), fuzz.ratio(query.sound, name.sound)
    )


def _of_cards(text: str, table: Setup | None) -> Topic | None:
    """Cards such as `3G 7A` name the hand that they make."""
    with suppress(Refusal, WhichCard):
        return TOPICS[judge_text(text, table).topics[0]]
    return None
