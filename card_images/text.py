"""Lines of text: cleaned of what the font cannot draw, then shrunk, wrapped or cut to fit a width."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from PIL import Image

from card_images import glyphs

_MAX_CHARACTERS = 300
"""More characters than any label has room for, which bounds the work that a text can cause."""
_ZERO_WIDTH = ("Cc", "Cf", "Mn", "Me")
"""Controls, joiners, emoji selectors, and accents that belong to no letter."""
_NO_BREAK_SPACES = re.compile("[\u2007\u202f]")
_OTHER_SPACES = re.compile(r"[^\S\xa0]+")
_SIZE_STEP = 3


class Line(Struct, frozen=True):
    """Rendered text. `columns` holds the coverage of each pixel, as in `glyphs.columns`."""

    text: str
    width: int
    height: int
    columns: bytes

    @property
    def is_cut(self) -> bool:
        return self.text.endswith("…")

    def mask(self) -> Image.Image:
        sideways = Image.frombytes("L", (self.height, self.width), self.columns)
        return sideways.transpose(Image.Transpose.TRANSPOSE)


@lru_cache(maxsize=256)
def drawable_name(name: str, username: str) -> str:
    """The name without its emoji, or the username if that is blank or has a letter that the font lacks."""
    lacks_letters = any(each.isalnum() and not glyphs.can_draw(each) for each in _normalise(name))
    name = _drawable(name)
    return name if not lacks_letters and any(map(glyphs.is_visible, name)) else username


def fit(text: str, max_width: int, size: int, smallest: int | None = None) -> Line:
    """One line no wider than `max_width`: shrunk as far as size `smallest`, and then cut short."""
    text = _drawable(text)
    line = _render(text, size)
    while line.width > max_width and smallest and size > smallest:
        size = max(size - _SIZE_STEP, smallest)
        line = _render(text, size)
    if line.width <= max_width:
        return line
    max_width -= _render("…", size).width
    kept = ""
    for character in text:
        max_width -= _render(character, size).width
        if max_width < 0:
            break
        kept += character
    return _render(kept.rstrip() + "…", size)


def wrap(text: str, max_width: int, size: int, max_lines: int) -> list[Line]:
    """Up to `max_lines` lines, broken at spaces or a long word's hyphens. The last may be cut short."""
    lines: list[str] = []
    words = [
        piece
        for word in _drawable(text).split(" ")
        for piece in (re.split("(?<=-)", word) if _render(word, size).width > max_width else [word])
    ]
    for word in filter(None, words):
        if lines and (len(lines) == max_lines or _render(f"{lines[-1]} {word}", size).width <= max_width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [fit(line, max_width, size) for line in lines]


def wrap_to_fit(text: str, max_width: int, sizes: Sequence[int], max_lines: int) -> list[Line]:
    """Wrapped at the first of `sizes` at which nothing is cut short, or else at the last."""
    for size in sizes:
        lines = wrap(text, max_width, size, max_lines)
        if not any(line.is_cut for line in lines):
            break
    return lines


def _render(text: str, size: int) -> Line:
    columns = b"".join([glyphs.columns(character, size) for character in text])
    height = glyphs.line_height(size)
    return Line(text, len(columns) // height, height, columns)


def _normalise(text: str) -> str:
    """Compose letters, and turn each space into a plain one or the no-break space of `1 200`."""
    composed = unicodedata.normalize("NFC", text[:_MAX_CHARACTERS])
    spaced = _OTHER_SPACES.sub(" ", _NO_BREAK_SPACES.sub("\xa0", composed))
    return "".join(character for character in spaced if unicodedata.category(character) not in _ZERO_WIDTH)


@lru_cache(maxsize=256)
def _drawable(text: str) -> str:
    return _OTHER_SPACES.sub(" ", "".join(filter(glyphs.can_draw, _normalise(text)))).strip()
