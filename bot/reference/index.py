"""Ranked full-text search over passages, each of which has the questions that people ask of it."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from itertools import chain
from math import log
from threading import Lock

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.reference.spelling import words_of
from bot.reference.terms import MEANINGS, terms_of

_ADD = "INSERT INTO passages VALUES (?, ?)"
_BEST = "SELECT rowid - 1, bm25(passages, 3, 1) AS score FROM passages(?) ORDER BY score LIMIT 40"
_UNKNOWN_WEIGHT = 3.0
"""For a word that no passage has. It counts against every match, as a fairly rare word would."""
_AS_LISTED = 1.3
"""The score for one of a passage's questions, word for word."""


class Index:
    def __init__(self, passages: Sequence[tuple[Sequence[str], str]]) -> None:
        """Each passage is its questions and its text."""
        self._questions = [[frozenset(terms_of(each)) for each in asked] for asked, _ in passages]
        self._listed: dict[str, list[int]] = {}
        for number, (questions, _) in enumerate(passages):
            for question in questions:
                self._listed.setdefault(_letters(question), []).append(number)
        self._asked = [Counter(chain(*each)) for each in self._questions]
        self._said = [frozenset(terms_of(text)) for _, text in passages]
        counts = Counter(chain(*self._asked))
        known = chain(counts, *self._said)
        self._weights = {term: log(1 + len(passages) / (counts[term] + 2)) for term in known}
        # Most numbers in a question are only its example: `we are 7 people`.
        self._weights |= {term: weight / 2 for term, weight in self._weights.items() if term.isdigit()}
        self._words = sorted({*MEANINGS, *words_of(" ".join(" ".join(asked) for asked, _ in passages))})
        self._lock, self._db = Lock(), sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute("CREATE VIRTUAL TABLE passages USING fts5(asked, said, tokenize = ascii)")
        for asked, said in zip(self._asked, self._said, strict=True):
            self._db.execute(_ADD, (" ".join(asked.elements()), " ".join(said)))

    def search(self, text: str) -> dict[int, float]:
        """Scores by passage, about 1 for a good match. FTS5's own cannot tell a good one from a bad one."""
        words = words_of(text.replace("'", "").replace("’", ""))
        # With no other word to go by, `snake` is more likely itself than a typo for `stake`.
        text = " ".join(map(self._corrected, words)) if words[1:] else text
        terms = frozenset(term for term in terms_of(text) if not term.isdigit() or term in self._weights)
        # Terms have no quotes in them, and quoting each keeps FTS5 from reading it as an operator.
        query = " OR ".join(f'"{term}"' for term in terms) or '""'
        with self._lock:
            rows = self._db.execute(_BEST, (query,)).fetchall()
        scores = {n: self._fit(n, terms) + 0.05 * rank / rows[0][1] for n, rank in rows}
        return scores | dict.fromkeys(self._listed.get(_letters(text), ()), _AS_LISTED)

    def _fit(self, number: int, terms: frozenset[str]) -> float:
        """How much of the query the passage covers, and how like its questions the query is."""
        whole, asked, said = self._weight(terms), self._asked[number], self._said[number]
        # A term counts for more the more of the passage's questions have it, and least if only its text does.
        shares = dict.fromkeys(terms & said, 0.6)
        shares |= {term: min(1, 0.6 + 0.15 * asked[term]) for term in terms if asked[term]}
        covered = sum(self._weights[term] * share for term, share in shares.items())
        sharing = [each for each in self._questions[number] if terms & each]
        alike = nlargest(
            3, (2 * self._weight(terms & each) / (whole + self._weight(each)) for each in sharing)
        )
        # One question may be alike by chance, so the next two count as well.
        return 0.35 * covered / whole + 0.4 * sum(alike[:1]) + 0.1 * sum(alike[1:])

    def _weight(self, terms: frozenset[str]) -> float:
        return sum(self._weights.get(term, _UNKNOWN_WEIGHT) for term in terms)

    def _corrected(self, word: str) -> str:
        """An unknown word, as the known one that is a typo away. In a short word a typo makes another."""
        if len(word) < 4 or "가" <= word[-1] <= "힣" or all(term in self._weights for term in terms_of(word)):
            return word
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8))
        likely = (each for each, _, _ in near if len(word) > 4 or set(word) <= set(each))
        return next((each for each in likely if each[0] == word[0]), word)


def _letters(text: str) -> str:
    return "".join(words_of(text))
