"""January: pine (송학), and the crane under the sun."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import cycle

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, points, polar, polygon, shape
from card_images.art.colours import BLACK, BROWN, CREAM, GREEN, OCHRE, RED, WHITE, YELLOW
from card_images.art.hwatu import ribbon
from card_images.art.hwatu.frame import bright_badge, card
from card_images.art.hwatu.plumage import eye, feathers

_SIZES = (1, 1.1, 0.94, 1.06, 0.98)


def cards() -> dict[str, str]:
    return {"1G": _crane_card(), "1R": _ribbon_card(), "1P": _tall_left_card(), "1Q": _tall_right_card()}


def _crane_card() -> str:
    return card(
        1,
        svg.circle(186, 146, 112, RED),
        _pines(
            "0,330 60,300 130,380 330,400 400,330",
            stems=("120,680 84,480 62,304", "330,680 364,520 366,330"),
            tufts="122,366 20,384 356,410 318,470 40,480 166,530 380,520 296,584 160,606",
        ),
        _crane(),
        bright_badge(),
    )


def _ribbon_card() -> str:
    return card(
        1,
        _pines(
            "0,380 70,300 150,400 270,400 290,260 330,190 400,260",
            stems=("92,640 74,460 72,290", "306,640 332,400 328,180"),
            tufts="288,258 372,264 32,368 114,362 286,356 376,370 34,464 124,456 280,456 372,470 "
            "40,560 146,552 254,556 362,566",
        ),
        ribbon.red_poem(190, 278, turn=-8, scale=1.1),
    )


def _tall_left_card() -> str:
    return card(
        1,
        _pines(
            "0,350 70,330 90,250 132,170 176,250 220,340 314,340 400,400",
            stems=("112,640 136,400 132,172", "300,640 314,480 312,340"),
            tufts="92,254 174,246 80,352 184,342 270,424 358,416 62,456 178,450 262,516 360,512 "
            "58,556 176,552 250,606 352,606",
        ),
    )


def _tall_right_card() -> str:
    return card(
        1,
        _pines(
            "0,420 60,370 124,310 210,300 250,220 288,150 330,220 400,250",
            stems=("306,640 284,400 288,152", "112,640 124,480 122,316"),
            tufts="248,226 330,234 238,322 336,334 78,402 162,406 244,430 342,436 58,496 "
            "168,504 250,536 350,538 62,590 168,598",
        ),
    )


def _pines(ridge: str, stems: Sequence[str], tufts: str) -> str:
    """One black mass, solid below `ridge`. Each tuft grows from the nearest of the `stems`."""
    crowns = [points(stem)[-1] for stem in stems]
    joints = [(x, y) for stem in stems for x, y, _ in along(stem, 40)]
    boughs, spots = [], []
    for (x, y), size in zip(crowns + points(tufts), cycle(_SIZES)):
        joint_x, joint_y = min(joints, key=partial(math.dist, (x, y + 44)))
        elbow = (0.7 * x + 0.3 * joint_x, 0.45 * y + 0.55 * joint_y)
        boughs.append(brush([(joint_x, joint_y), elbow, (x, y)], (7, 5, 3.5), BROWN))
        spots.append((x, y, max(-22, min((x - joint_x) / 2, 22)), size))
    return svg.group(
        *(svg.place(_candles(), x, y - 52) for x, y in crowns),
        svg.path(polygon(f"{ridge} 400,620 0,620"), BLACK),
        *(svg.place(_bristles(), *spot) for spot in spots),
        *boughs,
        *(brush(stem, (16, 11, 5), BROWN) for stem in stems),
        *(svg.place(_needles(), *spot) for spot in spots),
    )


def _bristles() -> str:
    fringe = [polar(68 if step % 2 else 54, step * 4) for step in range(-25, 26)]
    return svg.group(svg.path(polygon([*fringe, (30, 40), (0, 60), (-30, 40)]), BLACK))


def _needles() -> str:
    fan = (
        brush([polar(6, angle), polar(50 - abs(angle) / 8 - angle % 24 / 2, angle)], (1.6, 2.8, 0), GREEN)
        for angle in range(-84, 85, 12)
    )
    return svg.group(*fan, svg.circle(0, 0, 3.6, OCHRE))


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
    return svg.group(_tail(), svg.halo(body, CREAM, 1.5), _legs(), beak, _wing(), eye(301, 155, 5.4, YELLOW))


def _legs() -> str:
    standing = ("212,463 206,520! 210,574", "210,574 244,575", "210,574 230,589", "210,574 192,580")
    raised = ("253,461 242,512! 306,506", "306,506 330,526", "306,506 316,536", "306,506 298,524")
    legs = []
    for shank, *toes in (standing, raised):
        bones = [
            brush(shank, (8, 7, 7, 12, 7, 7, 8), YELLOW),
            *(brush(toe, (6, 5, 2), YELLOW) for toe in toes),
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
        feathers("296,366 288,344 266,322", "246,406 216,376 210,330", 4, 26, WHITE),
        feathers("302,352 300,338 288,326", "272,388 252,366 244,334", 3, 23, WHITE),
        brush("246,313 282,318 304,338 301,366 276,396", (0, 3.5, 4, 3, 0)),
    )
