"""What kings, queens and jacks hold. Each object stands upright, with the origin where the hand grips it."""

from card_images.art import svg
from card_images.art.brushes import brush, line, marked, shape
from card_images.art.colours import BLACK, BLUE, BROWN, DEEP_RED, GREEN, OCHRE, RED, SKY, WHITE, YELLOW
from card_images.art.french.cloth import brooch, gem, pearls
from card_images.art.french.suits import Suit


def sword() -> str:
    return svg.group(
        marked(
            "-13,-30! -12,-186! 0,-216! 12,-186! 13,-30!", WHITE, svg.path(svg.box(0, -220, 20, 200), SKY)
        ),
        line("0,-36 0,-196", width=1.6),
        _shaft(-30, 30, DEEP_RED),
        brush("-34,-42 -20,-32 0,-31 20,-32 34,-42", (7, 11, 13, 11, 7), YELLOW, BLACK, 2.4),
        pearls("-35,-43 35,-43", 2, 6, YELLOW),
        gem(0, -32, 7, RED),
        gem(0, 34, 9, YELLOW),
    )


def sceptre(suit: Suit) -> str:
    return svg.group(
        _shaft(-140, 50, YELLOW),
        *(svg.ellipse(0, y, 10, 5, RED, BLACK, 2) for y in (-42, -78, -114)),
        shape("-6,-122! -13,-136 -25,-148! -9,-146! 0,-158! 9,-146! 25,-148! 13,-136 6,-122!", YELLOW, BLACK),
        svg.place(svg.halo(svg.path(suit.outline, suit.ink, YELLOW, 10), BLACK, 4), 0, -176, scale=0.54),
    )


def orb_staff() -> str:
    globe = "0,-174 24,-150 0,-126 -24,-150"
    bands = brush("-26,-152 0,-147 26,-152", (9,), YELLOW, BLACK) + brush(
        "0,-152 0,-176", (9,), YELLOW, BLACK
    )
    return svg.group(
        _shaft(-130, 50, YELLOW),
        pearls("0,-40 0,-120", 4, 8, YELLOW),
        marked(globe, BLUE, bands),
        svg.place(
            svg.around(shape("0,0! -8,-18! 8,-18!", YELLOW, BLACK, 2.2), 4) + gem(0, 0, 5, RED), 0, -192
        ),
    )


def axe() -> str:
    edge = brush("50,-200 55,-160 48,-116", (26,), WHITE, BLACK, 1.6)
    return svg.group(
        marked("0,-174! 18,-178 34,-198! 49,-160 34,-120! 18,-142 0,-146!", SKY, edge),
        shape("0,-170! -28,-160! 0,-150!", SKY, BLACK, 2.5),
        _shaft(-188, 50, YELLOW),
        shape("0,-214! 8,-194 0,-184! -8,-194", YELLOW, BLACK, 2.5),
        brooch(0, -160, RED, 0.9),
    )


def halberd() -> str:
    return svg.group(
        marked("0,-156! 16,-158 40,-176! 33,-146 42,-114! 18,-132 0,-134!", SKY, gem(18, -145, 4, WHITE)),
        shape("0,-154! -16,-152 -30,-132! -14,-139 0,-136!", SKY, BLACK, 2.5),
        _shaft(-166, 70, BROWN),
        marked("0,-218! 11,-180 0,-160! -11,-180", WHITE, svg.path(svg.box(0, -220, 20, 70), SKY)),
        _tassel(-122),
    )


def lance(suit: Suit) -> str:
    flag = "0,-178! 22,-182 52,-172! 38,-150! 54,-124! 24,-128 0,-122!"
    return svg.group(
        marked(flag, YELLOW, suit.pip(21, -152, 28)),
        _shaft(-184, 70, RED),
        shape("0,-218! 9,-192 0,-180! -9,-192", SKY, BLACK, 2.5),
    )


