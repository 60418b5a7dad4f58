"""Letters as outlines, so that the rasteriser needs no fonts."""

from functools import cache
from pathlib import Path
from typing import Any

from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import DecomposingRecordingPen  # type: ignore[import-untyped]
from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from card_images.art import colours, svg

_SHIPPED_FONTS = Path(__file__).parent.parent / "fonts"
_SYSTEM_FONTS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/Library/Fonts")
_NOTO = "NotoSerifCJK-Bold.ttc"
_KOREAN_FACE = 1


class MissingFontError(Exception):
    pass


def text(
    letters: str,
    x: float,
    y: float,
    size: float,
    fill: str = colours.BLACK,
    stroke: str = svg.NONE,
    width: float = 2,
    *,
    serif: bool = False,
    tracking: float = 0,
) -> str:
    """`letters` with the centre of their outline at (x, y), `size` units to the em.

    They are set in Pretendard, or in Noto Serif CJK if `serif` is asked for or Pretendard lacks one.
    """
    font = _pretendard()
    if serif or font is None or any(ord(letter) not in font.getBestCmap() for letter in letters):
        font = _noto()
    glyphs, scale = font.getGlyphSet(), size / font["head"].unitsPerEm
    drawing, advance = DecomposingRecordingPen(glyphs), 0.0
    for letter in letters:
        glyph = glyphs[font.getBestCmap()[ord(letter)]]
        glyph.draw(TransformPen(drawing, (scale, 0, 0, -scale, advance, 0)))
        advance += glyph.width * scale + tracking
    bounds, outline = BoundsPen(glyphs), SVGPathPen(glyphs, ntos="{:.2f}".format)
    drawing.replay(bounds)
    drawing.replay(outline)
    left, top, right, bottom = bounds.bounds
    letter_shapes = svg.path(outline.getCommands(), fill, stroke, width)
    return svg.place(letter_shapes, x - (left + right) / 2, y - (top + bottom) / 2)


@cache
def _pretendard() -> Any:
    return next((TTFont(file) for file in _SHIPPED_FONTS.glob("Pretendard-Bold.[ot]tf")), None)


@cache
def _noto() -> Any:
    for folder in _SYSTEM_FONTS:
        for file in sorted(Path(folder).expanduser().rglob(_NOTO)):
            return TTFont(file, fontNumber=_KOREAN_FACE)
    raise MissingFontError(
        f"Drawing the cards needs {_NOTO} (Debian and Ubuntu: apt install fonts-noto-cjk). "
        f"It is not in {', '.join(_SYSTEM_FONTS)}."
    )
