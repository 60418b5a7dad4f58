"""The 36 French cards."""

from dataclasses import dataclass

from bot.games.cards import Card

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
