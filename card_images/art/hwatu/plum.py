"""February: plum blossom (매조), and the warbler."""

from collections.abc import Sequence

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, points, polar, shape
from card_images.art.colours import BLACK, CREAM, DEEP_RED, GREEN, OCHRE, OLIVE, RED, WHITE, YELLOW
from card_images.art.hwatu import ribbon
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.plumage import eye, feathers


def cards() -> dict[str, str]:
    return {"2A": _warbler_card(), "2R": _ribbon_card(), "2P": _bough_card(), "2Q": _fork_card()}


def _warbler_card() -> str:
    return card(
        2,
        _cloud(),
        _tree(
            "10,600 62,520! 128,492! 176,428! 262,408! 318,352! 400,330",
            limbs=("120,496 200,530! 268,512! 350,552", "54,530 66,440! 44,380! 62,290"),
            twigs=("318,356 348,270! 338,196", "200,530 232,582", "60,300 44,250! 56,140"),
        ),
        _blossoms("68,420 170,552 288,510 346,262"),
        _blossoms("56,312 236,466", 0.8),
        _buds("338,192 232,582 56,140 354,554 45,246"),
        svg.place(_warbler(), 196, 300, 0, 1.08),
    )


def _ribbon_card() -> str:
    return card(
        2,
        _tree(
            "400,610 322,540! 296,462! 190,400! 104,322! 84,230! 52,170",
            limbs=("304,480 338,380! 316,290! 344,190! 326,110", "330,552 230,566! 150,524! 70,540"),
            twigs=("326,116 262,62! 196,70! 150,48", "108,326 56,392! 66,458", "330,124 358,52"),
        ),
        _blossoms("66,160 72,290 332,236 322,112 82,528 196,556"),
        _blossoms("340,372 68,400", 0.82),
        _buds("150,48 358,52 66,460 252,58"),
        ribbon.red_poem(204, 290, turn=5, scale=1.06),
    )


def _bough_card() -> str:
    return card(
        2,
        _tree(
            "30,630 92,520! 170,470! 186,366! 262,282! 268,190! 322,110",
            limbs=("166,474 262,486! 310,430! 372,416", "188,376 116,304! 122,222! 84,160"),
            twigs=(
                "320,114 346,50",
                "268,200 196,140! 188,62",
                "262,486 300,566",
                "260,286 350,270",
                "120,500 88,420",
                "88,166 70,128",
                "116,304 52,330",
            ),
        ),
        _blossoms("310,136 104,206 150,352 306,424 84,420", 1.2),
        _blossoms("196,136 326,274 232,520 240,236", 0.9),
        _buds("346,50 188,62 300,566 52,330 70,128 368,416"),
    )


def _fork_card() -> str:
    return card(
        2,
        _tree(
            "360,640 296,540! 226,492! 204,400! 126,328! 118,236! 76,170",
            limbs=("208,420 276,336! 262,250! 308,170! 296,110", "240,502 150,530! 96,486! 50,500"),
            twigs=(
                "296,114 326,48",
                "118,244 184,170! 176,110! 204,52",
                "276,336 340,318! 356,256",
                "130,330 56,350",
                "290,536 344,462! 336,408",
                "150,530 112,578",
                "306,176 356,150",
                "80,176 62,138",
            ),
        ),
        _blossoms("94,208 274,250 124,470", 1.2),
        _blossoms("180,140 106,330 286,116 334,468 256,372", 0.9),
        _buds("326,48 204,52 356,256 338,318 56,350 336,402 112,578 356,150 48,500 62,142"),
    )


def _tree(trunk: str, limbs: Sequence[str], twigs: Sequence[str]) -> str:
    stops = along(trunk, 22)
    moss = svg.group(svg.circle(-19, 0, 5, GREEN, CREAM, 1.4), svg.circle(-12, 9, 3.2, GREEN, CREAM, 1.2))
    bark = (
        brush([polar(side, turn + 90, x, y) for x, y, turn in stops[start : start + 3]], (0, 3, 0), CREAM)
        for start, side in ((1, 16), (2, -12), (3, 3), (6, -10), (7, 9), (11, -2))
    )
    return svg.group(
        *(brush(twig, (12, 8, 4)) for twig in twigs),
        *(brush(limb, (32, 19, 20, 13, 9)) for limb in limbs),
        brush(trunk, (84, 56, 54, 36, 32, 20, 10)),
        *bark,
        *(svg.place(moss, *stop) for stop in stops[3:12:3]),
    )


