"""The French deck, six to ace, and its back."""

from card_images.art.french import aces, back, jacks, kings, numbers, queens
from card_images.art.french.frame import relettered
from card_images.art.french.suits import Suit


def cards() -> dict[str, str]:
    """An SVG document for each card code, and for "back"."""
    return numbers.cards() | jacks.cards() | queens.cards() | kings.cards() | aces.cards() | back.cards()


def russian_cards() -> dict[str, str]:
    """The cards whose Russian letters differ. The king's К looks the same as K."""
    faces = cards()
    return {
        rank + suit.value: relettered(faces[rank + suit.value], rank, letter, suit)
        for rank, letter in {"J": "В", "Q": "Д", "A": "Т"}.items()
        for suit in Suit
    }
