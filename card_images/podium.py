"""The top three of a tournament or a season. It is drawn rarely, so it can afford full colour."""

import io
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageOps

from card_images import emblems
from card_images.canvas import Box
from card_images.emblems import Emblem, polar
from card_images.palette import (
    BLACK,
    DARK_FELT,
    GREEN,
    MINT,
    PINK,
    RED,
    SHADOW,
    SKY,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from card_images.sizes import SMALL_TEXT, TITLE_TEXT, WIDTH
from card_images.text import Line, drawable_name, fit

_STEP_WIDTH = 240
_HEADER_HEIGHT = 84
_SUBTITLE_HEIGHT = 34
_FLOOR_HEIGHT = 18
_MAX_NAMES = 4
"""The most names on one step. If more players share the place, the last line counts those left out."""
_OVERSAMPLE = 2


@dataclass(frozen=True, slots=True)
class Place:
    rank: int
    """From 1. Players who share a place have the same rank."""
    name: str
    username: str
    amount: str = ""
    """A prize, or a number of chips."""
    note: str = ""
    """A word or two on a line below the name, so that no name can crowd it out."""


class _Metal(NamedTuple):
    colour: Colour
    step_height: int
    emblem: Emblem
    emblem_size: int
    name_size: int


_METALS = {
    1: _Metal(YELLOW, 150, emblems.trophy, 116, 42),
    2: _Metal((205, 214, 220), 108, emblems.medal, 76, 33),
    3: _Metal((214, 138, 76), 78, emblems.medal, 76, 33),
}


class _Step(NamedTuple):
    rank: int
    metal: _Metal
    lines: Sequence[tuple[Line, Colour]]

    @property
    def height(self) -> int:
        """The height of the step together with the names and the emblem above it."""
        text_height = sum(line.height for line, _ in self.lines)
        return self.metal.step_height + text_height + self.metal.emblem_size + 20


def podium_png(title: str, places: Sequence[Place], subtitle: str = "") -> bytes:
    """A step for each of the ranks 1 to 3 that someone holds. Lower places are left out."""
    # The winner stands in the middle.
    steps = [_step(rank, sharing) for rank in (2, 1, 3) if (sharing := [p for p in places if p.rank == rank])]
    if not steps:
        raise ValueError("A podium needs at least one player in the top three.")
    header = _HEADER_HEIGHT + (_SUBTITLE_HEIGHT if subtitle else 0)
    floor = header + max(step.height for step in steps) + 8
    left = (WIDTH - len(steps) * _STEP_WIDTH) // 2
    columns = [
        Box(left + index * _STEP_WIDTH, floor - step.height, _STEP_WIDTH, step.height)
        for index, step in enumerate(steps)
    ]
    best = columns[steps.index(min(steps, key=lambda step: step.rank))]

    picture = _backdrop(floor + _FLOOR_HEIGHT, (best.centre, best.top + 60))
    _confetti(picture, keep_clear=[Box(0, 0, WIDTH, header - 8), *columns])
    picture.paste(SHADOW, (0, floor, WIDTH, picture.height))
    _write(picture, fit(title, WIDTH - 48, TITLE_TEXT, SMALL_TEXT), WIDTH // 2, 18, WHITE)
    _write(picture, fit(subtitle, WIDTH - 48, 27, smallest=22), WIDTH // 2, _HEADER_HEIGHT - 10, MINT)
    for step, column in zip(steps, columns, strict=True):
        _draw_step(picture, step, column)
    output = io.BytesIO()
    picture.save(output, "PNG")
    return output.getvalue()


def _step(rank: int, places: Sequence[Place]) -> _Step:
    metal, width = _METALS[rank], _STEP_WIDTH - 16
    name_size, amount_size = (metal.name_size, SMALL_TEXT) if len(places) == 1 else (SMALL_TEXT, 24)
    rows = [(drawable_name(place.name, place.username), place.note, place.amount) for place in places]
    if len(rows) > _MAX_NAMES:
        rows[_MAX_NAMES - 1 :] = [(f"… +{len(rows) - _MAX_NAMES + 1}", "", rows[-1][2])]
    lines: list[tuple[Line, Colour]] = []
    for (note, amount), equals in groupby(rows, key=lambda row: row[1:]):
        lines += [(fit(name, width, name_size, smallest=24), WHITE) for name, *_ in equals]
        if note:
            lines.append((fit(note, width, 24, smallest=18), MINT))
        if amount:
            lines.append((fit(amount, width, amount_size, smallest=18), metal.colour))
    return _Step(rank, metal, lines)


def _backdrop(height: int, light: tuple[int, int]) -> Image.Image:
    """Dark felt with rays that fade as they spread from `light`."""
    rays = Image.new("L", (WIDTH * _OVERSAMPLE, height * _OVERSAMPLE), 150)
    centre = light[0] * _OVERSAMPLE, light[1] * _OVERSAMPLE
    for angle in range(-5, 355, 20):
        ends = [polar(2 * rays.width, angle + side, centre) for side in (0, 10)]
        ImageDraw.Draw(rays).polygon([centre, *ends], 215)
    radius = WIDTH * 5 // 6
    glow = Image.new("L", (WIDTH, height))
    fade = Image.radial_gradient("L").point(lambda distance: max(255 - distance * 3 // 2, 0))
    glow.paste(fade.resize((2 * radius, 2 * radius)), (light[0] - radius, light[1] - radius))
    lit = ImageChops.multiply(rays.reduce(_OVERSAMPLE), glow)
    return ImageOps.colorize(lit, DARK_FELT, GREEN)


def _confetti(picture: Image.Image, keep_clear: Sequence[Box]) -> None:
    # Seeded, so that the same places always give the same picture.
    rng = random.Random(3)
    for _ in range(150):
        x, y = rng.randrange(WIDTH), rng.randrange(picture.height * 3 // 4)
        scrap = Image.new("L", (rng.randrange(9, 16), 6), rng.randrange(150, 256))
        scrap = scrap.rotate(rng.randrange(180), Image.Resampling.BICUBIC, expand=True)
        colour = rng.choice((YELLOW, YELLOW, RED, PINK, SKY, WHITE))
        if not any(box.left - 8 < x < box.right - 8 and box.top - 16 < y < box.bottom for box in keep_clear):
            picture.paste(colour, (x, y), scrap)


def _draw_step(picture: Image.Image, step: _Step, column: Box) -> None:
    metal, size = step.metal, step.metal.emblem_size
    emblem, left = emblems.mask(metal.emblem, size), column.centre - size // 2
    picture.paste(SHADOW, (left + 2, column.top + 3), emblem)
    picture.paste(_shine(metal.colour, size, size), (left, column.top), emblem)
    top = column.top + size + 8
    for line, colour in step.lines:
        _write(picture, line, column.centre, top, colour)
        top += line.height

    block = Box(column.left + 8, column.bottom - metal.step_height, column.width - 16, metal.step_height)
    picture.paste(_shine(metal.colour, block.width, block.height), (block.left, block.top))
    draw = ImageDraw.Draw(picture)
    draw.rectangle((block.left, block.top, block.right - 1, block.top + 17), mix(metal.colour, BLACK, 0.35))
    slab = (block.left - 5, block.top, block.right + 4, block.top + 13)
    draw.rounded_rectangle(slab, 3, mix(metal.colour, WHITE, 0.5))
    number = fit(str(step.rank), block.width, metal.step_height * 3 // 5)
    top = block.middle + 8 - number.height // 2
    _write(picture, number, block.centre, top, mix(metal.colour, BLACK, 0.72), mix(metal.colour, WHITE, 0.5))


def _shine(colour: Colour, width: int, height: int) -> Image.Image:
    """The colour as polished metal: lighter at the top and darker at the bottom."""
    gradient = Image.linear_gradient("L").resize((width, height))
    return ImageOps.colorize(gradient, mix(colour, WHITE, 0.35), mix(colour, BLACK, 0.25), colour)


def _write(
    picture: Image.Image, line: Line, centre: int, top: int, colour: Colour, shadow: Colour = SHADOW
) -> None:
    left = centre - line.width // 2
    picture.paste(shadow, (left + 1, top + 2), line.mask())
    picture.paste(colour, (left, top), line.mask())
