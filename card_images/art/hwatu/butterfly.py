"""June's butterfly."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, shape
from card_images.art.colours import BLACK, OCHRE, RED, WHITE, YELLOW

_FOREWING = "4,-10! 28,-44 64,-66 94,-68 98,-52 88,-28 80,-2 44,6 4,2!"
_HINDWING = "4,0! 44,0 72,12 76,28 68,36! 68,48 57,52! 60,68 65,82 57,84 44,60! 33,64 26,56! 15,50 7,28"


def butterfly(spot_colour: str) -> str:
    """Seen from above with its head up, centred on the origin and about 200 units across."""
    side = svg.group(
        _hindwing(spot_colour),
        _forewing(spot_colour),
        line("2,-24 8,-46 20,-62", BLACK, 2.2),
        svg.circle(21, -63, 3.6, BLACK),
    )
    rings = [line([(-8, y), (0, y + 2), (8, y)], BLACK, 2.4) for y in range(10, 42, 8)]
    return svg.group(
        side,
        svg.place(side, flip=True),
        marked("0,-4 7,10 6,32 0,48! -6,32 -7,10", RED, *rings, width=2.4),
        svg.ellipse(0, -6, 8.5, 15, BLACK),
        svg.circle(0, -23, 7.5, BLACK),
    )


def _forewing(spot_colour: str) -> str:
    veins = ("6,-6 40,-38 84,-58", "6,-5 44,-26 86,-36", "6,-3 44,-12 82,-16")
    return marked(
        _FOREWING,
        YELLOW,
        svg.circle(0, 0, 30, OCHRE),
        *(line(vein, BLACK, 1.7) for vein in veins),
        shape("56,-70! 72,-54! 68,-42 73,-33! 66,-24 70,-14! 63,-5 64,10! 110,10! 110,-80!", BLACK),
        *(svg.circle(x, y, 3.4, WHITE) for x, y, _ in along("87,-58 82,-36 75,-8", 5)),
        svg.circle(50, -35, 8.5, spot_colour, BLACK, 2),
    )


def _hindwing(spot_colour: str) -> str:
    return marked(
        _HINDWING,
        YELLOW,
        svg.circle(0, 0, 26, OCHRE),
        brush("76,2 66,35 43,56 10,58", (30,), spot_colour, BLACK, 2),
        *(line([(5, 3), end], BLACK, 1.7) for end in ((68, 36), (57, 52), (26, 56))),
        shape("42,60! 58,52! 74,90! 50,90!", BLACK),
        *(svg.circle(x, y, 3.2, WHITE) for x, y in ((67, 24), (56, 39), (39, 51))),
    )
