"""Small one-colour symbols, as masks to paint through. Each is drawn on a square of 100 units."""

import math
from collections.abc import Callable, Iterable

from PIL import Image, ImageDraw

Emblem = Callable[[ImageDraw.ImageDraw], None]
_Point = tuple[float, float]

_UNIT = 4
"""Pixels to a unit. Pillow's shapes have jagged edges, so they are drawn large and shrunk."""


def mask(emblem: Emblem, size: int) -> Image.Image:
    large = Image.new("L", (100 * _UNIT, 100 * _UNIT))
    emblem(ImageDraw.Draw(large))
    return large.resize((size, size), Image.Resampling.HAMMING)


def polar(radius: float, degrees: float, centre: _Point = (50, 50)) -> _Point:
    """The point `radius` away from `centre`, clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def sun(draw: ImageDraw.ImageDraw) -> None:
    _disc(draw, (50, 50), 24)
    for angle in range(0, 360, 30):
        _polygon(draw, [polar(29, angle - 11), polar(50, angle), polar(29, angle + 11)])


def bolt(draw: ImageDraw.ImageDraw) -> None:
    _polygon(draw, [(46, 0), (78, 0), (58, 36), (84, 36), (30, 100), (43, 55), (18, 55)])


def circling_arrows(draw: ImageDraw.ImageDraw) -> None:
    for start in (-70, 110):
        angles = range(start, start + 121, 5)
        end = angles[-1]
        tip = polar(26, end + 100, polar(35, end))
        outer, inner = ([polar(radius, angle) for angle in angles] for radius in (42, 28))
        _polygon(draw, [*outer, polar(53, end), tip, polar(17, end), *reversed(inner)])


def crossed_swords(draw: ImageDraw.ImageDraw) -> None:
    blade = [(2, 2), (20, 7), (73, 62), (62, 73), (7, 20)]
    guard = [(80, 53), (86, 59), (59, 86), (53, 80)]
    grip = [(76, 69), (92, 85), (85, 92), (69, 76)]
    for part in (blade, guard, grip):
        _polygon(draw, part)
        _polygon(draw, [(100 - x, y) for x, y in part])
    for x in (9, 91):
        _disc(draw, (x, 91), 7)


def star(draw: ImageDraw.ImageDraw) -> None:
    _polygon(draw, [polar(22 if step % 2 else 52, step * 36, (50, 54)) for step in range(10)])


def trophy(draw: ImageDraw.ImageDraw) -> None:
    for x in (21, 79):
        _disc(draw, (x, 29), 18)
        _disc(draw, (x, 29), 12, fill=0)
    _polygon(draw, [(24, 4), (76, 4), *(polar(26, angle, (50, 36)) for angle in range(90, 271, 5))])
    _polygon(draw, [(45, 58), (55, 58), (55, 74), (66, 85), (34, 85), (45, 74)])
    _polygon(draw, [(28, 88), (72, 88), (72, 99), (28, 99)])
    _polygon(draw, [polar(6 if step % 2 else 15, step * 36, (50, 31)) for step in range(10)], fill=0)


def medal(draw: ImageDraw.ImageDraw) -> None:
    _polygon(draw, [(20, 0), (40, 0), (60, 40), (40, 40)])
    _polygon(draw, [(80, 0), (60, 0), (40, 40), (60, 40)])
    _disc(draw, (50, 66), 37, fill=0)
    _disc(draw, (50, 66), 33)
    _polygon(draw, [polar(9 if step % 2 else 21, step * 36, (50, 67)) for step in range(10)], fill=0)


def _polygon(draw: ImageDraw.ImageDraw, corners: Iterable[_Point], fill: int = 255) -> None:
    draw.polygon([(x * _UNIT, y * _UNIT) for x, y in corners], fill)


def _disc(draw: ImageDraw.ImageDraw, centre: _Point, radius: float, fill: int = 255) -> None:
    draw.circle((centre[0] * _UNIT, centre[1] * _UNIT), radius * _UNIT, fill)
