"""The back: a blue trellis inside a white margin, around a gold rosette."""

from card_images.art import svg
from card_images.art.brushes import line, polygon, shape
from card_images.art.colours import BLACK, BLUE, RED, SKY, WHITE, YELLOW
from card_images.art.french.frame import CENTRE, blank_card, both_ways

_MESH_WIDTH, _MESH_HEIGHT = 56, 76


def cards() -> dict[str, str]:
    field = svg.box(33, 33, 334, 554, 6)
    corner = svg.place(_rosette(), 33, 33, 0, 0.55)
    return {
        "back": svg.document(
            blank_card(),
            svg.path(svg.box(19, 19, 362, 582, 14), BLUE),
            svg.clip(field, svg.place(_trellis(), *CENTRE), both_ways(corner, svg.mirror(corner))),
            svg.path(field, stroke=YELLOW, width=5),
            svg.place(svg.circle(0, 0, 122, BLUE, YELLOW, 5) + _rosette(), *CENTRE),
        )
    }


def _trellis() -> str:
    across, down = _MESH_WIDTH / 2, _MESH_HEIGHT / 2
    mesh = svg.group(
        svg.path(polygon([(0, -down), (across, 0), (0, down), (-across, 0)]), stroke=SKY, width=2.5),
        svg.around(shape("0,-2! 4.5,-8 0,-15! -4.5,-8", WHITE), 4),
        svg.circle(across, down, 5, YELLOW),
    )
    spots = ((column * _MESH_WIDTH, row * _MESH_HEIGHT) for column in range(-3, 4) for row in range(-4, 5))
    return svg.group(*(svg.place(mesh, x, y) for x, y in spots))


def _rosette() -> str:
    petal = "0,-20! 22,-62 19,-88 0,-112! -19,-88 -22,-62"
    gold = shape(petal, YELLOW, BLACK, 2.5) + shape("0,-50! 10,-74 0,-97! -10,-74", RED)
    white = shape(petal, WHITE, BLACK, 2.5) + line("0,-70 0,-98", BLUE, 4)
    return svg.group(
        svg.place(svg.around(white, 8), turn=22.5),
        svg.around(gold, 8),
        svg.circle(0, 0, 44, RED, BLACK, 2.5),
        svg.around(shape("0,-8! 8,-26 0,-37 -8,-26", WHITE), 8),
        svg.circle(0, 0, 12, YELLOW, BLACK, 2.5),
    )
