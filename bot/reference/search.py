"""Finding the topic that typed text asks for. A wrong page is worse than none, so a weak match fails."""

import re
import tomllib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import NamedTuple

from bot.games.setup import Setup
from bot.games.words import is_korean
from bot.i18n import Phrase, Refusal, phrase
from bot.reference import common, questions
from bot.reference.book import AmbiguousCard, RuleBook
from bot.reference.catalog import BOOKS, TOPICS, book_of, books_for, how_to_play
from bot.reference.judging import cards_in, judge_hands, table_rules, without_grammar
from bot.reference.spelling import Spelling, with_digits, words_of
from bot.reference.topic import Topic

_LONGEST_TEXT = 100
_MOST_WORDS_IN_A_NAME = 4
_LONGEST_NAME = 32
_MOST_WORDS = 16
_MOST_WORDS_WITH_A_TYPO = 4
_SYLLABLES_IN_A_GAME = 2
_SHORTEST_PREFIX = 5
_SHORTEST_DISTINCTIVE_NAME = 7
"""Letters. A shorter name may be an everyday word, or part of another game's term, as in `full house`."""

_BARE_NUMBER = re.compile(r"\d\d|\d+장")
"""Unless it is a listed name, `39` may mean anything, and `4장` means four cards rather than 4 + 10."""

_Index = dict[str, list[Topic]]


class _Mention(NamedTuple):
    """A name within a longer text, and the topics that have that name."""

    topics: Sequence[Topic]
    is_distinctive: bool


