"""What a question can find: the answers that the files in `questions` list, and the pages."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bot.reference.catalog import TOPICS
from bot.reference.topic import Topic


@dataclass(frozen=True, eq=False)
class Passage:
    key: str
    """Its text is the Fluent message `answer-KEY`, unless this is the key of a page."""
    pages: Sequence[Topic]
    """The page that says more, or one for each game if the answer depends on the game."""
    house_rules: Sequence[str]
    """The house rules whose present values are told after the answer."""
    questions: Mapping[str, Sequence[str]]
    """By language. The first of each labels the passage's button."""

    def is_twin_of(self, other: "Passage") -> bool:
        """Whether one is a page, and the other an answer that leads to it."""
        return TOPICS.get(self.key) in other.pages or TOPICS.get(other.key) in self.pages


@cache
def passages() -> dict[str, Passage]:
    # The pages of numbered hands, scores and builds are found by name.
    pages = {key: Passage(key, [page], (), {}) for key, page in TOPICS.items() if not key[-1].isdigit()}
    return pages | {passage.key: passage for passage in _listed()}


def _listed() -> Iterator[Passage]:
    for file in sorted((files("bot.reference") / "questions").iterdir(), key=str):
        for key, fields in tomllib.loads(file.read_text("utf-8")).items():
            pages, rules = fields.pop("page", key).split(), fields.pop("rules", "").split()
            questions = {language: [*map(str.strip, asked.split("|"))] for language, asked in fields.items()}
            yield Passage(key, [TOPICS[page] for page in pages], rules, questions)