def arrow() -> str:
    vane = marked(
        "0,-112! 20,-136! 20,-204! 0,-184!",
        RED,
        *(line([(0, y), (22, y - 24)], WHITE, 6) for y in (-134, -160)),
        width=2.4,
    )
    return svg.group(vane, svg.place(vane, flip=True), brush("0,-198 0,70", (7,), YELLOW, BLACK, 2.2))


def laurel() -> str:
    leaves = (_leaf(3, y, side * 42) for y in range(-156, -40, 28) for side in (-1, 1))
    berries = pearls("3,-156 3,-72", 4, 4.5, RED)
    return svg.group(_stem(-170), _leaf(2, -166, 0), *leaves, berries)


def rose() -> str:
    petal = shape("0,0! -19,-22 -13,-35 0,-34! 13,-35 19,-22", RED, BLACK, 2.2)
    inner = shape("0,0! -12,-13 -7,-22 0,-21! 7,-22 12,-13", WHITE, BLACK, 1.8)
    sepals = svg.around(shape("-9,-22! 0,-44! 9,-22!", GREEN, BLACK, 2), 5)
    bloom = svg.place(sepals, turn=36) + svg.around(petal, 5) + svg.place(svg.around(inner, 5), turn=36)
    return _flower(bloom + gem(0, 0, 8, YELLOW))


def tulip() -> str:
    side = shape("0,30! 21,18 25,-10 31,-34! 8,-16 -3,8", RED, BLACK, 2.4) + line("9,18 17,2 19,-12", YELLOW)
    heart = shape("0,28! -18,-10 0,-46! 18,-10", YELLOW, BLACK, 2.4) + line("0,-26 0,0", OCHRE)
    return _flower(heart + svg.place(side, flip=True) + side)


def lily() -> str:
    petal = shape("0,0! -12,-22 0,-44! 12,-22", WHITE, BLACK, 2.4) + brush("0,-4 0,-32", (7, 0), BLUE)
    return _flower(svg.place(svg.around(petal, 3), turn=60) + svg.around(petal, 3) + gem(0, 0, 6, YELLOW))


def fan() -> str:
    eye = svg.ellipse(0, -76, 8, 11, YELLOW, BLACK, 1.5) + svg.ellipse(0, -75, 4, 6, BLUE)
    feather = shape("0,0! -6,-48 -14,-78 0,-98! 14,-78 6,-48", GREEN, BLACK, 2.2) + eye
    spread = ((0, 1.5), (-13, 1.26), (13, 1.26), (-25, 0.94), (25, 0.94), (0, 0.96))
    feathers = (svg.place(feather, 0, -54, turn, scale) for turn, scale in spread)
    return svg.group(*feathers, _shaft(-56, 40, YELLOW), brooch(0, -60, RED, 1.1))


def _flower(bloom: str) -> str:
    return svg.group(_stem(-140), _leaf(2, -50, 38), _leaf(2, -72, -38), svg.place(bloom, 2, -152))


def _stem(top: float) -> str:
    return brush([(-2, 38), (0, 0), (3, top / 2), (2, top)], (6, 5), GREEN, BLACK, 2)


def _leaf(x: float, y: float, turn: float) -> str:
    blade = shape("0,0! -10,-22 0,-48! 10,-22", GREEN, BLACK, 2.2) + line("0,-6 0,-34", width=1.4)
    return svg.place(blade, x, y, turn)


def _shaft(top: float, bottom: float, fill: str) -> str:
    return svg.path(svg.box(-5.5, top, 11, bottom - top, 4), fill, BLACK, 2.4)


def _tassel(y: float) -> str:
    threads = (line([(x / 2, 4), (x, 28)], width=1.3) for x in (-7, 0, 7))
    skirt = marked("-7,0! -14,27! 0,30 14,27! 7,0!", RED, *threads, width=2.2)
    return svg.place(skirt + svg.ellipse(0, 0, 10, 5, YELLOW, BLACK, 2), 0, y)
