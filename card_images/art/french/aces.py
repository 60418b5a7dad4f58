"""The aces: one large pip."""

from card_images.art.french.frame import CENTRE, card
from card_images.art.french.suits import Suit


def cards() -> dict[str, str]:
    return {f"A{suit.value}": card("A", suit, suit.pip(*CENTRE, 220)) for suit in Suit}
