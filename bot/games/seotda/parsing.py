"""Reading hwatu cards as people type them: `3G`, `3광`, `삼광`, `cherry bright`, `deer`, or just a month."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.games.cards import distinct
from bot.games.numerals import NUMBER_WORDS
from bot.games.seotda.cards import BY_CODE, Hwatu, of_month
from bot.games.words import Vocabulary, normalise, split_words
from bot.i18n import Refusal


class _Term(NamedTuple):
    """What a word says about a card. One card may be described in several ways: `3G (cherry bright)`."""

    way: str
    month: int = 0
    kind: str = ""


# Only the nominative: `три шестёрки` is a hand of Seka, and not the months 3 and 6.
_RUSSIAN_NOUNS = "единица двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка"
MONTH_WORDS = {month: f"{NUMBER_WORDS[month]} {noun}" for month, noun in enumerate(_RUSSIAN_NOUNS.split(), 1)}
MONTH_WORDS[1] += " 삥"
MONTH_WORDS[10] += " 장"
_CALENDAR = (
    "january jan 정월 январ*",
    "february feb феврал*",
    "march mar март*",
    "april apr апрел*",
    "may май мая",
    "june jun 유월 июн*",
    "july jul июл*",
    "august aug август*",
    "september sep sept сентябр*",
    "october oct 시월 октябр*",
)
_PLANTS = (
    "pine 송학 솔 소나무 сосн*",
    "plum 매조 매화 слив*",
    "cherry sakura 벚꽃 사쿠라 вишн* сакур*",
    "wisteria 흑싸리 등나무 глицини*",
    "iris orchid 난초 창포 ирис*",
    "peony 모란 목단 пион*",
    "clover 홍싸리 леспедец*",
    "pampas 공산 억새 мискант*",
    "chrysanthemum 국진 국화 국준 хризантем*",
    "maple 단풍 풍 клен*",
)
_PICTURES = {
    "1G": "crane 학 두루미 журавл*",
    "2A": "warbler nightingale 꾀꼬리 휘파람새 соловей камышовк*",
    "3G": "curtain 만막 занавес*",
    "4A": "cuckoo 두견새 кукушк*",
    "5A": "bridge 다리 мост* мостик*",
    "6A": "butterfly butterflies 나비 бабочк*",
    "7A": "boar 멧돼지 돼지 кабан*",
    "8G": "moon 보름달 달 명월 лун*",
    "8A": "geese goose 기러기 гусь гуси гусей",
    "9A": "cup 술잔 чарк* чаш*",
    "10A": "deer stag 사슴 олен*",
}
_KIND_LETTERS = {"G": "g г", "A": "a а", "R": "r", "P": "p", "Q": "q"}
_KIND_WORDS = {
    "G": "bright light 광 光 светл* кван",
    "A": "animal 열끗 열 멍 животн*",
    "R": "ribbon 띠 단 홍단 청단 초단 лент*",
    "P": "junk 피 껍데기 прост*",
}
# Words that add nothing beside these names, and mean nothing elsewhere.
_LONG_NAMES = re.compile(
    r"bush[ -](?=clover)|full[ -](?=moon)|sake[ -](?=cup)|(?<=pampas) grass"
    r"|(?:(?<=cherry)|(?<=plum)) blossom",
    re.IGNORECASE,
)
_TERMS = Vocabulary(
    {_Term("kind", kind=kind): words for kind, words in _KIND_WORDS.items()},
    {_Term("letter", kind=kind): letters for kind, letters in _KIND_LETTERS.items()},
    {_Term("number", month): words for month, words in MONTH_WORDS.items()},
    {_Term("number", month): words for month, words in enumerate(_CALENDAR, 1)},
    {_Term("plant", month): words for month, words in enumerate(_PLANTS, 1)},
    {_Term("picture", BY_CODE[code].month, BY_CODE[code].kind): words for code, words in _PICTURES.items()},
    ignored="month months of the and with wol 월 와 과 랑 이랑 하고 месяц* и с",
)


@dataclass
class _Description:
    """The terms typed for one card."""

    word: str = ""
    month: int = 0
    kind: str = ""
    ways: list[str] = field(default_factory=list)

    def takes(self, term: _Term) -> bool:
        """Whether the term goes on describing this card, rather than beginning the next."""
        if term.way in self.ways or (term.way == "number" and self.month):
            return False
        same_month = not (self.month and term.month) or self.month == term.month
        # `5Q (iris junk)` describes one card.
        return same_month and (not (self.kind and term.kind) or self.kind.replace("Q", "P") == term.kind)

    def add(self, term: _Term, word: str) -> None:
        self.word, self.month, self.kind = word, self.month or term.month, self.kind or term.kind
        self.ways.append(term.way)


def parse_cards(text: str) -> tuple[Hwatu, ...]:
    """Read cards such as `3G 7a` or `3광, 8광`. A month without a kind is refused as ambiguous."""
    cards = []
    for card in read_cards(text):
        if isinstance(card, int):
            raise Refusal("card-ambiguous", month=card, cards=of_month(card))
        cards.append(card)
    return distinct(cards)


def read_cards(text: str, earlier: tuple[Hwatu | int, ...] = ()) -> tuple[Hwatu | int, ...]:
    """The cards in `text`, which was typed after `earlier`. A month without a kind is left as its number."""
    cards: list[Hwatu | int] = []
    for described in _descriptions(text):
        month, kind = described.month, described.kind
        if not month:
            raise Refusal("card-unknown-hwatu", text=described.word)
        if kind and f"{month}{kind}" not in BY_CODE:
            raise Refusal("card-not-in-month", text=described.word, cards=of_month(month))
        # One word serves for both junk cards of a month, so its second use means the other card.
        if kind == "P" and "letter" not in described.ways and BY_CODE[f"{month}P"] in (*earlier, *cards):
            kind = "Q"
        cards.append(BY_CODE[f"{month}{kind}"] if kind else month)
    return tuple(cards)


def is_card_word(word: str) -> bool:
    return _terms_in(word) is not None


def _descriptions(text: str) -> list[_Description]:
    descriptions: list[_Description] = []
    for word in split_words(_LONG_NAMES.sub("", text)):
        terms = _terms_in(word)
        if terms is None:
            raise Refusal("card-unknown-hwatu", text=word.upper())
        for term in terms:
            if not descriptions or not descriptions[-1].takes(term):
                descriptions.append(_Description())
            if term.way == "letter" and descriptions[-1].ways != ["number"]:
                raise Refusal("card-unknown-hwatu", text=word.upper())
            descriptions[-1].add(term, word.upper())
    return descriptions


def _terms_in(word: str) -> list[_Term] | None:
    read = _TERMS.read(normalise(word))
    if read is None or any(isinstance(each, int) and each not in MONTH_WORDS for each in read):
        return None
    return [_Term("number", each) if isinstance(each, int) else each for each in read]
