"""Reading a number of chips, or a bet, as people type it."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction

from bot.games.numerals import NUMERALS, Numeral, number_of
from bot.games.words import Vocabulary, normalise
from bot.i18n import Refusal

_LONGEST_TEXT = 100
_LARGEST_AMOUNT = 10**18


class _Word(Enum):
    ALL_IN = auto()
    MINIMUM = auto()
    POT = auto()
    PERCENT = auto()
    TIMES = auto()
    DOUBLE = auto()
    TRIPLE = auto()


_IGNORED = (
    "a and of the my to it as much go bet raise please chip chips coins won $ ₩ ₽ "
    "원 칩 개 의 으로 로 요 이요 입니다 만큼 걸기 걸어 걸게요 겁니다 "
    "할게 할게요 할래 할래요 합니다 갑니다 간다 베팅 배팅 레이즈 "
    "с в до больше иду ставка ставлю повысить повышаю фишк* фишек рубл* руб р"
)
_WORDS = Vocabulary[object](
    {
        Numeral(Fraction(1, 4), multiplies=True): "quarter quarters 쿼터 반의반 четверть четверти",
        Numeral(Fraction(1, 3), multiplies=True): "third thirds треть трети",
        Numeral(Fraction(1, 2)): "half 하프 절반 반 пол половин*",
        Numeral(Fraction(3, 2)): "полтора полторы полутора",
        _Word.POT: "pot pots full whole 팟 판돈 풀 банк* кон* пот полн* весь",
        _Word.PERCENT: "% percent 퍼센트 퍼 프로 процент*",
        _Word.TIMES: "x × times 배 х раз раза",
        _Word.DOUBLE: "double doubled twice ttadang ddadang 따당 따블 더블 "
        "вдвое удвоить удвою удваиваю удвоени* двойн* дабл ттадан*",
        _Word.TRIPLE: "triple treble втрое утроить утрою утраиваю утроени* тройн*",
    },
    dict(NUMERALS.items()),
    ignored=_IGNORED,
)
# These are matched with their spaces and hyphens removed.
_EXTREMES = Vocabulary(
    {
        _Word.ALL_IN: "all allin imallin max maximum everything shove jam stack wholestack fullstack "
        "올인 전부 모두 다 전액 최대 맥스 몰빵 전재산 "
        "все навсе вабанк оллин олин аллин макс максимум* стек весьстек",
        _Word.MINIMUM: "min minimum pping ppingmin 최소 삥 ппин ппинминимум мин минимум* минималк*",
    },
    ignored=_IGNORED,
)
# These count only as a word of their own after a number, or `om` would be read as 오 (five) million.
_ABBREVIATIONS = {"k": 1000, "к": 1000, "т": 1000, "m": 10**6, "м": 10**6, "kk": 10**6, "кк": 10**6}
_TOKEN = re.compile(
    r"""(?P<grouped> [1-9][0-9]{0,2} (?P<mark>[ ,.'’_]) [0-9]{3} (?:(?P=mark)[0-9]{3})* (?![0-9]) )
      | (?P<fraction> [0-9]+ [/⁄] [1-9][0-9]* )
      | (?P<decimal> [0-9]+ [.,] [0-9]+ )
      | [0-9]+ | [^\W\d_]+ | \S""",
    re.VERBOSE,
)


def read_amount(text: str) -> int | None:
    """The whole number in text such as `1,000`, `1.5k`, `1만5천` or `пять тысяч`, if it is one."""
    amount = number_of(_read_words(text))
    if amount is None or amount.denominator != 1 or amount > _LARGEST_AMOUNT:
        return None
    return int(amount)


def read_bet(text: str, *, pot: int, allowed: range, base: int = 0, standing: int = 0) -> int:
    """The standing bet that `text` asks for, whether or not it is allowed.

    It may be a number of chips, a share of the pot (which is added to `base`), a multiple of the standing
    bet, the minimum, or all in. `allowed` holds the bets that leave the player some chips, so all in is
    `allowed.stop`.
    """
    extreme = _read_extreme(text)
    if extreme is not None:
        return allowed.stop if extreme is _Word.ALL_IN else allowed.start
    words = _read_words(text)
    if (times := _multiple(words)) is not None:
        if not standing:
            raise Refusal("bet-nothing-to-multiply")
        return int(standing * times)
    share = _share_of_pot(words)
    amount = read_amount(text) if share is None else base + int(pot * share)
    if amount is None:
        raise Refusal("bet-unreadable", text=text[:_LONGEST_TEXT])
    return amount


def _read_extreme(text: str) -> _Word | None:
    words = re.findall(r"\w+", normalise(text[:_LONGEST_TEXT]))
    match _EXTREMES.read("".join(word for word in words if not _EXTREMES.ignores(word))):
        case [_Word() as extreme, *others] if set(others) <= {extreme}:
            return extreme
    return None


def _multiple(words: Sequence[object]) -> Fraction | None:
    """As in `double`, `x2`, `2배` or `в два раза больше`."""
    if words and set(words) <= {_Word.DOUBLE}:  # A button may say it in two ways: Ttadang (double).
        return Fraction(2)
    if words == [_Word.TRIPLE]:
        return Fraction(3)
    return number_of([word for word in words if word is not _Word.TIMES]) if _Word.TIMES in words else None


def _share_of_pot(words: Sequence[object]) -> Fraction | None:
    names_pot = _Word.POT in words
    if names_pot and (times := _multiple([word for word in words if word is not _Word.POT])):
        return times
    rest = [word for word in words if word is not _Word.POT]
    if _Word.PERCENT in rest[-1:]:
        percent = number_of(rest[:-1])
        return None if percent is None else percent / 100
    share = number_of(rest) if rest else Fraction(1)
    return share if names_pot or (share and share < 1) else None


def _read_words(text: str) -> list[object]:
    """The numerals and other words in `text`, or nothing if any of it is unknown or ambiguous."""
    # Normalising would turn `10²` into 102, and `1½` into 11/2.
    if len(text) > _LONGEST_TEXT or re.search(r"\d[¼-¾⅐-⅞]|[²³¹⁰⁴-⁹]", text):
        return []
    text = " ".join(normalise(text).split()).rstrip(".!?~")
    text = re.sub(r"[()]", " ", text)
    text = re.sub(r"(?<=[^\W\d])[-.](?=[\w ])", " ", text)  # As in `twenty-five` and `5 тыс. фишек`.
    text = re.sub(r"([0-9]+) ?분의 ?([0-9]+)", r"\2/\1", text)  # Korean says the denominator first.
    words: list[object] = []
    previous = None
    for token in _TOKEN.finditer(text):
        read = _read_token(token, after_number=bool(words))
        if read is None or (previous and _is_ambiguous(previous, read)):
            return []
        words += read
        previous = token
    # `1.5` and `1,00` are more likely slips than amounts.
    return [] if len(words) == 1 and re.search(r"[0-9][.,][0-9]{1,2}(?![0-9])", text) else words


def _read_token(token: re.Match[str], after_number: bool) -> Sequence[object] | None:
    if token["grouped"]:
        return [int(token[0].replace(token["mark"], ""))]
    if token["fraction"] or token["decimal"]:
        return [Numeral(Fraction(token[0].replace(",", ".").replace("⁄", "/")), in_digits=True)]
    if after_number and token[0] in _ABBREVIATIONS:
        return [Numeral(_ABBREVIATIONS[token[0]], multiplies=True)]
    return _WORDS.read(token[0])


def _is_ambiguous(token: re.Match[str], following: Sequence[object]) -> bool:
    """`1,000k` is a thousand in Moscow and a million in London."""
    multiplied = any(isinstance(word, Numeral) and word.multiplies for word in following[:1])
    return multiplied and token["mark"] in (",", ".")
