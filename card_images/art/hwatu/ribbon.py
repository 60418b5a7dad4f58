"""The three ribbons. Each is about 100 by 380 units, centred on (x, y) and turned clockwise by `turn`."""

from card_images.art import svg
from card_images.art.brushes import along, brush_outline, line
from card_images.art.colours import BLACK, BLUE, CREAM, RED, WHITE, YELLOW
from card_images.art.lettering import text

_SPINE = "4,-188 -9,-95 0,0 10,95 -2,188"
_WIDTH = 96


def red_poem(x: float = 200, y: float = 300, turn: float = -10, scale: float = 1) -> str:
    """홍단, for months 1, 2 and 3."""
    return svg.place(_strip(RED, _inscription("홍단", BLACK, WHITE)), x, y, turn, scale)


def blue_poem(x: float = 200, y: float = 300, turn: float = -10, scale: float = 1) -> str:
    """청단, for months 6, 9 and 10."""
    return svg.place(_strip(BLUE, _inscription("청단", WHITE, BLACK)), x, y, turn, scale)


def plain_red(x: float = 200, y: float = 300, turn: float = -10, scale: float = 1) -> str:
    """초단, for months 4, 5 and 7."""
    return svg.place(_strip(RED), x, y, turn, scale)


def _strip(colour: str, *inscription: str) -> str:
    inner_spine = [(x, y) for x, y, _ in along(_SPINE, 41)[1:-1]]
    paper = svg.path(brush_outline(_SPINE, [_WIDTH]), colour, BLACK, 3.5)
    cord = line("0,-166 3,-186 10,-206", YELLOW, 4)
    return svg.group(
        svg.halo(paper, CREAM, 4),
        svg.path(brush_outline(inner_spine, [_WIDTH - 18]), stroke=YELLOW, width=2),
        svg.circle(0, -164, 5.5, WHITE, BLACK, 2),
        svg.halo(svg.group(cord, svg.circle(10, -206, 4.5, YELLOW)), BLACK, 1.8),
        *inscription,
    )


def _inscription(word: str, ink: str, edge: str) -> str:
    first, second = (
        svg.halo(text(letter, 0, 0, 78, ink, ink, 2.6, serif=True), edge, 2.6) for letter in word
    )
    return svg.group(svg.place(first, -8, -68, -3), svg.place(second, 8, 62, -5))
