"""April: wisteria (흑싸리), and the cuckoo. It is black and hangs, where July's clover is red and rises."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, points, shape
from card_images.art.colours import BLACK, CREAM, OCHRE, RED, WHITE, YELLOW
from card_images.art.hwatu import ribbon
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.plumage import eye, feathers

_LEAF_SPACING = 24


def cards() -> dict[str, str]:
    return {
        "4A": card(
            4,
            svg.place(_crescent(), 222, 222, -22, 0.8),
            _strand("70,0 52,140 52,250 64,384"),
            _strand("160,0 142,80 122,170"),
            _strand("240,0 246,50 244,104"),
            _strand("326,0 346,110 346,246"),
            svg.place(_cuckoo(), 196, 448, 4, 1.06),
        ),
        "4R": card(
            4,
            _strand("96,0 62,180 58,380 92,560"),
            _strand("176,0 150,120 136,290"),
            _strand("240,0 256,70 262,150"),
            _strand("310,0 342,200 338,380 300,570"),
            ribbon.plain_red(204, 318, turn=10, scale=1.08),
        ),
        "4P": card(
            4,
            _tendril(340, 280),
            _tendril(78, 420, flip=True),
            _strand("116,0 72,140 60,280 78,410"),
            _strand("300,0 334,120 340,270"),
            _strand("240,0 246,160 262,310 300,450"),
            _strand("180,0 152,200 156,390 206,564"),
        ),
        "4Q": card(
            4,
            _tendril(147, 340),
            _tendril(325, 430, flip=True),
            _strand("50,0 70,180 72,350 50,510"),
            _strand("124,0 156,150 148,330"),
            _strand("286,0 334,150 342,290 326,420"),
            _strand("204,0 248,190 246,380 200,560"),
        ),
    }


def _crescent() -> str:
    return svg.path("M50 -87A100 100 0 1 0 50 87A87.2 87.2 0 0 1 50 -87Z", RED)


def _strand(stem: str) -> str:
    """Paired leaves that shrink towards the hanging tip."""
    leaf = shape("0,0! -7,-12 -9.5,-28 0,-48! 9.5,-28 7,-12", BLACK, CREAM, 1.6)
    pairs = round(points(stem)[-1][1] / _LEAF_SPACING)
    stops = along(stem, pairs)
    leaves = [svg.place(leaf, *stops[-1], 0.66)]
    for from_tip, (x, y, heading) in enumerate(reversed(stops)):
        size, sway = min(1.12, 0.66 + 0.06 * from_tip), (from_tip * 7) % 11 - 5
        leaves.append(svg.place(leaf, x, y - 6, heading - 44 + sway, size))
        leaves.append(svg.place(leaf, x, y + 2, heading + 44 + sway, size))
    return svg.group(*leaves, brush(stem, (7, 5, 3)))


def _tendril(x: float, y: float, flip: bool = False) -> str:
    curl = brush("0,0 -6,34 6,68 20,94 10,116 -10,112 -12,94 2,92", (3.5, 3.5, 3, 1.5))
    return svg.place(curl, x, y, flip=flip)


def _cuckoo() -> str:
    bars = (
        line(f"{x},{y} {x + 5},{y + 12} {x + 2},{y + 26}", width=2.4)
        for x, y in points("-62,6 -48,10 -34,14 -20,16 -6,17 8,17 22,15")
    )
    body = marked(
        "-112,-12! -98,-30 -74,-33 -48,-22 -10,-18 40,-8 74,3 88,15! "
        "70,25 36,36 -10,42 -54,32 -86,12 -110,2!",
        YELLOW,
        shape("-112,2! -70,2 -30,12 30,16 90,15! 70,60! -90,50!", WHITE),
        shape("-116,0! -92,0 -72,8! -76,30!", RED),
        *bars,
    )
    far_wing = svg.group(
        feathers("16,24 -6,38 -22,60", "56,58 68,90 74,128", 6, 21, OCHRE, tip=BLACK),
        feathers("12,20 -20,24 -44,28", "34,50 34,78 18,104", 6, 19, YELLOW, tip=RED),
    )
    mantle = (
        "-48,-20 -38,-52 -18,-78 16,-101! 17,-84 6,-72! 19,-66 12,-50! "
        "23,-42 13,-28! 22,-18 8,-6! -4,0 -22,-2"
    )
    near_wing = svg.group(
        feathers("20,-8 8,-36 0,-68", "72,-28 98,-76 122,-156", 7, 22, YELLOW, tip=BLACK),
        feathers("2,-8 -12,-30 -22,-62", "46,-20 52,-64 46,-120", 7, 19, YELLOW, tip=RED),
        shape(mantle, YELLOW),
        line(mantle),
        *(
            line(f"{x},{y} {x + 9},{y - 1} {x + 8},{y + 9}", RED, 2.2)
            for x, y in points("-16,-62 -26,-40 -8,-42 -14,-20")
        ),
    )
    tail = feathers("56,18 58,10", "142,54 160,32 150,8", 4, 19, YELLOW, tip=BLACK)
    beak = shape("-108,-16! -124,-15 -142,-7! -113,-5! -134,5! -108,4! -102,-5!", RED, BLACK, 2.4)
    return svg.group(
        svg.halo(svg.group(far_wing, tail, body, near_wing, beak), CREAM, 3), eye(-86, -15, 7.5, RED)
    )
