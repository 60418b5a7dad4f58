"""Comparing a typed name with a known one, allowing for other romanisations and for typos."""

import re
import unicodedata
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from bot.games.numerals import NUMERALS, Numeral, number_of
from bot.games.words import RUSSIAN_ENDINGS, Vocabulary, is_korean, normalise, romanisations

# The spellings on which romanisations disagree, each mapped to one of them.
_VOWEL_SOUNDS = {"oo": "u", "eo": "o", "eu": "u", "ae": "e", "ee": "i"}
_SOUNDS = _VOWEL_SOUNDS | {"ch": "j", "kh": "h", "d": "t", "b": "p", "g": "k", "l": "r"}
_SOUND = re.compile("|".join(_SOUNDS))
_ENDING = re.compile(rf"(?<=[а-я]{{3}})(?:{'|'.join(RUSSIAN_ENDINGS.split())})$|(?<=[a-z]{{3}})s$")
_VOWEL = re.compile("[aeiouyаеиоуыэюя\u1161-\u1175]")
_KEYBOARD_ROWS = "qwertyuiop asdfghjkl zxcvbnm йцукенгшщзхъ фывапролджэ ячсмитьбю"
_NUMBER_WORDS = Vocabulary(NUMERALS)
# A typo must not change the players' words for 1 and 10 either. They never add up: `jang pping` is not 11.
_SPOKEN_NUMBERS = Vocabulary(NUMERALS, {Numeral(1): "삥", Numeral(10): "jang"})
_LONGEST_KOREAN_NUMBER = 3

_SHORTEST_WITH_A_TYPO = 5
"""In a name with fewer letters, one typo often makes another word."""
_SHORTEST_WITH_ANY_TYPO = 8
_SHORTEST_WITH_TWO_TYPOS = 10


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalise(text))


class Spelling(NamedTuple):
    letters: str
    """Without case, accents, spaces or punctuation. Korean syllables are split into their letters."""
    stems: str
    sound: str
    """In Latin letters, with the differences between romanisations removed."""
    digits: str
    spoken_numbers: tuple[Numeral | int, ...]
    """The number words that it contains."""

    @classmethod
    def of(cls, text: str) -> "Spelling":
        words = words_of(text)
        # Numbers that were typed apart stay apart: `3 8` is not `38`.
        joined = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
        latin = _letters(next(romanisations(joined)))
        sound = re.sub(r"(\D)\1+", r"\1", _SOUND.sub(lambda found: _SOUNDS[found[0]], latin))
        spoken = tuple(number for word in words for number in _leading_numbers(word, _SPOKEN_NUMBERS)[0])
        stems = _letters("".join(_ENDING.sub("", word) for word in words) if " " not in joined else joined)
        return cls(_letters(joined), stems, sound, re.sub(r"[^\d ]", "", joined), spoken)

    def _has_same_numbers(self, name: "Spelling") -> bool:
        both_spoken = self.spoken_numbers and name.spoken_numbers
        return self.digits == name.digits and (not both_spoken or self.spoken_numbers == name.spoken_numbers)

    def distance(self, name: "Spelling") -> int | None:
        """0 if it sounds like `name`, 1 or 2 for typos, 3 if it is most of it, or None for another word."""
        typed, known = self.letters, name.letters
        # Short names in Latin letters must be spelt right, or `bot` would be taken for `pot`.
        if self.sound == name.sound and (not known.isascii() or len(known) >= _SHORTEST_WITH_ANY_TYPO):
            gap: int | None = 0
        else:
            is_start = known.startswith(typed) and len(typed) >= max(
                _SHORTEST_WITH_A_TYPO, len(known) // 2 + 1
            )
            gap = (abs(len(typed) - len(known)) <= 2 and self._typos_from(known)) or (3 if is_start else None)
        return gap if gap is not None and self._has_same_numbers(name) else None

    def _typos_from(self, known: str) -> int | None:
        typed = self.letters
        typos, length = OSA.distance(typed, known), max(len(typed), len(known))
        if typos == 2 and length >= _SHORTEST_WITH_TWO_TYPOS and typed[0] == known[0]:
            return typos
        if typos != 1:
            return None
        is_swap = sorted(typed) == sorted(known) and length > 3
        is_slip = typed[0] == known[0] and (
            length >= _SHORTEST_WITH_ANY_TYPO or _is_likely_slip(typed, known)
        )
        return typos if is_swap or is_slip else None

    def likeness(self, name: "Spelling") -> float:
        """Higher for a closer name, and far higher for one that this text begins or is part of."""
        begins = name.letters.startswith(self.letters) + name.sound.startswith(self.sound)
        closeness = max(fuzz.ratio(self.letters, name.letters), fuzz.ratio(self.sound, name.sound))
        return 100 * (begins + (self.letters in name.letters)) + closeness


def with_digits(text: str) -> str:
    """The text with its number words as digits: `다섯 장` as `5 장`, and `thirty one` as `31`."""
    written: list[str] = []
    numerals: list[Numeral | int] = []
    for word in [*words_of(text), ""]:
        leading, rest = _leading_numbers(word, _NUMBER_WORDS)
        numerals += leading
        if rest or not leading:
            number = number_of(numerals)
            numbers = [number] if number is not None else [number_of([each]) for each in numerals]
            written += [*map(str, numbers), rest]
            numerals = []
    return " ".join(written).strip()


def _leading_numbers(word: str, numbers: Vocabulary[Numeral]) -> tuple[list[Numeral | int], str]:
    """The number words at the start of a word, and the rest. Only Korean attaches other words to numbers."""
    shorter = range(min(len(word) - 1, _LONGEST_KOREAN_NUMBER), 0, -1) if is_korean(word) else ()
    for end in (len(word), *shorter):
        if word[:end].isalpha() and (numerals := numbers.read(word[:end])):
            return numerals, word[end:]
    return [], word


def _letters(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    )


def _is_likely_slip(typed: str, known: str) -> bool:
    """Whether one changed letter in a short name is a slip: `jocker` is, but `snake` and `deer` are not."""
    if min(len(typed), len(known)) < _SHORTEST_WITH_A_TYPO:
        return False
    if len(typed) != len(known):
        return True
    wrong, right = next(letters for letters in zip(typed, known, strict=True) if letters[0] != letters[1])
    are_neighbours = wrong + right in _KEYBOARD_ROWS or right + wrong in _KEYBOARD_ROWS
    are_vowels = bool(_VOWEL.match(wrong) and _VOWEL.match(right))
    # In the shortest names another vowel makes another word: `chick` is not `check`.
    return are_neighbours or (are_vowels and len(known) > _SHORTEST_WITH_A_TYPO)
