"""What every French card shares: the white stock and the two corner indices."""

from card_images.art import svg
from card_images.art.french.suits import Suit
from card_images.art.lettering import text
from card_images.art.palette import CHARCOAL, WHITE

CENTRE = svg.WIDTH / 2, svg.HEIGHT / 2
_INDEX_X = 54


def stock() -> str:
    """The blank card. Its dark edge keeps overlapping cards apart."""
    return svg.path(svg.box(1, 1, svg.WIDTH - 2, svg.HEIGHT - 2, svg.CORNER_RADIUS - 1), WHITE, CHARCOAL, 2)


def both_ways(*parts: str) -> str:
    """`parts`, and the same again for the player across the table."""
    return svg.group(*parts, svg.place(svg.group(*parts), svg.WIDTH, svg.HEIGHT, turn=180))


def card(rank: str, suit: Suit, *art: str) -> str:
    """A whole face. The upper index ends at (98, 192)."""
    return svg.document(stock(), *art, both_ways(_rank(rank, suit.ink), suit.pip(_INDEX_X, 153, 70)))


def _rank(rank: str, ink: str) -> str:
    # Wide ranks are narrowed rather than shrunk, so that every index is equally tall.
    narrowing = {"10": 0.7, "Q": 0.88, "A": 0.92}.get(rank, 1)
    letters = text(rank, 0, 0, 116, ink, ink, 1.5, tracking=-4)
    return f'<g transform="translate({_INDEX_X} 65) scale({narrowing} 1)">{letters}</g>'
