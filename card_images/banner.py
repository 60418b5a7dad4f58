"""The headline over a remarkable hand. Each style has its own colour, pattern and emblem."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from card_images import emblems
from card_images.canvas import Canvas
from card_images.emblems import Emblem, polar
from card_images.palette import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    DEEP_RED,
    OCHRE,
    RED,
    SKY,
    VIOLET,
    YELLOW,
    Colour,
    mix,
)
from card_images.sizes import SMALL_TEXT, TITLE_TEXT, WIDTH
from card_images.text import fit

BANNER_HEIGHT = 76
_EMBLEM_SIZE = 52
_EMBLEM_GAP = 18
_OVERSAMPLE = 3
_MIDDLE = BANNER_HEIGHT // 2

_Polygons = Iterator[list[tuple[float, float]]]


class BannerStyle(StrEnum):
    GOLD = "gold"
    STRIKE = "strike"
    AGAIN = "again"
    CLASH = "clash"
    ROYAL = "royal"


@dataclass(frozen=True, slots=True)
class Banner:
    text: str
    style: BannerStyle


def _rays() -> _Polygons:
    centre = WIDTH / 2, BANNER_HEIGHT + 70
    for angle in range(-92, 92, 8):
        yield [centre, polar(WIDTH, angle + 2, centre), polar(WIDTH, angle + 6, centre)]


def _slashes() -> _Polygons:
    for x in range(0, WIDTH + 64, 64):
        yield [(x, 0), (x + 26, 0), (x - 22, BANNER_HEIGHT), (x - 30, BANNER_HEIGHT)]


def _ripples() -> _Polygons:
    centre = WIDTH / 2, _MIDDLE
    for radius in range(60, WIDTH // 2 + 40, 44):
        outer, inner = (
            [polar(r, angle, centre) for angle in range(0, 361, 2)] for r in (radius + 16, radius)
        )
        yield outer + inner[::-1]


def _meeting_chevrons() -> _Polygons:
    for x in range(-30, WIDTH // 2 - 50, 56):
        upper = [(x, 0), (x + 24, 0), (x + 54, _MIDDLE)]
        chevron = [*upper, (x + 24, BANNER_HEIGHT), (x, BANNER_HEIGHT), (x + 30, _MIDDLE)]
        yield list(chevron)
        yield [(WIDTH - x, y) for x, y in chevron]


def _diamonds() -> _Polygons:
    for x in range(0, WIDTH + 1, 48):
        yield [(x, 0), (x + 24, _MIDDLE), (x, BANNER_HEIGHT), (x - 24, _MIDDLE)]


class _Look(NamedTuple):
    background: Colour
    pattern: Callable[[], _Polygons]
    pattern_colour: Colour
    emblem: Emblem
    emblem_colour: Colour
    text_colour: Colour


_LOOKS = {
    BannerStyle.GOLD: _Look(YELLOW, _rays, mix(YELLOW, CREAM, 0.5), emblems.sun, RED, BLACK),
    BannerStyle.STRIKE: _Look(DEEP_RED, _slashes, mix(DEEP_RED, RED, 0.66), emblems.bolt, YELLOW, CREAM),
    BannerStyle.AGAIN: _Look(BLUE, _ripples, mix(BLUE, SKY, 0.2), emblems.circling_arrows, CREAM, CREAM),
    BannerStyle.CLASH: _Look(
        BROWN, _meeting_chevrons, mix(BROWN, OCHRE, 0.5), emblems.crossed_swords, CREAM, CREAM
    ),
    BannerStyle.ROYAL: _Look(VIOLET, _diamonds, mix(VIOLET, BLACK, 0.25), emblems.star, YELLOW, YELLOW),
}


def frame_colour(banner: Banner) -> Colour:
    """The banner's background, which also surrounds the rest of the picture."""
    return _LOOKS[banner.style].background


def draw_banner(canvas: Canvas, banner: Banner) -> None:
    """Draw it across the top of the canvas."""
    look = _LOOKS[banner.style]
    picture = _patterned(look).copy()
    line = fit(banner.text, WIDTH - 2 * (_EMBLEM_SIZE + 2 * _EMBLEM_GAP), TITLE_TEXT + 3, SMALL_TEXT - 3)
    left = (WIDTH - line.width) // 2
    picture.paste(look.text_colour, (left, _MIDDLE - line.height // 2), line.mask())
    emblem = emblems.mask(look.emblem, _EMBLEM_SIZE)
    for x in (left - _EMBLEM_GAP - _EMBLEM_SIZE, left + line.width + _EMBLEM_GAP):
        picture.paste(look.emblem_colour, (x, _MIDDLE - _EMBLEM_SIZE // 2), emblem)
    canvas.paste(picture, 0, 0)


@lru_cache(maxsize=len(_LOOKS))
def _patterned(look: _Look) -> Image.Image:
    picture = Image.new("RGB", (WIDTH * _OVERSAMPLE, BANNER_HEIGHT * _OVERSAMPLE), look.background)
    draw = ImageDraw.Draw(picture)
    for polygon in look.pattern():
        draw.polygon([(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in polygon], look.pattern_colour)
    return picture.reduce(_OVERSAMPLE)
