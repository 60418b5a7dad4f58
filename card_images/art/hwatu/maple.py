"""October, 단풍: maple leaves, mostly red."""

from card_images.art import svg
from card_images.art.brushes import brush, line, polar, shape
from card_images.art.colours import BLACK, BROWN, CREAM, DEEP_RED, OCHRE, RED, YELLOW
from card_images.art.hwatu.deer import deer
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.ribbon import blue_poem

# Each lobe's angle and length, from the leaf's base round to its tip.
_LOBES = ((-128, 31), (-84, 46), (-42, 56), (0, 62), (42, 56), (84, 46), (128, 31))
_VEINS = {RED: DEEP_RED, YELLOW: BROWN, BLACK: OCHRE}

_Spot = tuple[float, float, float, float]


def cards() -> dict[str, str]:
    return {"10A": _deer(), "10R": _ribbon(), "10P": _bough_from_the_right(), "10Q": _bough_from_the_left()}


def _deer() -> str:
    return card(
        10,
        brush("10,300 50,200 110,110 200,50 330,24", (28, 18, 12, 7, 3)),
        brush("40,220 90,240 130,280", (9, 3)),
        _leaves(BLACK, (54, 132, -130, 0.86), (226, 26, 100, 0.66), (52, 296, 190, 0.76)),
        _leaves(YELLOW, (146, 52, 150, 0.9), (134, 200, 120, 0.88)),
        _leaves(
            RED, (176, 108, 140, 0.7), (108, 128, 160, 0.96), (62, 218, 200, 0.96), (136, 286, 150, 0.94)
        ),
        _leaves(RED, (356, 30, 200, 0.72), (348, 300, 160, 0.48)),
        shape("0,584! 120,579 260,579 400,572! 400,620! 0,620!", BLACK),
        deer(),
        _leaves(YELLOW, (222, 580, 30, 0.6)),
        _leaves(RED, (180, 568, -20, 0.7), (338, 578, -10, 0.72)),
    )


def _ribbon() -> str:
    return card(
        10,
        brush("390,40 300,64 190,84 90,140 62,260 80,430", (22, 15, 10, 7, 5, 3)),
        brush("390,300 330,430 220,520 80,540", (24, 16, 9, 3)),
        _leaves(BLACK, (336, 184, 170, 1.04), (62, 346, 200, 1), (236, 560, 150, 1)),
        _leaves(
            YELLOW, (250, 52, 130, 0.94), (76, 246, 190, 1.08), (334, 410, 160, 1.08), (58, 552, 230, 0.94)
        ),
        _leaves(RED, (328, 88, 190, 1.18), (90, 144, 215, 1.12), (316, 290, 150, 1.2), (98, 442, 205, 1.2)),
        _leaves(RED, (322, 526, 160, 1.22), (152, 544, 190, 1.12)),
        blue_poem(200, 294, -8),
    )


def _bough_from_the_right() -> str:
    return card(
        10,
        brush("400,80 318,140! 280,220 236,270! 170,400 120,510", (40, 26, 16, 9, 4)),
        brush("320,140 230,110 130,150", (16, 9, 4)),
        brush("256,246 296,350 296,490", (13, 8, 4)),
        brush("240,266 170,250 90,286", (11, 7, 4)),
        _leaves(BLACK, (178, 76, -70, 1.06), (326, 376, 140, 1.16), (80, 396, 230, 1.14)),
        _leaves(YELLOW, (334, 246, 160, 1.16), (88, 280, 240, 1.24), (212, 476, 170, 1.24)),
        _leaves(
            RED, (272, 74, -20, 1.14), (118, 166, 235, 1.36), (212, 200, 200, 1.24), (190, 346, 200, 1.5)
        ),
        _leaves(RED, (306, 516, 165, 1.4), (106, 520, 210, 1.4)),
    )


def _bough_from_the_left() -> str:
    return card(
        10,
        brush("0,590 84,480! 112,410 150,340! 220,220 290,120", (46, 28, 17, 10, 4)),
        brush("84,480 190,470 300,440", (18, 9, 4)),
        brush("140,360 96,280 100,190", (13, 8, 4)),
        brush("180,286 250,290 320,250", (11, 7, 4)),
        _leaves(BLACK, (180, 104, -20, 1.2), (324, 346, 90, 1.1), (146, 546, 150, 1.06)),
        _leaves(YELLOW, (68, 336, -50, 1.12), (316, 232, 60, 1.26), (208, 456, 110, 1.2)),
        _leaves(RED, (296, 114, 30, 1.46), (98, 204, -20, 1.42), (204, 228, 10, 1.2), (216, 342, 70, 1.38)),
        _leaves(RED, (316, 456, 100, 1.24), (260, 552, 140, 1.14)),
    )


def _leaves(colour: str, *spots: _Spot) -> str:
    """A leaf at each (x, y, turn, scale)."""
    veins = [line([(0, 0), polar(length * 0.74, angle)], _VEINS[colour], 1.7) for angle, length in _LOBES]
    blade = svg.halo(shape(_leaf_outline(), colour, BLACK, 2), CREAM, 1.6)
    leaf = svg.group(blade, *veins, brush("0,2 1,20 6,36", (3.4, 2.2)))
    return svg.group(*(svg.place(leaf, *spot) for spot in spots))


def _leaf_outline() -> str:
    def knot(radius: float, angle: float, corner: str = "") -> str:
        x, y = polar(radius, angle)
        return f"{x:.1f},{y:.1f}{corner}"

    knots = [knot(7, 180, "!")]
    for angle, length in _LOBES:
        knots += [knot(length * 0.7, angle - 14), knot(length, angle, "!"), knot(length * 0.7, angle + 14)]
        knots.append(knot(32 - abs(angle + 21) / 9, angle + 21, "!"))
    return " ".join(knots[:-1])
