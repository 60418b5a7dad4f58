"""What every French card shares: the white background and the two corner indices."""

from card_images.art import svg
from card_images.art.colours import CHARCOAL, CREAM, WHITE
from card_images.art.french.suits import Suit
from card_images.art.lettering import text

CENTRE = svg.WIDTH / 2, svg.HEIGHT / 2
WINDOW = (
    "M102 26q0 -8 8 -8H370q12 0 12 12V414q0 8 -8 8H312q-14 0 -14 14V594q0 8 -8 8"
    "H30q-12 0 -12 -12V206q0 -8 8 -8H88q14 0 14 -14Z"
)
_INDEX_X = 53


def blank_card() -> str:
    """The blank card. Its dark edge keeps overlapping cards apart."""
    return svg.path(svg.box(1, 1, svg.WIDTH - 2, svg.HEIGHT - 2, svg.CORNER_RADIUS - 1), WHITE, CHARCOAL, 2)


def both_ways(*parts: str) -> str:
    """`parts`, and a copy of them turned upside down."""
    return svg.group(*parts, svg.place(svg.group(*parts), svg.WIDTH, svg.HEIGHT, turn=180))


def card(rank: str, suit: Suit, *art: str) -> str:
    """A whole face. The inner frame separates the index's small pip from the pips that are counted."""
    return svg.document(
        blank_card(),
        svg.path(WINDOW, CREAM),
        *art,
        svg.path(WINDOW, stroke=suit.ink),
        both_ways(_rank(rank, suit.ink), suit.pip(_INDEX_X, 153, 68)),
    )


def relettered(face: str, rank: str, letter: str, suit: Suit) -> str:
    """A whole face, with another letter in its corners."""
    return face.replace(_rank(rank, suit.ink), _rank(letter, suit.ink))


def _rank(rank: str, ink: str) -> str:
    # Wide ranks are narrowed rather than shrunk, so that every index is equally tall.
    narrowing = {"10": 0.66, "Q": 0.88, "K": 0.94, "A": 0.9, "Д": 0.84}.get(rank, 1)
    letters = text(rank, 0, 0, 116, ink, ink, 4 if rank == "10" else 1.5, tracking=-2)
    return f'<g transform="translate({_INDEX_X} 65) scale({narrowing} 1)">{letters}</g>'
