"""Patterned cloth, braid and jewels."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, polygon, shape
from card_images.art.colours import BLACK, WHITE, YELLOW

ERMINE_TAIL = shape("0,-3! 3,3 0,9! -3,3", BLACK) + "".join(
    svg.circle(x, y, 1.5, BLACK) for x, y in ((-3.5, -4), (0, -7), (3.5, -4))
)


def brocade(motif: str, step: int = 30) -> str:
    """`motif` in staggered rows across the figure's chest, to be clipped by a garment."""
    rows = enumerate(range(170, 370, step * 2 // 3))
    spots = ((x + row % 2 * step / 2, y) for row, y in rows for x in range(200 % step, svg.WIDTH, step))
    return svg.group(*(svg.place(motif, x, y) for x, y in spots))


def strung(through: str, motif: str, count: int) -> str:
    return svg.group(*(svg.place(motif, x, y, turn) for x, y, turn in along(through, count)))


def braid(through: str, width: float, fill: str, motif: str, count: int) -> str:
    """A band with `count` motifs along it, none on its very ends."""
    stops = along(through, 2 * count + 1)[1::2]
    motifs = (svg.place(motif, x, y, turn) for x, y, turn in stops)
    return svg.group(brush(through, (width,), fill, BLACK, 2.5), *motifs)


def ermine(outline: str) -> str:
    return marked(outline, WHITE, brocade(ERMINE_TAIL, 32))


def puff(x: float, y: float, fill: str, slashes: str, turn: float) -> str:
    """A slashed shoulder, about 90 across."""
    ribs = ("-12,-38 -33,-8 -30,34", "-4,-40 -12,-4 -11,40", "4,-40 12,-4 11,40", "12,-38 33,-8 30,34")
    cuts = (brush(rib, (0, 12, 3), slashes, BLACK, 1.6) for rib in ribs)
    sleeve = marked("0,-42 34,-30 47,2 36,36! 0,42 -36,36! -47,2 -34,-30", fill, *cuts)
    hem = braid("-38,38 0,44 38,38", 12, YELLOW, dot(BLACK, 2.2), 7)
    return svg.place(sleeve + hem, x, y, turn)


def pair(*parts: str) -> str:
    """`parts` on both sides of the body."""
    return svg.group(*parts, svg.mirror(*parts))


def pearls(through: str, count: int, radius: float = 4.2, fill: str = WHITE) -> str:
    return strung(through, gem(0, 0, radius, fill), count)


def gem(x: float, y: float, radius: float, fill: str) -> str:
    return svg.circle(x, y, radius, fill, BLACK, 1.7)


def brooch(x: float, y: float, stone: str, scale: float = 1) -> str:
    setting = svg.around(gem(0, -10, 4, YELLOW), 8) + gem(0, 0, 8, stone) + svg.circle(-2.5, -2.5, 2, WHITE)
    return svg.place(setting, x, y, scale=scale)


def dot(fill: str, radius: float = 3.5) -> str:
    return svg.circle(0, 0, radius, fill)


def lozenge(fill: str, size: float = 7) -> str:
    return svg.path(polygon([(0, -size), (size * 0.7, 0), (0, size), (-size * 0.7, 0)]), fill)


def floret(fill: str) -> str:
    return svg.around(shape("0,-1! 3,-5 0,-9! -3,-5", fill), 4)


def chevron(ink: str) -> str:
    return line("-6,3 0,-3! 6,3", ink, 3)


def trellis(ink: str) -> str:
    return brocade(line("-12,0 0,16! 12,0! 0,-16! -12,0", ink, 1.8), 24)
