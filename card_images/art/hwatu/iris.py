"""May: iris (난초), and the plank bridge."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, points, polygon, shape
from card_images.art.colours import BLACK, BLUE, BROWN, CREAM, GREEN, RED, SKY, VIOLET, WHITE, YELLOW
from card_images.art.hwatu import ribbon
from card_images.art.hwatu.frame import card

# The bridge is laid out in complex numbers, x + yj, which add like vectors.
_THICKNESS = 17j


def cards() -> dict[str, str]:
    return {"5A": _bridge_card(), "5R": _ribbon_card(), "5P": _one_flower_card(), "5Q": _two_flower_card()}


def _bridge_card() -> str:
    return card(
        5,
        _blades(
            "80,480 62,300 30,170",
            "110,480 84,300 72,220",
            "170,480 196,250 216,60",
            "220,480 226,330 200,200",
            "300,480 338,300 376,150",
            "330,480 350,360 390,290",
            "150,480 150,360 176,260",
            "260,480 250,360 262,270",
        ),
        _bud("300,480 334,260 334,104"),
        _flower("120,480 132,320 140,140", 1.02),
        _flower("280,480 288,330 288,226", 0.9),
        _water(),
        _bridge(),
    )


def _ribbon_card() -> str:
    return card(
        5,
        _blades(
            "90,630 60,420 30,280",
            "130,630 96,400 92,250",
            "160,630 150,480 110,360",
            "260,630 320,420 372,250",
            "300,630 340,500 390,420",
            "210,630 236,460 258,270",
            "60,630 44,540 14,470",
            "240,630 270,520 330,420",
        ),
        _flower("290,630 304,380 280,128", 1.0),
        _bud("110,630 66,380 70,180"),
        ribbon.plain_red(184, 368, turn=-12, scale=1.04),
    )


def _one_flower_card() -> str:
    return card(
        5,
        _blades(
            "130,630 76,400 40,200",
            "220,630 300,380 362,170",
            "160,630 120,430 124,290",
            "260,630 316,470 384,370",
            "90,630 60,510 16,430",
            "210,630 236,460 232,300",
            "300,630 330,560 384,510",
        ),
        _flower("180,630 176,400 196,172", 1.38),
        _bud("240,630 286,460 300,330"),
        _blades("190,640 160,520 96,430", "200,640 226,540 290,470"),
    )


def _two_flower_card() -> str:
    return card(
        5,
        _blades(
            "210,630 160,330 124,70",
            "290,630 338,420 366,220",
            "240,630 222,430 196,260",
            "120,630 70,500 20,420",
            "320,630 350,530 392,460",
            "170,630 80,380 40,140",
            "80,630 54,570 14,536",
        ),
        _flower("270,630 280,380 262,142", 1.15),
        _flower("190,630 152,480 122,346", 1.02),
        _blades("230,640 196,540 150,470", "250,640 280,500 320,390"),
    )


def _blades(*spines: str) -> str:
    blades = []
    for spine in spines:
        rib = [(x, y) for x, y, _ in along(spine, 8)[:-1]]
        blades += [brush(spine, (26, 35, 34, 25, 0), BLACK, CREAM, 2), brush(rib, (3, 4, 3.5, 0), GREEN)]
    return svg.group(*blades)


def _stalk(spine: str) -> str:
    return svg.halo(brush(spine, (10, 9), GREEN, BLACK, 2.4), CREAM, 1.5)


def _flower(stalk: str, scale: float) -> str:
    """Three upright petals and three drooping ones, at the top of `stalk`."""
    upright = marked(
        "0,4! -13,-22 -18,-50 0,-88! 18,-50 13,-22", VIOLET, brush("0,-8 0,-68", (1, 5, 0), SKY), width=2.6
    )
    side_fall = marked(
        "0,2! 22,-18 54,-22 80,-2 88,28 80,56! 56,46 38,26 22,12",
        BLUE,
        *(line(vein, SKY, 1.4) for vein in ("36,-8 62,-8 77,12", "40,-2 66,12 76,40", "36,4 50,22 62,36")),
        brush("6,0 34,-5 62,12", (3, 12, 0), YELLOW),
        width=2.6,
    )
    front_fall = marked(
        "0,-4! 18,10 34,38 28,66 0,92! -28,66 -34,38 -18,10",
        BLUE,
        *(line(f"0,16 {x * 0.8},40 {x},{78 - abs(x)}", SKY, 1.4) for x in (-24, -12, 0, 12, 24)),
        brush("0,2 0,58", (4, 15, 8, 0), YELLOW),
        line("0,8 0,30", WHITE, 2.4),
        width=2.6,
    )
    half = svg.group(svg.place(upright, 2, 0, 33, 0.8), side_fall)
    head = svg.halo(svg.group(half, svg.place(half, flip=True), upright, front_fall), CREAM, 2.4)
    return svg.group(_stalk(stalk), svg.place(head, *along(stalk, 2)[-1], scale))


def _bud(stalk: str) -> str:
    bud = svg.group(
        marked(
            "0,10! -14,-18 -10,-44 2,-68! 13,-40 14,-16",
            VIOLET,
            line("-8,-8 4,-28 4,-52", SKY, 1.8),
            width=2.6,
        ),
        shape("-5,24! -14,0 -16,-22! 0,0! 16,-16! 12,6 5,24!", GREEN, BLACK, 2.4),
    )
    return svg.group(_stalk(stalk), svg.place(svg.halo(bud, CREAM, 2), *along(stalk, 2)[-1]))


def _water() -> str:
    ripples = (
        brush(f"{x - 40},{y} {x - 14},{y - 5} {x + 14},{y + 4} {x + 40},{y - 1}", (0, 4, 4, 0), WHITE)
        for x, y in points("50,462 350,472 132,586 262,594")
    )
    return marked("0,400! 200,400 300,392 350,384 400,392! 400,620! 0,620!", BLUE, *ripples)


def _bridge() -> str:
    """Three sections of planks, from the far bank to the near one."""
    return svg.group(
        _section(0 + 352j, 290 + 380j, across=-26 + 44j, posts="60,410"),
        _section(262 + 378j, 60 + 480j, across=78 + 22j, posts="318,420 250,454"),
        _section(74 + 466j, 420 + 506j, across=-36 + 58j, posts="70,536 196,552 322,566"),
    )


def _section(start: complex, end: complex, across: complex, posts: str) -> str:
    """Planks from `start` to `end` that reach `across` towards the viewer, on posts in the water."""

    def board(corners: list[complex], ink: str) -> str:
        return svg.path(polygon([(corner.real, corner.imag) for corner in corners]), ink, BLACK, 2.6)

    post = svg.group(
        svg.ellipse(0, 38, 19, 6, stroke=WHITE, width=2.4),
        svg.path(svg.box(-8, -10, 16, 49, 4), BROWN, BLACK, 2.6),
    )
    parts = [svg.place(post, x, y) for x, y in points(posts)]
    for left, right in ((start, start + across), (end, end + across), (start + across, end + across)):
        parts.append(board([left, right, right + _THICKNESS, left + _THICKNESS], RED))
    for plank in range(3):
        far, near = across * plank / 3, across * (plank + 1) / 3
        parts.append(board([start + far, end + far, end + near, start + near], YELLOW))
        for share in (0.08 + 0.1 * plank, 0.62 - 0.05 * plank):
            grain = [start + (end - start) * step + (far + near) / 2 for step in (share, share + 0.26)]
            parts.append(brush([(spot.real, spot.imag) for spot in grain], (0, 4, 0), RED))
    return svg.group(*parts)
