"""August, 공산: a black hill of pampas grass under an open sky."""

import math

from card_images.art import svg
from card_images.art.brushes import along, brush
from card_images.art.colours import BLACK, CHARCOAL, RED, WHITE, YELLOW
from card_images.art.hwatu.frame import bright_badge, card
from card_images.art.hwatu.goose import goose

_HILL_RADIUS = 270


def cards() -> dict[str, str]:
    return {"8G": _moon(), "8A": _geese(), "8P": _hill_to_the_left(), "8Q": _hill_to_the_right()}


def _moon() -> str:
    return card(
        8,
        svg.circle(204, 206, 136, WHITE, BLACK),
        _plumes((36, 450, -4, 0.85), (66, 430, 10, 0.62), (330, 436, 2, 0.72)),
        _hill(200, 376),
        bright_badge(),
        ground=RED,
    )


def _geese() -> str:
    return card(
        8,
        _plumes((40, 492, -2, 0.9), (76, 470, 10, 0.7)),
        _hill(200, 432),
        svg.place(goose(YELLOW, RED), 278, 132, 8, 0.9),
        svg.place(goose(RED, YELLOW), 142, 246, 8, 0.96),
        svg.place(goose(YELLOW, RED), 280, 376, 8, 0.9),
    )


def _hill_to_the_left() -> str:
    return card(8, _plumes((262, 342, -4, 1.15), (298, 362, 6, 1), (326, 380, 14, 0.7)), _hill(150, 300))


def _hill_to_the_right() -> str:
    return card(8, _plumes((42, 400, -4, 0.95), (80, 362, 0, 1.2), (124, 338, 10, 0.8)), _hill(250, 296))


def _hill(crest_x: float, crest_y: float) -> str:
    """A dome covered with rows of grass that all bend the same way."""
    tuft = svg.group(
        brush("0,0 3,-26 18,-48", (0.6, 3, 0), CHARCOAL),
        brush("4,0 12,-20 28,-32", (0.6, 2.6, 0), CHARCOAL),
        brush("-4,0 -6,-20 0,-40", (0.6, 2.4, 0), CHARCOAL),
    )
    tufts = [
        svg.place(tuft, x, _slope(x) + 62 + 42 * row, x / 9)
        for row in range(8)
        for x in range(-252 + row % 2 * 21, 253, 42)
    ]
    radius = _HILL_RADIUS
    dome = f"M{-radius} {svg.HEIGHT}V{radius}a{radius} {radius} 0 0 1 {2 * radius} 0V{svg.HEIGHT}Z"
    return svg.place(svg.group(svg.path(dome, BLACK), *tufts), crest_x, crest_y)


def _slope(x: float) -> float:
    """How far the hill's edge is below its top, `x` units to the side."""
    return _HILL_RADIUS - math.sqrt(_HILL_RADIUS**2 - x**2)


def _plumes(*spots: tuple[float, float, float, float]) -> str:
    """A flowering stalk at each (x, y, turn, scale)."""
    awn = brush("0,0 12,-16 30,-20 42,-12", (1.5, 5, 4, 0))
    stalk = svg.group(
        brush("0,10 -2,-50 8,-112", (4.5, 3, 2)),
        brush("0,6 -10,-34 -32,-56", (3, 5, 0)),
        brush("0,6 12,-26 38,-38", (3, 5, 0)),
        *(svg.place(awn, x, y, 14 - 8 * index) for index, (x, y, _) in enumerate(along("-1,-62 8,-112", 6))),
    )
    return svg.group(*(svg.place(stalk, *spot) for spot in spots))
