"""Reading the name of a Seotda hand: `9땡`, `구끗`, `sam kkeut`, `pair of nines`, `38`, `кабо`."""

import re
from collections.abc import Sequence

from bot.games.numerals import NUMERALS, Numeral, number_of
from bot.games.seotda import Rules
from bot.games.seotda.cards import of_month
from bot.games.seotda.parsing import MONTH_WORDS, is_card_word
from bot.games.seotda.ranking import pair_of
from bot.games.words import Vocabulary, normalise, split_words
from bot.reference.seotda.hands import best_first, key_of
from bot.reference.terms import WORDS

_FAMILIES, _NAMES = WORDS["seotda-families"], WORDS["seotda-hands"]
_BRIGHT, _FOOL, _POINTS = "bright", "fool", "points"
_PLURALS = "ones twos threes fours fives sixes sevens eights nines tens"
_WORDS = Vocabulary[object](
    _NAMES | _FAMILIES,
    {
        _POINTS: "point points pts 점 очк* очков",
        _BRIGHT: "광 bright brights",
        _FOOL: "멍 멍텅구리 монтхонгури",
    },
    dict(NUMERALS.items()),
    {Numeral(month): words for month, words in MONTH_WORDS.items()},
    {Numeral(month): word for month, word in enumerate(_PLURALS.split(), 1)},
    ignored="a of s",
)
_TWO_CARD_KEYS = frozenset(key_of(pair).removeprefix("seotda-") for pair in best_first(Rules()))
_BRIGHT_PAIRS = {(1, 3): "gwangttaeng-13", (1, 8): "gwangttaeng-18", (3, 8): "sampal"}
_SPECIALS = {(3, 7): "ttaengjabi", (4, 7): "amhaengeosa", (4, 9): "gusa"}
_KKEUT_WITH_NAMES = {0: "mangtong", 9: "gabo"}
_NOT_A_NUMBER = re.compile(r"[땡끗삥\d]이$|\S열$")
"""In `땡이` and `10이` the last syllable is a particle, not 2. In `4열` it is the animal card, not 10."""
_HIGHEST_SEKA_SCORE = 34


def is_name_word(word: str) -> bool:
    return _WORDS.read(normalise(word)) is not None


def read_name(text: str) -> str | None:
    """The key of the topic on the hand that `text` names."""
    typed = split_words(normalise(text))
    if _NOT_A_NUMBER.search(normalise(text).strip(" ?!.")):
        return None
    words: list[object] = []
    for word in typed:
        read = _WORDS.read(word)
        if read is None:
            return None
        words += read
    if all(isinstance(word, Numeral) for word in words) and number_of(words) is None:
        words = words if all(map(is_card_word, typed)) else []  # `네장` is four cards, and not 4 + 10.
    name = _name(words, is_one_word=len(typed) == 1)
    return f"seotda-{name}" if name in _TWO_CARD_KEYS or name in ("hwang", *_FAMILIES) else None


def _name(words: Sequence[object], is_one_word: bool) -> str | None:
    terms = [word for word in words if isinstance(word, str)]
    numerals = [word for word in words if not isinstance(word, str)]
    number, months = number_of(numerals), _two_months(numerals)
    match terms:
        case [name] if name in (*_NAMES, *_FAMILIES) and not numerals:
            return name
        case ["gwangttaeng"] | ["bright", "ttaeng"] if months:
            return _BRIGHT_PAIRS.get(months)
        case ["bright"] if months and (is_one_word or len(numerals) == 1):
            return _BRIGHT_PAIRS.get(months)
        case ["ttaeng"] if months == (3, 8):
            return "sampal"
        case ["ttaeng"] if number is not None:
            return f"ttaeng-{number}"
        case ["kkeut" | "points"] if number is not None:
            return _KKEUT_WITH_NAMES.get(int(number), f"kkeut-{number}")
        case ["fool", "gusa"] if not numerals:
            return "meong-gusa"
        case ["fool"] if months == (4, 9):
            return "meong-gusa"
        case [] if months and is_one_word:
            return _named_after(months)
    return None


def _two_months(numerals: Sequence[object]) -> tuple[int, int] | None:
    """Two months in rising order, from `삼팔`, `3 8`, `38` or `thirty-eight`."""
    months = [number_of([numeral]) for numeral in numerals]
    if len(months) == 2 and all(month in MONTH_WORDS for month in months):
        low, high = sorted(int(month or 0) for month in months)
        return low, high
    number = number_of(numerals)
    for first in MONTH_WORDS:
        for second in MONTH_WORDS:
            # Players put the lower month first in small numbers, and `31` is a score in Seka.
            if number == int(f"{first}{second}") and (first <= second or number > _HIGHEST_SEKA_SCORE):
                return min(first, second), max(first, second)
    return None


def _named_after(months: tuple[int, int]) -> str:
    """Months written as one word, such as `38` or `구사`, mean the famous hand that they can make."""
    first, second = months
    plain = pair_of((of_month(first)[-1], of_month(second)[-2]), Rules())
    return (_BRIGHT_PAIRS | _SPECIALS).get(months) or key_of(plain).removeprefix("seotda-")
