"""September, 국진: yellow and red chrysanthemums, and the sake cup beside a stream."""

from card_images.art import svg
from card_images.art.brushes import brush, line, marked, polar, shape
from card_images.art.colours import BLACK, BLUE, CREAM, DEEP_RED, GREEN, OCHRE, RED, WHITE, YELLOW
from card_images.art.hwatu.frame import card
from card_images.art.hwatu.ribbon import blue_poem
from card_images.art.lettering import text

_PETAL = "0,0! -8,-36 -10,-60 0,-72 10,-60 8,-36"
_LEAF = (
    "0,0! -10,-14 -30,-20 -38,-36 -18,-38! -34,-52 -34,-68 -14,-62! -16,-80 0,-98! "
    "16,-80 14,-62! 34,-68 34,-52 18,-38! 38,-36 30,-20 10,-14"
)


def cards() -> dict[str, str]:
    return {"9A": _sake_cup(), "9R": _ribbon(), "9P": _two_heads(), "9Q": _three_heads()}


def _sake_cup() -> str:
    return card(
        9,
        _stream(),
        _stem("330,450 312,280 282,140"),
        _stem("190,400 150,300 120,210"),
        _leaves((312, 284, 40), (308, 276, -62), (156, 316, -90), (326, 390, 22), (326, 430, -10)),
        _leaves((236, 112, -66), (90, 250, -150), (100, 420, -44), (92, 440, -100)),
        _head(282, 128, 1.18, YELLOW),
        _head(120, 202, 1.02, RED),
        svg.place(_cup(), 198, 410, -12),
    )


def _ribbon() -> str:
    return card(
        9,
        _stem("270,610 320,420 316,140"),
        _stem("150,610 96,480 80,280"),
        _leaves((322, 290, 20), (322, 270, -40), (316, 430, 32), (80, 290, -6), (100, 490, -48)),
        _leaves((140, 596, -64), (130, 570, 24), (280, 596, 70)),
        _head(304, 124, 0.96, YELLOW),
        _head(88, 356, 0.88, RED),
        blue_poem(192, 262, -8),
        _head(258, 508, 1.12, YELLOW),
    )


def _two_heads() -> str:
    return card(
        9,
        _stem("210,610 256,400 250,170"),
        _stem("200,610 156,490 130,360"),
        _leaves((258, 330, 58), (256, 310, -40), (254, 430, 62), (180, 170, -84), (110, 310, -24), scale=1.2),
        _leaves((166, 514, -82), (232, 530, 72), (196, 596, -76), (214, 604, 80), (236, 510, -16), scale=1.3),
        _head(250, 156, 1.46, YELLOW),
        _head(130, 372, 1.26, RED),
    )


def _three_heads() -> str:
    return card(
        9,
        _stem("190,610 170,400 160,170"),
        _stem("200,610 262,460 288,300"),
        _leaves((164, 320, -66), (222, 156, 66), (168, 390, -80), (170, 350, 20), (264, 456, 58), scale=1.25),
        _leaves((226, 550, 72), (204, 604, 84), (184, 600, -84), (190, 520, 8), scale=1.3),
        _head(166, 166, 1.34, RED),
        _head(286, 312, 1.16, YELLOW),
        _head(110, 478, 1.08, YELLOW),
    )


def _head(x: float, y: float, scale: float, colour: str) -> str:
    shade, heart = (OCHRE, RED) if colour == YELLOW else (DEEP_RED, YELLOW)
    petal = svg.group(shape(_PETAL, colour, BLACK, 1.9), brush("0,-30 0,-48 0,-64", (5, 4, 0), shade))
    ring = svg.around(petal, 20)
    seeds = [svg.circle(*polar(8.5, angle), 1.8, BLACK) for angle in range(0, 360, 45)]
    flower = svg.group(
        svg.halo(ring, CREAM, 2.4),
        svg.place(svg.around(petal, 16), turn=9, scale=0.72),
        svg.place(svg.around(shape(_PETAL, colour, BLACK, 3.6), 14), scale=0.44),
        svg.circle(0, 0, 15, heart, BLACK, 2),
        svg.circle(0, 0, 2, BLACK),
        *seeds,
    )
    return svg.place(flower, x, y, scale=scale)


def _stem(through: str) -> str:
    return brush(through, (11, 8, 6))


def _leaves(*spots: tuple[float, float, float], scale: float = 1) -> str:
    """A leaf at each (x, y, turn)."""
    veins = svg.group(line("0,-14 -14,-26 -28,-30", GREEN, 2), line("0,-36 -14,-50 -26,-60", GREEN, 2))
    leaf = svg.group(
        shape(_LEAF, BLACK), brush("0,-4 0,-44 0,-84", (3.6, 1.2), GREEN), veins, svg.place(veins, flip=True)
    )
    return svg.group(*(svg.place(leaf, x, y, turn, scale) for x, y, turn in spots))


def _cup() -> str:
    """Tipped towards the viewer, to show the 壽 in its bowl."""
    foot = marked("-42,90! 42,90! 54,134! 0,146 -54,134!", RED, line("-54,126 0,138 54,126", YELLOW, 5))
    bowl = marked(
        "-139,4! -106,74 0,116 106,74 139,4!", DEEP_RED, line("-130,36 -84,79 0,98 84,79 130,36", YELLOW, 2.4)
    )
    return svg.group(
        svg.halo(svg.group(foot, bowl, svg.ellipse(0, 0, 140, 80, YELLOW, BLACK)), CREAM, 4),
        svg.ellipse(0, 0, 130, 71, RED, BLACK, 2),
        brush("-114,2 -98,-30 -60,-52", (0, 6, 0), WHITE),
        svg.halo(text("壽", 0, 0, 112, YELLOW, YELLOW, 1, serif=True), BLACK, 2),
    )


def _stream() -> str:
    ripple = "0,0 60,-16 130,2 200,18 270,0 340,-18 410,0"
    ripples = [svg.place(brush(ripple, (2, 5, 1.5, 5, 2), WHITE), 0, y) for y in range(488, 620, 22)]
    return marked("0,466! 60,450 130,468 200,484 270,466 340,448 410,466! 410,620! 0,620!", BLUE, *ripples)
