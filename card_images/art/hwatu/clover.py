"""July, 홍싸리: red bush clover. It grows up from the bottom edge, which tells it from April."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, shape
from card_images.art.hwatu.boar import boar
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.ribbon import plain_red
from card_images.art.palette import BLACK, DEEP_RED, GROUND, RED

_LEAF = "0,0! -8,-11 -10,-24 0,-40! 10,-24 8,-11"


def cards() -> dict[str, str]:
    return {"7A": _boar(), "7R": _ribbon(), "7P": _arching_right(), "7Q": _arching_left()}


def _boar() -> str:
    return card(
        7,
        _spray("270,440 290,320 316,230 352,166", 12, BLACK),
        _spray("120,420 106,320 84,240 56,180", 11, BLACK),
        _spray("220,420 226,300 252,180 320,68", 16),
        _spray("176,420 178,300 160,190 116,96", 14),
        _spray("130,650 90,586 46,548", 5, BLACK),
        _spray("280,650 316,596 356,566", 5, BLACK),
        _spray("186,646 166,590 128,554", 5),
        _spray("226,646 236,594 260,562", 4),
        svg.place(svg.halo(boar(), GROUND, 5), 198, 404, 3, 0.98),
    )


def _ribbon() -> str:
    return card(
        7,
        _spray("270,630 330,490 360,350", 11, BLACK),
        _spray("110,630 62,480 44,350", 11, BLACK),
        _spray("230,630 292,400 324,220 310,74", 21),
        _spray("160,630 116,420 82,260 84,134", 19),
        _spray("196,640 196,560 210,480", 6, BLACK),
        plain_red(200, 284, -7),
    )


def _arching_right() -> str:
    return card(
        7,
        _spray("60,630 46,460 54,300 100,150", 19, BLACK),
        _spray("200,630 220,470 270,350 350,290", 15, BLACK),
        _spray("106,630 112,380 170,180 300,66", 24),
        _spray("156,630 174,410 240,250 346,172", 20),
        _spray("246,630 282,500 352,416", 10),
        _spray("290,646 320,580 362,540", 5, BLACK),
    )


def _arching_left() -> str:
    return card(
        7,
        _spray("350,630 362,480 352,320", 12, BLACK),
        _spray("256,630 244,400 196,230 104,142", 20, BLACK),
        _spray("150,630 116,500 50,424", 9, BLACK),
        _spray("306,630 316,400 288,200 196,66", 23),
        _spray("204,630 184,450 132,330 54,266", 16),
        _spray("110,646 84,584 44,548", 5),
    )


def _spray(through: str, pairs: int, colour: str = RED) -> str:
    """A stem with `pairs` of leaves, which shrink towards its tip."""
    if colour == RED:
        leaf = svg.group(shape(_LEAF, RED, BLACK, 1.6), line("0,-3 0,-27", DEEP_RED, 1.8))
    else:
        leaf = svg.group(shape(_LEAF, BLACK), line("0,-12 0,-27", RED, 1.6))
    stops = along(through, pairs)
    leaves = [
        svg.place(leaf, x, y, heading + side * (54 + 5 * (index % 3 - 1)), 1.08 - 0.36 * (index / pairs) ** 2)
        for index, (x, y, heading) in enumerate(stops)
        for side in (-1, 1)
    ]
    spray = svg.group(*leaves, svg.place(leaf, *stops[-1], 0.8), brush(through, (6, 4, 2.4)))
    return svg.halo(spray, GROUND, 2.4)
