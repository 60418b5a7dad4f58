"""Hwatu cards, and how people type them."""

import re
import unicodedata
from dataclasses import dataclass

from bot.games.cards import Card, distinct
from bot.i18n import Refusal


@dataclass(frozen=True, slots=True, repr=False)
class Hwatu(Card):
    """A month and a kind: G bright, A animal, R ribbon, P and Q junk."""

    family = "hwatu"

    month: int
    kind: str


def _deck(codes: str) -> tuple[Hwatu, ...]:
    return tuple(Hwatu(code, int(code[:-1]), code[-1]) for code in codes.split())


DECK_20 = _deck("1G 1R 2A 2R 3G 3R 4A 4R 5A 5R 6A 6R 7A 7R 8G 8A 9A 9R 10A 10R")
DECK_40 = DECK_20 + _deck(" ".join(f"{month}P {month}Q" for month in range(1, 11)))
DECKS = {20: DECK_20, 40: DECK_40}
BY_CODE = {card.code: card for card in DECK_40}

_KINDS = {
    "G": "G", "광": "G", "光": "G",
    "A": "A", "열끗": "A", "열": "A", "멍": "A",
    "R": "R", "띠": "R", "단": "R", "홍단": "R", "청단": "R", "초단": "R",
    "P": "P", "피": "P",
    "Q": "Q",
}  # fmt: skip
_KIND = "|".join(sorted(_KINDS, key=len, reverse=True))
_TYPED_CARD = re.compile(rf"([0-9]{{1,2}})(?![0-9])월?(?:\s*({_KIND})(?![^\W\d]))?(?![^\W\d])|[^\s,+;]+")


def read_cards(text: str) -> tuple[Hwatu | int, ...]:
    """The cards in `text`, with a bare month left as its number."""
    read: list[Hwatu | int] = []
    for typed in _TYPED_CARD.finditer(unicodedata.normalize("NFKC", text).upper()):
        month, kind = typed.groups()
        if month is None or not 1 <= int(month) <= 10:
            raise Refusal("card-unknown-hwatu", text=typed[0])
        if kind is None:
            read.append(int(month))
            continue
        card = BY_CODE.get(f"{int(month)}{_KINDS[kind]}")
        if card is None:
            raise Refusal("card-not-in-month", text=typed[0], cards=of_month(int(month)))
        # Korean has one word for both junk cards of a month.
        read.append(BY_CODE[f"{card.month}Q"] if kind == "피" and card in read else card)
    return tuple(read)


def parse_cards(text: str) -> tuple[Hwatu, ...]:
    """Read cards such as `3G 7a` or `3광, 8광`. A bare month is refused as ambiguous."""
    cards = []
    for card in read_cards(text):
        if isinstance(card, int):
            raise Refusal("card-ambiguous", month=card, cards=of_month(card))
        cards.append(card)
    return distinct(cards)


def of_month(month: int, deck: tuple[Hwatu, ...] = DECK_40) -> tuple[Hwatu, ...]:
    return tuple(card for card in deck if card.month == month)