class Finder:
    def __init__(self, translate: Callable[[Phrase], Iterable[str]]) -> None:
        """`translate` gives a phrase in every language, since each title is also a name."""
        listed = tomllib.loads((files("bot.reference") / "names.toml").read_text("utf-8"))
        self._names: dict[Topic, set[Spelling]] = {}
        labels: list[tuple[str, Topic]] = []
        for key, topic in TOPICS.items():
            labels.append((key, topic))
            names = [*translate(topic.title), *topic.names, *listed.get(key, "").split(",")]
            for rule in topic.house_rules:
                names += translate(phrase(f"rule-{rule.replace('_', '-')}"))
            if book := book_of(topic):
                # Discord sends a suggestion's label instead of its value once the player has edited it.
                game = phrase(f"game-{book.game.name}")
                labels += [
                    (label, topic)
                    for label in translate(phrase("reference-label", title=topic.title, game=game))
                ]
            self._names[topic] = {Spelling.of(name) for name in names if name.strip()}
        self._by_letters = self._index(lambda name: name.letters)
        for label, topic in labels:
            self._by_letters.setdefault(Spelling.of(label).letters, [topic])
        self._by_stems = self._index(lambda name: name.stems)
        self._by_sound = self._index(lambda name: name.sound)

    def find(self, text: str, table: Setup | None) -> Topic | None:
        """The topic that is surely meant. Raises `AmbiguousCard` for months that can make several hands."""
        text = text[:_LONGEST_TEXT]
        books = books_for(table, text)
        topics: Sequence[Topic] = self._named(text)
        if not topics and _BARE_NUMBER.fullmatch(text.strip()):
            return None
        topics = topics or _of_cards(text, table)
        if not topics:
            topics, books = self._asked_about(text, books)
        topics = topics or _of_cards(without_grammar(text), table) or self._misspelt(text)
        if not topics:
            return None
        topic = _likeliest(topics, books)
        # A name that every game has for how to play, such as `rules`, means the variant at this table.
        if len(topics) > 1 and topic is books[0].topics[0] and table_rules(books[0], table):
            return how_to_play(table)
        return topic

    def nearest(self, text: str, table: Setup | None, count: int) -> list[Topic]:
        """The best matches first, for text that may be only half typed."""
        text = text[:_LONGEST_TEXT]
        books = books_for(table, text)
        topics = list(dict.fromkeys([*books[0].topics, *common.TOPICS, *TOPICS.values()]))
        game, _, rest = text.strip().partition(" ")
        if rest and (book := self._game_named(game)):
            query, books, topics = Spelling.of(rest), [book, *books], [*book.topics, *common.TOPICS]
        else:
            query = Spelling.of(text)
        if not query.letters:
            return topics[:count]
        topics.sort(key=lambda topic: -max(map(query.likeness, self._names[topic])))
        mentions, unknown = self._mentions(text)
        mentioned = [_likeliest(mention.topics, books) for mention in mentions]
        if len(words_of(text)) == 1 or (unknown and not any(map(_is_narrow, mentioned))):
            mentioned = []  # The unknown word may be a name that is still being typed.
        found = None
        with suppress(AmbiguousCard):
            found = self.find(text, table)
        if found and found.is_overview and Spelling.of(text).spoken_numbers:
            found = None  # A number alone names a month, but is more likely the start of a hand's name.
        return list(dict.fromkeys(filter(None, [found, *sorted(mentioned, key=_breadth), *topics])))[:count]

    def _index(self, key_of: Callable[[Spelling], str]) -> _Index:
        index: _Index = {}
        for topic, names in self._names.items():
            for key in set(map(key_of, names)):
                index.setdefault(key, []).append(topic)
        return index

    def _game_named(self, word: str) -> RuleBook | None:
        topics = self._named(word)
        return BOOKS.get(topics[0].key) if len(topics) == 1 else None

    def _named(self, text: str) -> list[Topic]:
        """The topics with this name, in any grammatical form, and with its numbers in words or in digits."""
        for spelling in map(Spelling.of, (text, with_digits(text))):
            if topics := self._by_letters.get(spelling.letters) or self._by_stems.get(spelling.stems):
                return topics
        return []

    def _misspelt(self, text: str) -> list[Topic]:
        """The topics whose name is clearly the nearest: in sound, by a typo, or as the end of the text."""
        for query in dict.fromkeys(map(Spelling.of, (text, with_digits(text)))):
            for match in (self._sounding_like, self._with_typos, self._completing):
                if topics := match(query):
                    # One name may belong to a topic in each game. Two topics of one game are a doubt.
                    return topics if len(set(map(book_of, topics))) == len(topics) else []
        return []

    def _sounding_like(self, query: Spelling) -> list[Topic]:
        alike = self._by_sound.get(query.sound, [])
        return [topic for topic in alike if any(map(query.sounds_like, self._names[topic]))]

    def _with_typos(self, query: Spelling) -> list[Topic]:
        by_typos: dict[int, set[Topic]] = {}
        for topic, names in self._names.items():
            for typos in filter(None, map(query.typos_from, names)):
                by_typos.setdefault(typos, set()).add(topic)
        return list(by_typos[min(by_typos)]) if by_typos else []

    def _completing(self, query: Spelling) -> list[Topic]:
        length = len(query.letters)
        return [
            topic
            for topic, names in self._names.items()
            if length >= _SHORTEST_PREFIX
            and any(
                name.letters.startswith(query.letters)
                and 2 * length > len(name.letters)
                and query.has_same_numbers(name)
                for name in names
            )
        ]

    def _asked_about(self, text: str, books: list[RuleBook]) -> tuple[Sequence[Topic], list[RuleBook]]:
        """The subject of a phrase or a question, and the games with any that it names first."""
        mentions, unknown = self._mentions(text)
        words = words_of(text)
        named = [book for book in books if any([*each.topics] == [book.topics[0]] for each in mentions)]
        books = list(dict.fromkeys([*named, *books]))
        if any(map(questions.compares, words)):
            # Any overview that it mentions, as `which cards are best` does, is just a way of asking.
            mentions = [mention for mention in mentions if _is_narrow(_likeliest(mention.topics, books))]
            mentions.append(_Mention(self._by_letters["ranking"], is_distinctive=False))
        mentions.sort(key=lambda mention: _breadth(_likeliest(mention.topics, books)))
        if not mentions:
            return [], books
        subject, *others = [_likeliest(mention.topics, books) for mention in mentions]
        rivals = {topic for topic in others if _breadth(topic) == _breadth(subject)} - {subject}
        # Each hand's page says what it beats, so the first of two hands answers a question about both.
        if rivals and not all(topic.is_hand for topic in (subject, *rivals)):
            return [], books
        is_clear = _is_narrow(subject) and mentions[0].is_distinctive and any(map(questions.asks, words))
        has_stray_number = any(_is_number([word]) for word in unknown)
        return (mentions[0].topics if not unknown or (is_clear and not has_stray_number) else []), books

    def _mentions(self, text: str) -> tuple[list[_Mention], list[str]]:
        """The names in a text, longest first at each place, and the words that are not understood."""
        words = [part for word in words_of(text)[:_MOST_WORDS] for part in self._split_off_game(word)]
        mentions, unknown = [], []
        forgive_typos = 1 < len(words) <= _MOST_WORDS_WITH_A_TYPO
        while words:
            for size in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
                # In `12 kkeut` and `4 cards`, the number belongs to the next word and is not a name itself.
                is_count = _is_number(words[:size]) and not all(map(questions.is_grammar, words[size:][:1]))
                if not is_count and (mention := self._mention(words[:size], forgive_typos)):
                    mentions.append(mention)
                    break
            else:
                unknown += [] if questions.is_grammar(words[0]) else [words[0]]
            del words[:size]
        return mentions, unknown

    def _split_off_game(self, word: str) -> list[str]:
        """Korean often joins a game's name to the next word, as in `섯다족보`."""
        game, rest = word[:_SYLLABLES_IN_A_GAME], word[_SYLLABLES_IN_A_GAME:]
        is_joined = is_korean(game) and game not in questions.base_forms(word) and self._game_named(game)
        return [game, rest] if is_joined else [word]

    def _mention(self, words: Sequence[str], forgive_typos: bool) -> _Mention | None:
        if sum(map(len, words)) > _LONGEST_NAME:
            return None
        names = {last: " ".join([*words[:-1], last]) for last in questions.base_forms(words[-1])}
        listed = {last: self._by_letters.get(Spelling.of(name).letters) for last, name in names.items()}
        # Listed names come first, or the particle in `삥이` would be read as the number 2.
        for last in sorted(names, key=lambda last: not listed[last]):
            name, exact = names[last], listed[last]
            if not exact and (questions.is_grammar(words[0]) or questions.is_grammar(last)):
                continue
            topics = exact or _hand_named(name) or self._named(name)
            if not topics and forgive_typos and len(words) == 1:
                topics = self._misspelt(name)
            if topics:
                is_long = len(Spelling.of(name).letters) >= _SHORTEST_DISTINCTIVE_NAME
                is_foreign_hand = topics[0].is_hand and len(topics) == 1 and not name.isdigit()
                return _Mention(topics, is_long or is_foreign_hand or (is_korean(name) and len(name) > 1))
        return None


