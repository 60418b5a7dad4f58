"""Smooth curves and brush strokes through given points.

Points are a sequence of (x, y), or text such as "10,20 40,25! 60,80", where `!` marks a sharp corner.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from card_images.art import colours, svg

Point = tuple[float, float]
Points = str | Sequence[Point]
_Bezier = tuple[complex, complex, complex, complex]

_STEPS = 16


def points(text: str) -> list[Point]:
    return [(knot.real, knot.imag) for knot, _ in _knots(text)]


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> Point:
    """The point `radius` away from (x, y), at `angle` degrees clockwise from straight up."""
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def spline(through: Points, closed: bool = False) -> str:
    """The outline of a smooth curve, for `svg.path` or `svg.clip`."""
    curves = _beziers(through, closed)
    body = "".join("C" + " ".join(map(_text, curve[1:])) for curve in curves)
    return f"M{_text(curves[0][0])}{body}{'Z' if closed else ''}"


def polygon(corners: Points) -> str:
    """The outline of a closed figure with straight sides."""
    return "M" + "L".join(_text(knot) for knot, _ in _knots(corners)) + "Z"


def shape(through: Points, fill: str, stroke: str = svg.NONE, width: float = 3) -> str:
    return svg.path(spline(through, closed=True), fill, stroke, width)


def line(through: Points, colour: str = colours.BLACK, width: float = 3) -> str:
    return svg.path(spline(through), svg.NONE, colour, width)


def marked(through: Points, fill: str, *markings: str, width: float = 3) -> str:
    """A silhouette with its markings clipped inside it and a black outline over them."""
    outline = spline(through, closed=True)
    return svg.group(
        svg.path(outline, fill),
        svg.clip(outline, *markings),
        svg.path(outline, svg.NONE, colours.BLACK, width),
    )


def along(through: Points, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading) from end to end of a curve.

    A part that is drawn pointing up, then rotated by the heading, points along the curve.
    """
    trail = [_at(curve, step / _STEPS) for curve in _beziers(through, False) for step in range(_STEPS + 1)]
    legs = [(start, end - start) for start, end in pairwise(trail) if abs(end - start) > 1e-9]
    length = sum(abs(leg) for _, leg in legs)
    stops, index, walked = [], 0, 0.0
    for stop in range(count):
        goal = length * stop / max(count - 1, 1)
        while index < len(legs) - 1 and walked + abs(legs[index][1]) < goal:
            walked += abs(legs[index][1])
            index += 1
        start, leg = legs[index]
        spot = start + leg * (goal - walked) / abs(leg)
        stops.append((spot.real, spot.imag, math.degrees(math.atan2(leg.real, -leg.imag))))
    return stops


def brush_outline(through: Points, widths: Sequence[float]) -> str:
    """The outline of a stroke whose width passes through `widths`, spread evenly along its length."""
    stops = along(through, _STEPS * max(len(_knots(through)), len(widths)) // 2)
    left, right = [], []
    for index, (x, y, heading) in enumerate(stops):
        half = _blend(widths, index / (len(stops) - 1)) / 2
        left.append(polar(half, heading - 90, x, y))
        right.append(polar(half, heading + 90, x, y))
    return polygon(left + right[::-1])


def brush(
    through: Points,
    widths: Sequence[float],
    fill: str = colours.BLACK,
    stroke: str = svg.NONE,
    width: float = 2,
) -> str:
    """A stroke that swells and tapers: widths (0, 12, 0) make a leaf, and (30, 4) a bough."""
    return svg.path(brush_outline(through, widths), fill, stroke, width)


def _knots(through: Points) -> list[tuple[complex, bool]]:
    if not isinstance(through, str):
        return [(complex(x, y), False) for x, y in through]
    pairs = [(word.rstrip("!").split(","), word.endswith("!")) for word in through.split()]
    return [(complex(float(x), float(y)), sharp) for (x, y), sharp in pairs]


def _beziers(through: Points, closed: bool) -> list[_Bezier]:
    knots = _knots(through)
    count = len(knots)

    def direction(index: int) -> complex:
        here, sharp = knots[index]
        if sharp or (not closed and index in (0, count - 1)):
            return 0j
        return _unit(_unit(here - knots[index - 1][0]) + _unit(knots[(index + 1) % count][0] - here))

    curves = []
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        start, end = knots[index][0], knots[following][0]
        leaving, arriving = direction(index), direction(following)
        # Handles follow each span's own length, so that uneven spacing makes no loops.
        reach = abs(end - start) * 0.36
        first, second = start + leaving * reach, end - arriving * reach
        # A corner aims at the far handle, which keeps the curve's bend right up to it.
        curves.append(
            (
                start,
                first if leaving else start + (second - start) * 0.45,
                second if arriving else end + (first - end) * 0.45,
                end,
            )
        )
    return curves


def _at(curve: _Bezier, t: float) -> complex:
    start, first, second, end = curve
    rest = 1 - t
    return rest**3 * start + 3 * rest**2 * t * first + 3 * rest * t**2 * second + t**3 * end


def _blend(values: Sequence[float], share: float) -> float:
    """The Catmull-Rom curve through `values`, at `share` of the way along."""
    if len(values) == 1:
        return values[0]
    padded = [2 * values[0] - values[1], *values, 2 * values[-1] - values[-2]]
    position = share * (len(values) - 1)
    index = min(int(position), len(values) - 2)
    before, start, end, after = padded[index : index + 4]
    curve = (start + 0j, start + (end - before) / 6 + 0j, end - (after - start) / 6 + 0j, end + 0j)
    return max(_at(curve, position - index).real, 0)


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def _text(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"
