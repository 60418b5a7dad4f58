"""Hair and beards, drawn about the same origin as the faces."""

from card_images.art import svg
from card_images.art.brushes import along, brush, brush_outline, line, marked, shape
from card_images.art.colours import BLACK, CHARCOAL, OCHRE, RED, WHITE, YELLOW

_SHEEN = "#7d756c"


def lock(through: str, widths: tuple[float, ...], colour: str) -> str:
    """A lock of combed hair."""
    strands = (brush_outline(through, [width * share for width in widths]) for share in (0.6, 0.2))
    return svg.group(
        svg.path(brush_outline(through, widths), colour),
        *(svg.path(strand, stroke=_strand_colour(colour), width=1.4) for strand in strands),
        brush(through, widths, svg.NONE, BLACK, 2.5),
    )


def curl(x: float, y: float, colour: str, radius: float = 11, turn: float = 0) -> str:
    spiral = line("9,3 6,-5 -2,-6.5 -6,0 -2,5 2.5,2 0,-1", _strand_colour(colour), 1.6)
    return svg.place(svg.circle(0, 0, 11, colour, BLACK, 2.4) + spiral, x, y, turn, radius / 11)


def curls(through: str, count: int, colour: str, radius: float = 11) -> str:
    return svg.group(*(curl(x, y, colour, radius, turn) for x, y, turn in along(through, count)))


def plait(through: str, count: int, colour: str) -> str:
    strand = shape("-3,-10! 9,-4 13,12! 2,7", colour, BLACK, 2)
    pair = svg.place(strand, 0, -6, flip=True) + strand
    return svg.group(*(svg.place(pair, x, y, turn) for x, y, turn in along(through, count)[::-1]))


def nape(colour: str) -> str:
    """The hair that shows behind the neck."""
    return shape("-32,-30 -41,10 -36,42 -20,56 30,58 46,42 50,10 38,-30", colour, BLACK, 2.5)


def pageboy(colour: str) -> str:
    """Hair to the jaw on the near side, rolled at the ends."""
    return lock("32,-38 43,-10 44,20 51,50", (22, 26, 26, 30), colour) + curls("42,52 60,50", 2, colour)


def far_lock(colour: str) -> str:
    return lock("-30,-34 -42,-8 -41,20 -45,48", (14, 20, 20, 22), colour) + curl(-46, 50, colour)


def parting(colour: str) -> str:
    """Hair swept back to both temples from the middle of the brow."""
    far = lock("-7,-48 -25,-38 -38,-20 -42,6", (14, 20, 15, 0), colour)
    return far + lock("-8,-48 16,-40 35,-20 41,20", (14, 24, 23, 0), colour)


def beard(hem: str, colour: str, *strands: str) -> str:
    """A full beard. `hem` runs from below the near ear round to the far cheek."""
    combing = (line(strand, _strand_colour(colour), 1.6) for strand in strands)
    return svg.group(
        marked(f"-37,14! -27,28 -9,29 14,29 29,20 38,-6! {hem}", colour, *combing, width=2.5),
        shape("-19,35! -8,33 4,35! -8,43", RED, BLACK, 1.6),
        moustache(colour),
    )


def moustache(colour: str) -> str:
    near = shape("-9,26! 2,26 14,32 27,28! 18,39 3,37 -9,32!", colour, BLACK, 2)
    return near + shape("-9,26! -18,26 -28,32 -41,28! -33,39 -20,37 -9,32!", colour, BLACK, 2)


def _strand_colour(colour: str) -> str:
    return {BLACK: _SHEEN, WHITE: CHARCOAL, YELLOW: OCHRE}.get(colour, BLACK)
