"""Feathers and eyes for the birds."""

import math

from card_images.art import svg
from card_images.art.brushes import along, line, shape
from card_images.art.colours import BLACK, WHITE


def feathers(
    roots: str, tips: str, count: int, width: float, fill: str, edge: str = BLACK, tip: str | None = None
) -> str:
    """A row of feathers, each from a point on the curve `roots` to the matching point on `tips`."""
    row = []
    for (x, y, _), (tip_x, tip_y, _) in zip(along(roots, count), along(tips, count), strict=True):
        length, turn = math.hypot(tip_x - x, tip_y - y), math.degrees(math.atan2(tip_x - x, y - tip_y))
        row.append(svg.place(_feather(length, width / 2, fill, edge, tip), x, y, turn))
    return svg.group(*row)


def eye(x: float, y: float, radius: float, iris: str) -> str:
    return svg.group(
        svg.circle(x, y, radius, iris, BLACK, 1.6),
        svg.circle(x, y, radius * 0.58, BLACK),
        svg.circle(x - radius * 0.2, y - radius * 0.22, radius * 0.2, WHITE),
    )


def _feather(length: float, half: float, fill: str, edge: str, tip: str | None) -> str:
    shoulder, cheek = half * 1.9 - length, half * 0.7 - length
    point = f"{-half * 0.7},{cheek} 0,{-length}! {half * 0.7},{cheek}"
    vane = f"{-half * 0.6},0! {-half},{shoulder} {point} {half},{shoulder} {half * 0.6},0!"
    return svg.group(
        shape(vane, fill),
        shape(f"{-half},{shoulder}! {point} {half},{shoulder}! 0,{shoulder - half * 0.5}", tip or fill),
        line(f"0,{-length * 0.45} 0,{half * 1.4 - length}", edge, 0.9),
        line(vane, edge, 2),
    )
