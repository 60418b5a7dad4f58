"""Single characters as pixels: from the font, and the suit signs that it lacks."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_FONT = Path(__file__).parent / "fonts" / "Pretendard-Bold.otf"
_NEVER_A_CHARACTER = "\uffff"
_PROBE_SIZE = 24

# Polygons and discs (x, y, radius) on a square of 100. The heart is here too, so that all four match.
_STEM = [(50, 50), (56, 84), (68, 100), (32, 100), (44, 84)]
_SUIT_SIGNS = {
    "♠": ([[(50, 0), (88, 44), (50, 68), (12, 44)], _STEM], [(28, 60, 22), (72, 60, 22)]),
    "♥": ([[(50, 99), (9, 46), (50, 26), (91, 46)]], [(28, 29, 25), (72, 29, 25)]),
    "♦": ([[(50, 0), (90, 50), (50, 100), (10, 50)]], []),
    "♣": ([_STEM], [(50, 23, 23), (25, 59, 23), (75, 59, 23), (50, 52, 12)]),
}


def line_height(size: int) -> int:
    return round(size * 1.25)


@lru_cache(maxsize=4096)
def columns(character: str, size: int) -> bytes:
    """How much of each pixel the character covers, from 0 to 255.

    The pixels go column by column, so that joining the bytes of several characters makes a line of text.
    """
    cell = _suit_sign(character, size) if character in _SUIT_SIGNS else _letter(character, size)
    return cell.transpose(Image.Transpose.TRANSPOSE).tobytes()


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    # Pillow does not tell which characters a font has, but draws the same box for every missing one.
    return columns(character, _PROBE_SIZE) != columns(_NEVER_A_CHARACTER, _PROBE_SIZE)


def is_visible(character: str) -> bool:
    return any(columns(character, _PROBE_SIZE))


def _baseline(size: int) -> int:
    """The baseline that centres capital letters in the line."""
    return round(line_height(size) / 2 + size * 0.35)


def _letter(character: str, size: int) -> Image.Image:
    font = _font(size)
    left, _, right, _ = map(int, font.getbbox(character))
    cell = Image.new("L", (max(right - left, 1), line_height(size)))
    ImageDraw.Draw(cell).text((-left, _baseline(size)), character, 255, font, anchor="ls")
    return cell


def _suit_sign(character: str, size: int) -> Image.Image:
    polygons, discs = _SUIT_SIGNS[character]
    large = Image.new("L", (101, 101))
    draw = ImageDraw.Draw(large)
    for polygon in polygons:
        draw.polygon(polygon, 255)
    for x, y, radius in discs:
        draw.circle((x, y), radius, 255)
    side, margin = round(size * 0.76), size // 16
    cell = Image.new("L", (side + 2 * margin, line_height(size)))
    cell.paste(large.resize((side, side), Image.Resampling.HAMMING), (margin, _baseline(size) + 1 - side))
    return cell


@lru_cache(maxsize=40)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, and none of our three scripts needs shaping.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)
