"""June, 모란: ruffled red peonies on heavy black leaves."""

from card_images.art import svg
from card_images.art.brushes import brush, line, marked, polar, shape
from card_images.art.colours import BLACK, BLUE, CREAM, DEEP_RED, GREEN, PINK, RED, YELLOW
from card_images.art.hwatu.butterfly import butterfly
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.ribbon import blue_poem

_PETAL = (
    "0,4! -30,-22 -47,-56 -44,-74 -33,-79! -27,-92 -12,-93! 0,-101 "
    "13,-93! 28,-93 34,-79! 46,-72 46,-54 30,-22"
)
_LEAF = (
    "0,0! -26,-14 -48,-44 -54,-70! -44,-67! -46,-98! -22,-78! -26,-104 -17,-122! -13,-118! 0,-148! "
    "13,-118! 17,-122! 26,-104 22,-78! 46,-98! 44,-67! 54,-70! 48,-44 26,-14"
)


def cards() -> dict[str, str]:
    return {"6A": _butterflies(), "6R": _ribbon(), "6P": _full_bloom(), "6Q": _bloom_and_bud()}


def _butterflies() -> str:
    return card(
        6,
        _leaves((110, 470, -28), (296, 450, 20), (130, 530, -84), (280, 520, 80), scale=1.06),
        _leaves((140, 540, -132), (260, 540, 128), (200, 550, 180)),
        _bloom(204, 482, -6, 1.14),
        svg.place(butterfly(RED), 266, 138, -26, 0.98),
        svg.place(butterfly(BLUE), 122, 258, 34, 0.9),
    )


def _ribbon() -> str:
    return card(
        6,
        _stem("320,520 330,380 316,260 320,170"),
        _leaves((322, 306, 16), (326, 410, -20), scale=0.76),
        _bud(320, 168, 4, 1),
        _leaves(
            (104, 430, -16),
            (126, 500, -44),
            (310, 500, 26),
            (130, 540, -80),
            (150, 560, -124),
            (290, 550, 110),
        ),
        blue_poem(190, 240, -8, 0.96),
        _bloom(226, 512, 8, 0.96),
    )


def _full_bloom() -> str:
    return card(
        6,
        _stem("176,610 190,500 208,400 204,280"),
        _leaves(
            (250, 190, 32), (166, 180, -14), (130, 250, -62), (250, 310, 124), (156, 310, -132), scale=1.1
        ),
        _leaves((200, 490, 66), (192, 510, -66), (186, 600, 74), (176, 606, -72), scale=1.24),
        _bloom(202, 266, 7, 1.26),
    )


def _bloom_and_bud() -> str:
    return card(
        6,
        _stem("250,610 290,460 300,300 284,160"),
        _stem("236,610 190,520 166,420"),
        _leaves((294, 250, -66), (300, 300, 28), scale=0.9),
        _bud(284, 158, -10, 1.3),
        _leaves((124, 340, -20), (240, 440, 68), (130, 460, -134), scale=1.1),
        _leaves((252, 600, 52), (230, 596, -80), scale=1.2),
        _bloom(172, 410, -14, 1.1),
    )


def _bloom(x: float, y: float, turn: float, scale: float) -> str:
    """Seen from a little above: the far petals stand behind the heart, and the near ones cup it."""
    skirt = _petals((0, -8, 4, 1.02), (-14, -6, -46, 1.08), (16, -4, 52, 1.04))
    lap = _petals((-26, 6, -98, 1.06), (28, 8, 102, 1.06), (-16, 16, -152, 0.86), (16, 16, 156, 0.9))
    crown = _petals((-4, -4, -22, 0.82), (6, -4, 28, 0.8), (-14, 4, -72, 0.84), (16, 4, 76, 0.82))
    inner = _petals((0, -6, 0, 0.56), (-6, -2, -54, 0.6), (6, -2, 56, 0.6))
    cup = svg.group(
        _cupped_petal(-36, 30, 38, 0.86), _cupped_petal(38, 30, -38, 0.86), _cupped_petal(0, 42, 0, 0.96)
    )
    flower = svg.group(svg.halo(svg.group(skirt, lap), CREAM), crown, inner, _heart(), cup)
    return svg.place(flower, x, y, turn, scale)


def _petals(*spots: tuple[float, float, float, float]) -> str:
    """A petal at each (x, y, turn, scale)."""
    flush = svg.place(shape(_PETAL, RED), scale=0.93)
    creases = [
        brush([(0, 0), polar(38, angle * 1.15), polar(length, angle)], (8, 8, 0), DEEP_RED)
        for angle, length in ((-24, 72), (-8, 80), (8, 80), (24, 72))
    ]
    return svg.group(
        *(
            svg.place(marked(_PETAL, PINK, flush, *creases, width=2.4 / scale), x, y, turn, scale)
            for x, y, turn, scale in spots
        )
    )


def _cupped_petal(x: float, y: float, turn: float, scale: float) -> str:
    outline = (
        "0,20 -28,10 -42,-14 -37,-28 -27,-28! -19,-37 -9,-34! 0,-39 "
        "10,-34! 20,-37 27,-28! 37,-28 42,-14 28,10"
    )
    creases = [
        brush([(0, 22), (side * 0.8, 4), (side, -18)], (6, 5, 0), DEEP_RED) for side in (-25, -9, 9, 25)
    ]
    petal = marked(outline, PINK, svg.place(shape(outline, RED), y=6), *creases, width=2.6)
    return svg.place(petal, x, y, turn, scale)


def _heart() -> str:
    anthers = [
        svg.circle(*polar(radius, angle, 0, -6), 5, YELLOW, BLACK, 1.5)
        for radius, step in ((28, 20), (18, 32), (8, 80))
        for angle in range(-80, 81, step)
    ]
    return svg.group(svg.circle(0, -6, 27, YELLOW), *anthers)


def _bud(x: float, y: float, turn: float, scale: float) -> str:
    sepal = shape("0,6! -24,0 -38,-20 -46,-44! -22,-28", BLACK)
    bud = svg.group(
        _petals((0, 0, 0, 0.8)),
        marked(
            "0,2! 30,-12 38,-44 26,-68! -4,-48 -14,-20", RED, line("6,-10 22,-30 24,-50", PINK), width=2.4
        ),
        marked(
            "4,2! -28,-10 -38,-42 -28,-68! 2,-48 16,-22", RED, line("-8,-12 -24,-30 -26,-50", PINK), width=2.4
        ),
        sepal,
        svg.place(sepal, flip=True),
        brush("0,8 0,-10 0,-30", (12, 17, 0)),
    )
    return svg.place(bud, x, y, turn, scale)


def _stem(through: str) -> str:
    return brush(through, (15, 11, 8))


def _leaves(*spots: tuple[float, float, float], scale: float = 1) -> str:
    """A leaf at each (x, y, turn)."""
    veins = svg.group(
        *(line(vein, GREEN, 2.2) for vein in ("0,-14 -24,-44 -39,-82", "-22,-41 -34,-47 -43,-56")),
        *(line(vein, GREEN, 2.2) for vein in ("0,-48 -9,-60 -14,-72", "0,-78 -10,-92 -15,-106")),
    )
    leaf = svg.group(
        shape(_LEAF, BLACK, CREAM, 2),
        brush("0,-6 0,-60 0,-130", (2, 4, 2.5, 1), GREEN),
        veins,
        svg.place(veins, flip=True),
    )
    return svg.group(*(svg.place(leaf, x, y, turn, scale) for x, y, turn in spots))
