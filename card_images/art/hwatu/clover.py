"""July, 홍싸리: red bush clover. It grows up from the bottom edge, which tells it from April."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, shape
from card_images.art.colours import BLACK, CREAM, DEEP_RED, RED
from card_images.art.hwatu.boar import boar
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.ribbon import plain_red

_LEAF = "0,0! -8,-11 -10,-24 0,-40! 10,-24 8,-11"


def cards() -> dict[str, str]:
    return {"7A": _boar(), "7R": _ribbon(), "7P": _arching_right(), "7Q": _arching_left()}


def _boar() -> str:
    return card(
        7,
        _spray("100,420 62,300 62,200 98,122", 13, BLACK),
        _spray("210,420 236,320 284,230 350,184", 13, BLACK),
        _spray("146,420 134,290 150,160 204,66", 16),
        _spray("190,420 198,290 246,166 334,84", 17),
        _spray("260,420 298,330 352,280", 8),
        svg.place(svg.halo(boar(), CREAM, 4), 199, 424, 3, 0.97),
        shape("0,580! 130,552 290,542 400,552! 400,620! 0,620!", BLACK),
        _spray("10,630 56,580 130,562", 6),
        _spray("130,640 180,592 250,580", 6),
        _spray("260,644 300,598 356,580", 5),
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
    return svg.halo(spray, CREAM, 2.4)
