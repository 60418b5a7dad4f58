"""The French deck, six to ace, and its back."""

from card_images.art.french import aces, back, numbers
from card_images.art.french.frame import CENTRE, card
from card_images.art.french.suits import Suit


def cards() -> dict[str, str]:
    """An SVG document for each card code, and for "back"."""
    courts = {rank + suit.value: card(rank, suit, suit.pip(*CENTRE, 150)) for rank in "JQK" for suit in Suit}
    return numbers.cards() | courts | aces.cards() | back.cards()
