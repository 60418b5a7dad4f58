"""Recognising typed words in English, Korean and Russian, including romanised Korean and Russian."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")

RUSSIAN_ENDINGS = (
    "ами ями ого его ому ему ыми ими ая яя ое ее ой ей ий ый ую юю ые ие ых их ым им ом ем ам ям ах ях ов ев "
    "ью а я о е у ю ы и ь"
)
"""The case endings of nouns, adjectives and numerals."""


def _alphabet(first_letter: str, spellings: str) -> dict[str, list[str]]:
    """Consecutive letters of Unicode, each with its Latin spellings. `-` stands for a silent letter."""
    return {
        chr(ord(first_letter) + index): options.replace("-", "").split("/")
        for index, options in enumerate(spellings.split())
    }


# Each letter's standard spelling comes first, and then those of older systems and of spelling by ear.
_LATIN_SPELLINGS = {
    **_alphabet("ᄀ", "g/k kk/gg/k/g n d/t tt/dd/t/d r/l m b/p pp/bb/p/b s/sh ss/s - j/ch jj/j ch k t p h"),
    **_alphabet("ᅡ", "a ae/e ya yae eo/o/u e yeo/yo/yu ye o wa wae oe yo u/oo wo we wi yu/yoo eu/u ui i/ee"),
    **_alphabet("ᆨ", "k/g k k n n n t l/r k m l l l p l m p/b p t/s t ng t t k t p t"),
    **_alphabet("а", "a b v g d e zh z i y/i k l m n o p r s t u f kh/h ts/c ch sh shch - y - e yu ya/a"),
}
# Typed alone, these are English words and not the Korean numbers 억 and 두.
_NOT_ROMANISATIONS = frozenset({"ok", "too", "doo"})
_DIGITS_OR_LETTERS = re.compile(r"[0-9]+|[^0-9]+")
_MOST_DIGITS = 18
# The backticks and variation selectors come along when a card is copied from a message.
_STYLING = re.compile("[`\ufe0e\ufe0f]")
_BETWEEN_WORDS = re.compile(r"""[\s,+;/&()\[\]"“”«»·•・\u119e]+|(?<=\w)[-–.](?=\w)|[.?!]+(?!\S)""")


def normalise(text: str) -> str:
    """Lower case, with full-width characters made ordinary and `ё` written as `е`."""
    return unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")


def split_words(text: str) -> list[str]:
    """The words of a list such as `3G, 8G` or `1·3`, in the letter case in which they were typed."""
    return list(filter(None, _BETWEEN_WORDS.split(_STYLING.sub("", unicodedata.normalize("NFKC", text)))))


def is_korean(text: str) -> bool:
    return any("가" <= letter <= "힣" for letter in text)


def romanisations(word: str) -> Iterator[str]:
    """The usual ways to write a lower-case word in Latin letters, the standard one first."""
    letters = "".join(unicodedata.normalize("NFD", each) if is_korean(each) else each for each in word)
    return map("".join, product(*(_LATIN_SPELLINGS.get(letter, [letter]) for letter in letters)))


class Vocabulary(Generic[Meaning]):
    """Words and their meanings.

    Each mapping gives a meaning's words, separated by spaces. A Russian stem that ends in `*` takes any case
    ending. A word that is listed twice keeps its first meaning. `ignored` lists words that add nothing.
    """

    def __init__(self, *mappings: Mapping[Meaning, str], ignored: str = "") -> None:
        self._mappings = mappings
        self._ignored = frozenset(_word_forms(ignored))

    def ignores(self, word: str) -> bool:
        return word in self._ignored

    def read(self, word: str) -> list[Meaning | int] | None:
        """The meanings in a normalised word such as `3광8광`, or None if any part of it is unknown.

        Digits are read as their number.
        """
        meanings: list[Meaning | int] = []
        for part in _DIGITS_OR_LETTERS.findall(word):
            if part.isascii() and part.isdigit() and len(part) <= _MOST_DIGITS:
                meanings.append(int(part))
            elif not self.ignores(part):
                pieces = self._split(part)
                if pieces is None:
                    return None
                meanings += [self._meanings[piece] for piece in pieces if piece in self._meanings]
        return meanings

    def _split(self, letters: str) -> list[str] | None:
        """Known words that were typed with no space between them, preferring long words at the end."""
        splits: dict[int, list[str]] = {0: []}
        for end in range(1, len(letters) + 1):
            for start in splits:
                piece = letters[start:end]
                # Only Korean attaches words that add nothing, such as the 원 of 오천원.
                if piece in self._meanings or (piece in self._ignored and is_korean(piece)):
                    splits[end] = [*splits[start], piece]
                    break
        return splits.get(len(letters))

    @cached_property
    def _meanings(self) -> dict[str, Meaning]:
        meanings: dict[str, Meaning] = {}
        for mapping in self._mappings:
            for meaning, words in mapping.items():
                for word in _word_forms(words):
                    meanings.setdefault(word, meaning)
        for word, meaning in list(meanings.items()):
            # A lone Russian letter is an abbreviation, and its Latin twin would abbreviate something else.
            if len(word) > 1 or is_korean(word):
                for spelling in set(romanisations(word)) - _NOT_ROMANISATIONS:
                    meanings.setdefault(spelling, meaning)
        return meanings


def _word_forms(words: str) -> Iterator[str]:
    for word in normalise(words).split():
        stem = word.removesuffix("*")
        yield stem
        if stem != word:
            yield from (stem + ending for ending in RUSSIAN_ENDINGS.split())
