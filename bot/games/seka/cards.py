"""The 36 French cards, and how people type them."""

import re
import unicodedata
from dataclasses import dataclass

from bot.games.cards import Card, distinct
from bot.i18n import Refusal

POINTS = {"6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 11}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


@dataclass(frozen=True, slots=True, repr=False)
class French(Card):
    family = "french"

    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + SUIT_SIGNS[self.suit]


DECK = tuple(French(rank + suit, rank, suit) for suit in SUIT_SIGNS for rank in POINTS)
BY_CODE = {card.code: card for card in DECK}

# The Cyrillic letters are валет, дама, король, туз (and А, which looks like the Latin ace).
_RANKS = {rank: rank for rank in POINTS} | {"В": "J", "Д": "Q", "К": "K", "Т": "A", "А": "A"}
_SUITS = {
    sign: suit
    for suit, signs in {"S": "S♠♤П", "H": "H♥♡Ч", "D": "D♦♢Б", "C": "C♣♧Т"}.items()
    for sign in signs
}
_RANK, _SUIT = "|".join(_RANKS), "".join(_SUITS)
_TYPED_CARD = re.compile(rf"({_RANK})\s*([{_SUIT}])|([♠♥♦♣])({_RANK})|[^\s,+;]+")
_STYLING = re.compile("[`\ufe0e\ufe0f]")  # Comes along when a card is copied from a message.


def parse_cards(text: str) -> tuple[French, ...]:
    """Read cards such as `AS ks 10♠`, in any letter case, with suits as letters or signs."""
    cards = []
    for typed in _TYPED_CARD.finditer(_STYLING.sub("", unicodedata.normalize("NFKC", text).upper())):
        rank, suit = typed[1] or typed[4], typed[2] or typed[3]
        if rank:
            cards.append(BY_CODE[_RANKS[rank] + _SUITS[suit]])
        elif typed[0] in _RANKS:
            raise Refusal("card-needs-suit", text=typed[0])
        elif typed[0][0] == "T" and typed[0][1:] in _SUITS:
            # Poker players write T for ten, and Russians Т for the ace.
            raise Refusal("card-ten-or-ace", text=typed[0])
        else:
            raise Refusal("card-unknown-french", text=typed[0])
    return distinct(cards)
