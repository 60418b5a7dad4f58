"""The aces: one large inlaid pip between two sprays of gold."""

from card_images.art import svg
from card_images.art.brushes import brush, shape
from card_images.art.colours import OCHRE, WHITE, YELLOW
from card_images.art.french.cloth import gem, pair
from card_images.art.french.frame import CENTRE, both_ways, card
from card_images.art.french.suits import Suit

_STARS: dict[Suit, list[tuple[float, float, float]]] = {
    Suit.SPADES: [(0, -4, 1.05)],
    Suit.HEARTS: [(0, 1, 1.1)],
    Suit.DIAMONDS: [(0, 0, 1.25)],
    Suit.CLUBS: [(0, -28, 0.8), (-26, 10.5, 0.8), (26, 10.5, 0.8)],
}


def cards() -> dict[str, str]:
    return {f"A{suit.value}": card("A", suit, both_ways(_spray(suit)), _inlaid(suit)) for suit in Suit}


def _inlaid(suit: Suit) -> str:
    # Half of a thick stroke falls inside the clip, which gives a line parallel to the edge.
    edging = (
        svg.path(suit.outline, stroke=ink, width=width) for ink, width in ((WHITE, 7.4), (suit.ink, 5.4))
    )
    petal = shape("0,-3! 3.2,-9.5 0,-16! -3.2,-9.5", YELLOW)
    star = (
        svg.around(petal, 4)
        + svg.place(svg.around(petal, 4), turn=45, scale=0.72)
        + svg.circle(0, 0, 2, WHITE)
    )
    stars = (svg.place(star, x, y, scale=scale) for x, y, scale in _STARS[suit])
    pip = svg.group(svg.path(suit.outline, suit.ink), svg.clip(suit.outline, *edging), *stars)
    return svg.place(pip, *CENTRE, scale=2.4)


def _spray(suit: Suit) -> str:
    leaf = shape("0,0! -8,-24 0,-48! 8,-24", YELLOW, OCHRE, 2)
    scroll = brush("200,160 184,132 156,120 136,134 140,155 157,157 160,144", (2, 7, 7, 5, 3), OCHRE)
    return svg.group(
        pair(scroll, svg.place(leaf, 196, 128, -36, 0.95), gem(160, 144, 5, suit.ink)),
        svg.place(leaf, 200, 136, scale=1.5),
        gem(200, 152, 8, suit.ink),
    )
