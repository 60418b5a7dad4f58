"""January: pine (송학), and the crane under the sun."""

from itertools import cycle

from card_images.art import svg
from card_images.art.brushes import brush, line, marked, points, polar, polygon, shape
from card_images.art.hwatu import ribbon
from card_images.art.hwatu.frame import bright_badge, card
from card_images.art.hwatu.plumage import eye, feathers
from card_images.art.palette import BLACK, GREEN, GROUND, OCHRE, RED, WHITE, YELLOW

_SIZES = (1, 1.1, 0.94, 1.06, 0.98)


def cards() -> dict[str, str]:
    return {"1G": _crane_card(), "1R": _ribbon_card(), "1P": _tall_left_card(), "1Q": _tall_right_card()}


def _crane_card() -> str:
    return card(
        1,
        svg.circle(186, 146, 112, RED),
        _pines(
            "0,330 60,300 130,380 330,420 400,360",
            crowns="62,310 362,372",
            tufts="124,362 30,380 190,420 296,430 372,446 40,470 150,520 322,508 236,530 386,556 "
            "160,596 312,590 30,600",
        ),
        _crane(),
        bright_badge(),
    )


def _ribbon_card() -> str:
    return card(
        1,
        _pines(
            "0,340 70,300 110,440 280,440 330,190 400,260",
            crowns="72,286 328,176",
            tufts="300,250 376,254 36,356 108,364 340,324 70,432 300,394 378,400 158,446 240,460 334,472 "
            "30,508 112,510 200,530 282,544 368,548 66,586 152,596 238,608 326,614",
        ),
        ribbon.red_poem(190, 278, turn=-8, scale=1.1),
    )


def _tall_left_card() -> str:
    return card(
        1,
        _pines(
            "0,470 80,400 130,170 170,400 230,500 290,460 316,330 400,470",
            crowns="132,172 314,330",
            tufts="92,244 166,250 124,318 70,388 160,392 284,404 358,400 30,462 114,464 200,474 322,474 "
            "70,538 160,544 262,540 366,544 28,608 116,612 210,610 312,610",
        ),
    )


def _tall_right_card() -> str:
    return card(
        1,
        _pines(
            "0,480 50,430 110,480 160,300 220,430 270,380 294,140 330,380 400,440",
            crowns="292,142 152,296 48,416",
            tufts="262,214 336,220 304,288 280,360 358,364 170,372 232,436 320,436 140,452 "
            "66,496 188,518 278,514 368,506 28,572 114,566 232,592 326,586 160,622",
        ),
    )


def _pines(ridge: str, crowns: str, tufts: str) -> str:
    """One black mass: solid below `ridge`, bristling at each tuft, and with shoots on each crown."""
    spots = [
        (x, y, (7 * x + y) % 25 - 12, size)
        for (x, y), size in zip(points(f"{crowns} {tufts}"), cycle(_SIZES))
    ]
    bristles = svg.path(polygon([polar(60 if step % 2 else 48, step * 4.5) for step in range(80)]), BLACK)
    return svg.group(
        *(svg.place(_candles(), x, y - 46) for x, y in points(crowns)),
        svg.path(polygon(f"{ridge} 400,620 0,620"), BLACK),
        *(svg.place(bristles, *spot) for spot in spots),
        *(svg.place(_needles(), *spot) for spot in spots),
    )


def _needles() -> str:
    fan = (
        brush(
            [polar(8, angle, 0, 8), polar(44 - abs(angle) / 9 - angle % 24 / 2, angle, 0, 8)],
            (2, 2.6, 0),
            GREEN,
        )
        for angle in range(-72, 73, 12)
    )
    return svg.group(*fan, svg.circle(0, 8, 3.2, OCHRE))


def _candles() -> str:
    """The spring shoots on a crown."""
    scales = (line(f"-6,{y} 0,{y + 4}! 6,{y}", RED, 1.8) for y in range(-46, -5, 10))
    candle = marked("-4,6! -7,-26 -5,-46 0,-58! 5,-46 7,-26 4,6!", YELLOW, *scales, width=2.4)
    return svg.group(svg.place(candle, -7, 0, -27, 0.8), svg.place(candle, 7, 0, 27, 0.8), candle)


def _crane() -> str:
    body = marked(
        "279,160! 286,141! 301,132 321,135 333,154 329,186 317,220 318,254 334,294 339,338 322,384 "
        "288,418 268,436 258,464! 248,464! 240,442! 226,444! 217,466! 207,465! 198,442! 150,434 112,410! "
        "138,360 180,324 228,306 266,310 288,304 292,284 285,252 287,218 299,188 296,170",
        WHITE,
        shape(
            "272,164! 282,140! 300,146 313,155 316,178 307,208 309,232 330,256! 338,284! 319,266! 322,290! "
            "307,270! 305,292! 297,272! 284,290! 270,220!",
            BLACK,
        ),
        shape("284,141! 294,124! 324,126! 325,144! 306,146", RED, BLACK, 2),
        *(
            line(f"{x},{y} {x + 2},{y + 8} {x},{y + 17}", width=1.5)
            for x, y in points("318,304 327,324 318,346 312,368")
        ),
    )
    beak = svg.group(
        shape("287,142! 248,124 204,110! 242,137 281,160! 288,153!", YELLOW, BLACK, 2.5),
        line("285,151 220,118", width=1.5),
    )
    return svg.group(_legs(), _tail(), svg.halo(body, GROUND, 1.5), beak, _wing(), eye(301, 155, 5.4, YELLOW))


def _legs() -> str:
    standing = ("212,458 208,516! 208,574", "208,574 240,577", "208,574 226,588", "208,574 192,580")
    raised = ("253,456 310,478! 290,530", "290,530 306,552", "290,530 292,560", "290,530 276,540")
    legs = []
    for shank, *toes in (standing, raised):
        bones = [
            brush(shank, (8, 7, 7, 12, 7, 7, 8), YELLOW),
            *(brush(toe, (7, 6, 1), YELLOW) for toe in toes),
        ]
        legs.append(svg.halo(svg.group(*bones), BLACK, 2.2))
    return svg.group(*legs)


def _tail() -> str:
    plumes = (
        "176,346 116,342 66,366 38,410",
        "165,360 108,366 68,398 50,446",
        "165,374 116,388 86,422 76,468",
        "170,390 132,408 112,440 106,480",
        "186,404 156,424 142,450 140,480",
    )
    return svg.group(*(brush(plume, (16, 28, 27, 0), BLACK, WHITE, 2.4) for plume in plumes))


def _wing() -> str:
    return svg.group(
        feathers("244,404 222,368 214,326", "160,436 112,412 122,362", 5, 27, WHITE),
        feathers("278,384 262,354 246,320", "206,422 168,392 168,342", 5, 26, WHITE),
        feathers("300,358 292,340 274,322", "248,404 218,374 212,330", 4, 26, WHITE),
        shape(
            "262,312! 290,316 308,340 302,366 276,386! 277,370! 254,368! 263,352! 243,340! 260,330!", WHITE
        ),
        line("302,366 276,386! 277,370! 254,368! 263,352! 243,340! 260,330! 248,318! 268,312", width=2),
    )
