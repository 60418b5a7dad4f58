"""Numbers in words: English, Sino-Korean, native Korean and Russian."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

NUMBER_WORDS = {
    0: "zero 영 нол* нул*",
    1: "one 일 하나 один одн* перв*",
    2: "two 이 둘 два две двух двум двумя втор*",
    3: "three 삼 셋 три трех трем тремя третий третьего",
    4: "four 사 넷 четыре четырех четырем четырьмя четвертый четвертого",
    5: "five 오 다섯 пят*",
    6: "six 육 륙 여섯 шест*",
    7: "seven 칠 일곱 сем* седьм*",
    8: "eight 팔 여덟 여덜 восем* восьм*",
    9: "nine 구 아홉 девят*",
    10: "ten 십 열 десят*",
    11: "eleven одиннадцат*",
    12: "twelve двенадцат*",
    13: "thirteen тринадцат*",
    14: "fourteen четырнадцат*",
    15: "fifteen пятнадцат*",
    16: "sixteen шестнадцат*",
    17: "seventeen семнадцат*",
    18: "eighteen восемнадцат*",
    19: "nineteen девятнадцат*",
    20: "twenty 스물 двадцат*",
    30: "thirty 서른 тридцат*",
    40: "forty 마흔 сорок*",
    50: "fifty 쉰 полтинник*",
    60: "sixty 예순",
    70: "seventy 일흔",
    80: "eighty 여든",
    90: "ninety 아흔 девяност*",
}
# The forms that Korean uses before a counter, as in 세 장 (three cards), and never alone.
_BEFORE_A_COUNTER = {1: "한", 2: "두", 3: "세 석", 4: "네 넉", 20: "스무"}
# Russian builds its other tens and its hundreds as Korean does: пять-десят and две-сти, like 오-십 and 이-백.
_MULTIPLIER_WORDS = {
    10: "십 десят*",
    100: "hundred 백 сто ста сти сот стам стами стах сотн* сотен сотк*",
    1000: "thousand grand 천 тысяч* тыщ* тыс косар* штук*",
    10**4: "만",
    10**6: "million mil миллион* млн лям*",
    10**8: "억",
    10**9: "billion миллиард* млрд",
}


@dataclass(frozen=True, slots=True)
class Numeral:
    value: Fraction | int
    multiplies: bool = False
    """Whether it multiplies the number before it, as `hundred` does."""
    in_digits: bool = False


NUMERALS = {Numeral(value, multiplies=True): words for value, words in _MULTIPLIER_WORDS.items()} | {
    Numeral(value): f"{words} {_BEFORE_A_COUNTER.get(value, '')}" for value, words in NUMBER_WORDS.items()
}


def number_of(words: Sequence[object]) -> Fraction | None:
    """The one number that these words make, or None if they make none or several."""
    numerals = [Numeral(word, in_digits=True) if isinstance(word, int) else word for word in words]
    known = [numeral for numeral in numerals if isinstance(numeral, Numeral)]
    return _value(known) if known and len(known) == len(words) else None


def _value(numerals: Sequence[Numeral]) -> Fraction | None:
    multipliers = [numeral for numeral in numerals if numeral.multiplies]
    if not multipliers:
        return _sum(numerals)
    largest = max(multipliers, key=lambda numeral: numeral.value)
    index = numerals.index(largest)
    before, after = numerals[:index], numerals[index + 1 :]
    times, rest = _value(before) if before else 1, _value(after) if after else 0
    if times is None or rest is None or rest >= largest.value:
        return None
    if largest.value >= 1000 and 0 < rest < 10 and any(numeral.in_digits for numeral in numerals):
        return None  # Some people mean 2,500 by `2k5`, and others 2,005.
    return Fraction(times * largest.value + rest)


def _sum(numerals: Sequence[Numeral]) -> Fraction | None:
    """Tens may be followed by units, and any whole number by a half: `twenty five`, `2 с половиной`."""
    first, *others = numerals
    total = Fraction(first.value)
    for numeral in others:
        adds_units = total % 10 == 0 and 0 < numeral.value < 10 <= total and not first.in_digits
        adds_half = total.denominator == 1 and numeral.value == Fraction(1, 2)
        if numeral.in_digits or not (adds_units or adds_half):
            return None
        total += numeral.value
    return total
