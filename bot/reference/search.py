"""What `/rules` makes of typed text: names open pages, hands get a verdict, and questions get answers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.reference.book import Ambiguous, RuleBook
from bot.reference.catalog import TOPICS, book_of, books_for, how_to_play
from bot.reference.index import Index
from bot.reference.judging import Judgement, cards_in, game_named_in, judge_text, table_rules, without_grammar
from bot.reference.names import Names, Translate
from bot.reference.passages import Passage, passages
from bot.reference.terms import base_forms, terms_of
from bot.reference.topic import Topic

_LONGEST_TEXT = 200
_BARE_NUMBER = re.compile(r"\d\d|\d+장")
"""Unless it is a listed name, `39` may mean anything, and `4장` means four cards rather than 4 + 10."""

# Scores, as `Index.search` gives them. The lookup benchmark shows what a change to any of these does.
_CERTAIN, _CLEAR_LEAD, _WORTH_SHOWING = 0.7, 0.2, 0.38
_FOR_A_WHOLE_PAGE, _FOR_THE_OTHER_GAME = 0.04, 0.05


class Answers(NamedTuple):
    best_first: Sequence[Passage]
    """Empty if no match is good."""
    is_certain: bool
    game: RuleBook | None = None
    """The game that the question names."""


class Finder:
    def __init__(self, translate: Translate, text_of: Callable[[Passage], str]) -> None:
        """`text_of` gives a passage's text in every language."""
        self._names, self._passages = Names(translate), list(passages().values())
        self._index = Index([(self._questions(passage), text_of(passage)) for passage in self._passages])

    def find(self, text: str, table: Setup | None) -> Topic | Judgement | Answers:
        """Raises `Ambiguous` for typed hands that can be read in several ways."""
        text = text[:_LONGEST_TEXT]
        rest, named = game_named_in(text)
        books = [named] if named else books_for(table, text)
        topics = self._names.exactly(text) or self._names.exactly(rest)
        if not topics and _BARE_NUMBER.fullmatch(rest.strip()):
            return Answers([], False)
        subject = without_grammar(rest)[0].rstrip("/ ")
        # A hand's page says what it is, what it beats and how likely it is.
        is_hand = any(book.topic_of_name(subject) for book in books)
        topics = topics or [each for each in self._names.exactly(subject) if is_hand or "build" in each.key]
        answers = Answers([], False) if topics else self._answers(rest, books[0], named, table)
        # Which card `3 and 7` means is not worth asking within a question that has its answer.
        ignored = [Ambiguous] if answers.is_certain and subject != rest else []
        with suppress(*ignored):
            if not topics and (hands := _of_hands(text, subject, table)):
                return hands
        asks_a_meaning = {*terms_of(rest)} == {"what", *terms_of(subject)} and len(rest.split()) < 6
        if not topics and not answers.is_certain and asks_a_meaning:
            topics = next(filter(None, map(self._names.exactly, base_forms(subject))), [])
        if not topics and not (answers.is_certain and " " in rest.strip()):
            topics = self._names.misspelt(rest)
        if not topics:
            return answers
        # The first game's topic, or else the shared one, or else another game's.
        topic = min(topics, key=lambda topic: (book_of(topic) is not books[0], book_of(topic) is not None))
        # A name that every game has for how to play, such as `rules`, means the variant at this table.
        is_variant = len(topics) > 1 and topic is books[0].topics[0] and table_rules(books[0], table)
        return how_to_play(table) if is_variant else topic

    def suggest(self, text: str, table: Setup | None) -> tuple[bool, list[Topic]]:
        """Whether half-typed text looks like a question, and every topic with the likeliest first."""
        rest, named = game_named_in(text := text[:_LONGEST_TEXT])
        book, likeness = named or books_for(table, text)[0], self._names.likeness(rest)
        found: object = None
        with suppress(Ambiguous):
            found = self.find(text, table)
        topics = sorted(TOPICS.values(), key=lambda topic: (-likeness[topic], book_of(topic) is not book))
        # A month alone names a card, but is more likely the start of a hand's name.
        if isinstance(found, Topic) and not found.key.endswith("-cards"):
            return False, list(dict.fromkeys([found, *topics]))
        # A likeness above 100 means that the text is part of a name.
        return 0 < likeness[topics[0]] <= 100, topics

    def _questions(self, passage: Passage) -> list[str]:
        names = self._names.of[passage.pages[0]] if passage.key in TOPICS else []
        asked = [question for each in passage.questions.values() for question in each]
        return [game_named_in(each)[0] for each in (*asked, *(f"what {name}" for name in names))]

    def _answers(self, text: str, book: RuleBook, named: RuleBook | None, table: Setup | None) -> Answers:
        scores: dict[Passage, float] = {}
        for number, score in self._index.search(text).items():
            passage = self._passages[number]
            is_other_game = not {book, None} & set(map(book_of, passage.pages))
            cost = _FOR_THE_OTHER_GAME * (5 if named else 2 if table else 1) * is_other_game
            scores[passage] = score - cost - _FOR_A_WHOLE_PAGE * (passage.key in TOPICS)
        good = [passage for passage, score in Counter(scores).most_common() if score >= _WORTH_SHOWING]
        if not good:
            return Answers([], False)
        best, *others = good
        rival = max((scores[each] for each in others if not best.is_twin_of(each)), default=0)
        return Answers(good, scores[best] >= max(_CERTAIN, rival + _CLEAR_LEAD), named)


def _of_hands(text: str, subject: str, table: Setup | None) -> Topic | Judgement | None:
    """The page of the one hand that the text gives by name or as cards, or the verdict on several."""
    rest, named = game_named_in(text)
    for book in [named] if named else books_for(table, text):
        # A lone number within a question is rarely a card.
        part = book.topic_of_part(cards_in(book, rest), table_rules(book, table))
        if key := book.topic_of_name(rest) or book.topic_of_name(subject) or part:
            return TOPICS[key]
    with suppress(Refusal):
        judged = judge_text(text, table)
        is_one_hand = len(judged.hands) == 1 and len(judged.options.get(0, ())) < 2
        return TOPICS[judged.topics[0]] if is_one_hand else judged
    return None
