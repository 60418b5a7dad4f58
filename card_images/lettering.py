"""Text that the font can draw, fitted to its room and set from cached glyphs."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_FONT = Path(__file__).parent / "fonts" / "Pretendard-Bold.otf"
_NEVER_A_CHARACTER = "\uffff"
_PROBE_SIZE = 24
_LONGEST = 200
"""More characters than any label has room for, which bounds the work that a text can cause."""


@dataclass(frozen=True, slots=True)
class _Glyph:
    coverage: Image.Image
    left: int
    top: int
    advance: float


@dataclass(frozen=True, slots=True)
class Line:
    """Drawable text at a size in pixels. Make one with `fit` or `wrap`."""

    text: str
    size: int

    @property
    def width(self) -> int:
        return round(sum(_glyph(character, self.size).advance for character in self.text))

    @property
    def height(self) -> int:
        return round(self.size * 1.25)

    def coverage(self) -> Image.Image:
        """How much ink each pixel takes, with the capitals centred from top to bottom."""
        # A letter such as j reaches a little outside its own width.
        pen = float(self.size // 16)
        strip = Image.new("L", (self.width + 2 * int(pen), self.height))
        baseline = round(self.height / 2 + self.size * 0.35)
        for character in self.text:
            glyph = _glyph(character, self.size)
            strip.paste(255, (round(pen) + glyph.left, baseline + glyph.top), glyph.coverage)
            pen += glyph.advance
        return strip


def drawable_name(name: str, username: str) -> str:
    """The name, or the username if the name is blank or has a character that the font lacks."""
    name = _tidy(name)
    return name if all(map(_in_font, name)) and any(map(_leaves_ink, name)) else username


def fit(text: str, room: int, size: int, smallest: int | None = None) -> Line:
    """One line no wider than `room`: set smaller, down to `smallest`, and then cut short."""
    line = Line(_drawable(text), size)
    while line.width > room and line.size > (smallest or size):
        line = Line(line.text, max(line.size - 4, smallest or size))
    if line.width <= room:
        return line
    room_left, kept = room - _glyph("…", line.size).advance, ""
    for character in line.text:
        room_left -= _glyph(character, line.size).advance
        if room_left < 0:
            break
        kept += character
    return Line(kept.rstrip() + "…", line.size)


def wrap(text: str, room: int, size: int, most: int) -> list[Line]:
    """Up to `most` lines, broken at spaces. The last is cut short if the text goes on."""
    lines: list[str] = []
    for word in _drawable(text).split():
        if lines and (len(lines) == most or Line(f"{lines[-1]} {word}", size).width <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [fit(line, room, size) for line in lines]


def _tidy(text: str) -> str:
    """Composed letters and plain spaces, less the invisible marks that steer other renderers."""
    spaced = " ".join(unicodedata.normalize("NFC", text[:_LONGEST]).split())
    return "".join(
        character
        for character in spaced
        if unicodedata.category(character) not in ("Cc", "Cf") and not "\ufe00" <= character <= "\ufe0f"
    )


def _drawable(text: str) -> str:
    return " ".join("".join(filter(_in_font, _tidy(text))).split())


@lru_cache(maxsize=4096)
def _in_font(character: str) -> bool:
    # Pillow does not tell which characters a font has, but draws all that it lacks alike.
    return _glyph(character, _PROBE_SIZE) != _glyph(_NEVER_A_CHARACTER, _PROBE_SIZE)


def _leaves_ink(character: str) -> bool:
    return _glyph(character, _PROBE_SIZE).coverage.getbbox() is not None


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int) -> _Glyph:
    font = _font(size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    coverage = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(coverage).text((-left, -top), character, 255, font, anchor="ls")
    return _Glyph(coverage, left, top, font.getlength(character))


@lru_cache(maxsize=24)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, and none of our three scripts needs shaping.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)
