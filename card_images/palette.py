"""The one palette that every picture shares.

The art uses a few flat colours, so a picture holds only those and, along edges, mixes of two of them.
Listing those mixes gives one palette that suits every card.
"""

from functools import lru_cache
from math import dist

from PIL import Image, ImageColor

Colour = tuple[int, ...]

RIM = ImageColor.getrgb("#bd1519")
RED = ImageColor.getrgb("#e2231a")
DEEP_RED = ImageColor.getrgb("#8e0f14")
PINK = ImageColor.getrgb("#f8b4bb")
BLACK = ImageColor.getrgb("#16120f")
CHARCOAL = ImageColor.getrgb("#4d4741")
SKIN = ImageColor.getrgb("#fde3c4")
CREAM = ImageColor.getrgb("#f8f2e2")
WHITE = ImageColor.getrgb("#fffdf6")
YELLOW = ImageColor.getrgb("#f7bd1b")
OCHRE = ImageColor.getrgb("#d9861a")
BROWN = ImageColor.getrgb("#7c3d12")
BLUE = ImageColor.getrgb("#1d55ad")
VIOLET = ImageColor.getrgb("#4a3aa8")
SKY = ImageColor.getrgb("#9cc4ea")
GREEN = ImageColor.getrgb("#3f8458")
OLIVE = ImageColor.getrgb("#7fa12e")
FELT = ImageColor.getrgb("#123f2d")

LIGHT_FELT = ImageColor.getrgb("#1a563d")
DARK_FELT = ImageColor.getrgb("#0c2c20")
SHADOW = ImageColor.getrgb("#061c14")
MINT = ImageColor.getrgb("#b4d2bf")

# For each two colours that touch in a picture, the number of shades from one to the other. A strong
# contrast needs more shades for its edge to look smooth.
_EDGES = {
    BLACK: {
        CREAM: 16, WHITE: 2, RED: 8, RIM: 4, YELLOW: 10, PINK: 8, OCHRE: 6, BLUE: 6, VIOLET: 4, SKY: 6,
        GREEN: 6, OLIVE: 4, BROWN: 2, DEEP_RED: 2, SKIN: 4,
    },
    CREAM: {
        RED: 10, RIM: 8, DEEP_RED: 6, YELLOW: 6, OCHRE: 5, BROWN: 6, BLUE: 8, VIOLET: 6, GREEN: 6, OLIVE: 4,
        PINK: 2, SKY: 3,
    },
    YELLOW: {RED: 6, DEEP_RED: 6, BROWN: 4, BLUE: 6, VIOLET: 4, GREEN: 4, OCHRE: 2, FELT: 8},
    RED: {PINK: 5, BLUE: 5, GREEN: 4, DEEP_RED: 3},
    FELT: {WHITE: 10, RIM: 5, GREEN: 3},
    PINK: {RIM: 5},
    SKIN: {PINK: 2},
    BLUE: {SKY: 5},
    CHARCOAL: {BLACK: 1},
    LIGHT_FELT: {DARK_FELT: 1, MINT: 1, SHADOW: 1, GREEN: 3},
}  # fmt: skip


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


def _colours() -> tuple[Colour, ...]:
    edges = [(start, end, steps) for start, ends in _EDGES.items() for end, steps in ends.items()]
    flat = tuple(dict.fromkeys(colour for start, end, _ in edges for colour in (start, end)))
    colours: list[Colour] = list(flat)
    for start, end, steps in edges:
        mixes = (mix(start, end, step / steps) for step in range(1, steps))
        # Pillow compares only six bits of each channel, so it could mistake a flat colour for a mix that is
        # very close to it. Such mixes are left out.
        colours += (colour for colour in mixes if all(dist(colour, other) > 12 for other in flat))
    return tuple(colours)


COLOURS = _colours()
INDEX = {colour: index for index, colour in enumerate(COLOURS)}
PALETTE = bytes(channel for colour in COLOURS for channel in colour)


def to_indices(picture: Image.Image) -> Image.Image:
    """An RGB picture as a greyscale one whose values are palette indices."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(PALETTE)
    matched = picture.quantize(palette=swatch, dither=Image.Dither.NONE)
    return Image.frombytes("L", picture.size, matched.tobytes())


@lru_cache(maxsize=64)
def blend_table(background: Colour, colour: Colour) -> bytes:
    """For each coverage from 0 to 255, the palette index of that much `colour` over the background."""
    shades = bytes(channel for coverage in range(256) for channel in mix(background, colour, coverage / 255))
    return to_indices(Image.frombytes("RGB", (256, 1), shades)).tobytes()