def _blossoms(spots: str, scale: float = 1) -> str:
    petal = shape("0,0! -15,-14 -17,-29 0,-40 17,-29 15,-14", RED, BLACK, 2.2)
    stamen = svg.group(line("0,0 0,-19", YELLOW, 1.6), svg.circle(0, -20, 2.5, YELLOW))
    blossom = svg.group(
        svg.halo(svg.around(petal, 5), CREAM, 2),
        svg.circle(0, 0, 14, DEEP_RED),
        svg.place(svg.around(stamen, 10), turn=18),
        svg.circle(0, 0, 7, YELLOW, BLACK, 1.6),
    )
    return svg.group(*(svg.place(blossom, x, y, x + y, scale) for x, y in points(spots)))


def _buds(spots: str) -> str:
    bud = svg.group(
        svg.circle(0, 0, 11, RED, BLACK, 2.2),
        line("-6,-5 1,-2 3,7", DEEP_RED, 1.6),
        shape("-10,4! -4,6! 0,2! 4,6! 10,4! 0,13", BLACK),
    )
    return svg.group(*(svg.place(bud, x, y, (x - 200) / 5) for x, y in points(spots)))


def _cloud() -> str:
    curl = brush("-34,14 0,16 18,4 14,-12 -2,-13 -5,-1 5,1", (0, 4, 4, 3.5, 2), YELLOW)
    return marked(
        "400,0! 400,140! 366,156 334,138! 302,146 274,122! 240,130 212,108! 166,112 112,96! "
        "150,88 168,72! 162,50 186,36! 190,0!",
        RED,
        *(svg.place(curl, x, y, 8) for x, y in points("226,76 304,94 350,54")),
        brush("338,118 364,130 392,116", (0, 4, 0), YELLOW),
        brush("214,40 250,36 290,48", (0, 4, 0), YELLOW),
    )


def _warbler() -> str:
    legs = ("-8,56 -2,84! -14,112", "22,54 30,80! 22,104")
    toes = ("-28,120 -14,110 -2,118", "-14,110 -14,124", "8,112 22,102 35,109", "22,102 22,116")
    body = marked(
        "-82,-88! -66,-108 -38,-113 -14,-98 2,-72 36,-44 68,-4 92,44! "
        "70,56! 36,66 -6,66 -46,44 -72,4 -78,-36 -80,-62 -86,-74!",
        YELLOW,
        shape("-90,-84! -70,-130! 40,-120! 120,50! 76,50! -18,-4! -32,-40 -44,-64 -66,-76", OLIVE),
        shape("-74,14! -30,46 20,50 80,46! 60,90! -60,70!", OCHRE),
        brush("-76,-92 -54,-99 -28,-86", (1, 6, 0), YELLOW),
        *(
            line(f"{x},{y} {x + 2},{y + 8} {x + 7},{y + 14}", RED, 2)
            for x, y in points("-66,-46 -54,-36 -66,-18 -52,-8 -56,12 -38,16")
        ),
    )
    return svg.group(
        svg.halo(
            svg.group(feathers("58,44 72,30", "112,128 146,104", 3, 19, GREEN, tip=BLACK), body), CREAM, 3
        ),
        svg.halo(svg.group(*(line(bone, RED, 4) for bone in legs + toes)), BLACK, 1.6),
        body,
        feathers("0,14 14,-8 22,-32", "62,52 96,54 84,6", 5, 17, GREEN, tip=BLACK),
        feathers("-22,-8 -12,-30 4,-52", "20,32 44,14 52,-20", 5, 18, GREEN, tip=YELLOW),
        feathers("-30,-28 -22,-46 -8,-60", "-10,4 12,-10 24,-36", 4, 18, OLIVE),
        shape("-80,-91! -112,-94! -84,-82! -108,-80! -84,-73! -77,-82!", OCHRE, BLACK, 2.4),
        svg.circle(-54, -84, 9.5, WHITE),
        eye(-54, -84, 7, RED),
    )