def _is_number(words: Sequence[str]) -> bool:
    return with_digits(" ".join(words)).isdigit()


def _likeliest(topics: Sequence[Topic], books: Sequence[RuleBook]) -> Topic:
    """The first game's topic, or else the shared one, or else another game's."""
    order = [books[0], None, *books[1:]]
    return min(topics, key=lambda topic: order.index(book_of(topic)))


def _breadth(topic: Topic) -> int:
    """0 for a narrow topic, 1 for an overview, and 2 for a whole game."""
    return topic.is_overview + (topic.key in BOOKS)


def _is_narrow(topic: Topic) -> bool:
    return not topic.is_overview


def _hand_named(text: str) -> list[Topic]:
    if _BARE_NUMBER.fullmatch(text):
        return []
    return [TOPICS[key] for book in BOOKS.values() if (key := book.topic_of_name(text))]


def _of_cards(text: str, table: Setup | None) -> list[Topic]:
    """The topic on the hand that is named by rule, as `구끗` is, or that typed cards make."""
    for book in books_for(table, text):
        cards = cards_in(book, text)
        if key := book.topic_of_name(text) or book.topic_of_part(cards, table_rules(book, table)):
            return [TOPICS[key]]
        if cards:
            break
    with suppress(Refusal):
        return [TOPICS[judge_hands(text, table).topics[0]]]
    return []
