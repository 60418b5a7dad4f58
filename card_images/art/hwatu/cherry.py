"""March: cherry blossom (벚꽃), and the festival curtain."""

from itertools import cycle

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, points, shape
from card_images.art.colours import BLACK, BLUE, CREAM, DEEP_RED, PINK, RED, WHITE, YELLOW
from card_images.art.hwatu import ribbon
from card_images.art.hwatu.frame import bright_badge, card

# The colours of the petals and of their centres. Blossoms use these pairs in turn.
_COLOURS = ((PINK, RED), (RED, WHITE), (PINK, RED), (WHITE, RED), (PINK, RED), (RED, WHITE), (PINK, RED))
_SIZES = (1.08, 0.92, 1, 0.88, 1.04)


def cards() -> dict[str, str]:
    return {
        "3G": card(
            3,
            brush("0,210 110,170! 200,110! 390,70", (28, 20, 10)),
            _blossoms("172,574 244,562"),
            _blossoms(
                "124,48 204,40 284,52 360,42 52,124 136,128 226,116 316,126 376,168 "
                "92,198 184,196 272,196 36,252 340,240 136,268 226,274 300,290"
            ),
            _curtain(),
            bright_badge(),
        ),
        "3R": card(
            3,
            brush("400,90 280,70! 160,84! 70,170", (22, 14, 8)),
            brush("0,470 120,500! 250,560! 390,500", (24, 16, 8)),
            _blossoms(
                "128,52 226,44 334,56 56,132 290,128 356,176 76,216 296,236 44,300 352,310 100,356 "
                "326,394 52,432 134,456 356,482 70,540 168,556 286,556"
            ),
            ribbon.red_poem(200, 304, turn=-10, scale=1.08),
        ),
        "3P": card(
            3,
            brush("20,640 90,500! 190,400! 216,270! 300,130", (34, 22, 16, 8)),
            brush("190,400 290,420! 380,360", (16, 8)),
            _blossoms(
                "246,70 336,84 150,116 286,164 196,200 84,196 356,232 122,286 268,272 46,336 "
                "206,352 326,352 124,420 282,452 352,510 200,510 60,540 272,570 146,590",
                1.13,
            ),
        ),
        "3Q": card(
            3,
            brush("400,60 290,130! 180,190! 140,330! 70,440", (30, 22, 16, 8)),
            brush("180,200 262,330! 280,470", (16, 8)),
            _blossoms(
                "132,66 228,62 62,146 166,156 332,164 250,206 92,240 342,270 182,290 52,346 "
                "274,340 136,386 344,420 240,440 72,466 162,520 300,536 76,570 326,56",
                1.13,
            ),
        ),
    }


def _blossoms(spots: str, scale: float = 1) -> str:
    leaves, flowers = [], []
    for (x, y), inks, size in zip(points(spots), cycle(_COLOURS), cycle(_SIZES)):
        turn = 7 * x + 3 * y
        leaves.append(svg.place(_leaves(), x, y, turn, size * scale))
        flowers.append(svg.place(_blossom(*inks), x, y, turn, size * scale))
    return svg.group(*leaves, *flowers)


def _blossom(colour: str, flush: str) -> str:
    petal = shape("0,0! -12,-15 -15.5,-30 -5.5,-45! 0,-39! 5.5,-45! 15.5,-30 12,-15", colour, DEEP_RED, 2)
    streak = brush("0,-4 0,-25", (5, 5, 0), flush)
    stamen = svg.group(line("0,0 0,-16", flush, 1.4), svg.circle(0, -17, 2.2, flush))
    return svg.group(
        svg.around(petal, 5),
        svg.around(streak, 5),
        svg.place(svg.around(stamen, 5), turn=36),
        svg.circle(0, 0, 6, YELLOW, DEEP_RED, 1.5),
    )


def _leaves() -> str:
    leaf = svg.group(brush("0,-18 2,-42 -2,-68", (4, 21, 17, 0)), line("1,-30 2,-44 0,-57", CREAM, 1.2))
    return svg.group(
        svg.place(leaf, turn=30), svg.place(leaf, turn=62, scale=0.85), svg.place(leaf, turn=185, scale=0.9)
    )


def _sag(depth: float) -> str:
    """The curve that the curtain follows, `depth` below its rope."""
    knots = ((-10, 262, 0.72), (90, 300, 0.93), (200, 312, 1), (310, 300, 0.93), (410, 262, 0.72))
    return " ".join(f"{x},{y + depth * share}" for x, y, share in knots)


def _band(top: float, bottom: float, colour: str) -> str:
    upper, lower = _sag(top).split(), _sag(bottom).split()[::-1]
    return shape(f"{upper[0]}! {' '.join(upper[1:])}! {lower[0]}! {' '.join(lower[1:])}!", colour, BLACK, 2.6)


def _repeat(motif: str, depth: float, count: int) -> str:
    return svg.group(*(svg.place(motif, x, y, heading - 90) for x, y, heading in along(_sag(depth), count)))


def _curtain() -> str:
    petal = shape("0,0! -7,-10 -4,-20! 0,-16! 4,-20! 7,-10", WHITE)
    crest = svg.group(
        svg.circle(0, 0, 28, YELLOW, BLACK, 2),
        svg.circle(0, 0, 23.5, BLACK),
        svg.around(petal, 5),
        svg.circle(0, 0, 4, RED),
    )
    wave = svg.group(*(svg.circle(0, 15, radius, BLUE, WHITE, 2) for radius in (22, 14, 6)))
    return svg.group(
        _repeat(svg.path(svg.box(-3.5, -10, 7, 24, 3), YELLOW, BLACK, 1.6), 198, 58),
        _band(128, 172, BLUE),
        _repeat(wave, 152, 12),
        _band(166, 194, BLACK),
        _repeat(svg.circle(0, 0, 3.4, WHITE), 180, 28),
        _band(118, 132, YELLOW),
        _band(36, 118, RED),
        _repeat(crest, 77, 7),
        _band(0, 36, BLACK),
        _repeat(shape("0,-9! 12,0! 0,9! -12,0!", WHITE), 21, 15),
        line(_sag(0), BLACK, 13),
        line(_sag(0), YELLOW, 8.5),
        _repeat(line("-3,4 3,-4", BLACK, 1.6), 0, 42),
        svg.place(_tassels(), 315, 300),
    )


def _tassels() -> str:
    threads = (line(f"{x / 2},10 {x},56", DEEP_RED, 1.6) for x in (-10, 0, 10))
    tassel = svg.group(
        marked("-8,6! 8,6! 13,30 16,56! -16,56! -13,30", RED, *threads, width=2.4),
        svg.circle(0, 2, 9, YELLOW, BLACK, 2.4),
    )
    cord = svg.halo(line("0,0 0,148! 24,130 40,142 26,158 0,150! 14,184 19,212", WHITE, 5), BLACK, 2)
    half = svg.group(cord, svg.place(tassel, 19, 214))
    return svg.group(half, svg.place(half, flip=True), svg.circle(0, 149, 8, RED, BLACK, 2.4))
