"""SVG elements as strings. Angles are degrees, clockwise; what comes later is drawn on top."""

import re
import zlib

WIDTH, HEIGHT = 400, 620
CORNER_RADIUS = 27
NONE = "none"

_PAINT = re.compile(r'fill="([^"]+)" stroke="[^"]+" stroke-width="([^"]+)"')


def _paint(fill: str, stroke: str, width: float) -> str:
    return f'fill="{fill}" stroke="{stroke}" stroke-width="{0 if stroke == NONE else width:.2f}"'


def path(outline: str, fill: str = NONE, stroke: str = NONE, width: float = 3) -> str:
    return f'<path d="{outline}" {_paint(fill, stroke, width)}/>'


def circle(x: float, y: float, radius: float, fill: str = NONE, stroke: str = NONE, width: float = 3) -> str:
    return ellipse(x, y, radius, radius, fill, stroke, width)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: str = NONE, stroke: str = NONE, width: float = 3
) -> str:
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rx:.2f}" ry="{ry:.2f}" {_paint(fill, stroke, width)}/>'


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The outline of a rectangle with rounded corners, for `path` or `clip`."""
    right, bottom, arc = x + width, y + height, f"A{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}H{right - radius}{arc} {right} {y + radius}"
        f"V{bottom - radius}{arc} {right - radius} {bottom}"
        f"H{x + radius}{arc} {x} {bottom - radius}V{y + radius}{arc} {x + radius} {y}Z"
    )


def group(*parts: str) -> str:
    return f"<g>{''.join(parts)}</g>"


def place(
    part: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, flip: bool = False
) -> str:
    """Put the origin of `part` at (x, y), after mirroring it left to right, scaling and turning it."""
    stretch = f"{-scale if flip else scale:.4f} {scale:.4f}"
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({stretch})">{part}</g>'


def mirror(*parts: str) -> str:
    """Swap the card's left and right."""
    return place(group(*parts), WIDTH, flip=True)


def around(part: str, count: int) -> str:
    """Copies of `part` turned evenly about the origin, like petals."""
    return group(*(place(part, turn=360 * index / count) for index in range(count)))


def clip(outline: str, *parts: str) -> str:
    """Show only what falls inside `outline`."""
    name = f"clip{zlib.crc32(outline.encode()):08x}"
    return (
        f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        f'<g clip-path="url(#{name})">{"".join(parts)}</g>'
    )


def halo(part: str, colour: str, width: float = 3) -> str:
    """`part` over its own silhouette, grown by `width` on every side."""

    def grown(paint: re.Match[str]) -> str:
        return _paint(NONE if paint[1] == NONE else colour, colour, float(paint[2]) + 2 * width)

    return group(_PAINT.sub(grown, part), part)


def document(*parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
        f'height="{HEIGHT}" stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</svg>'
    )
