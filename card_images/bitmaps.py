"""Cards and shapes, scaled and matched to the palette once, so that a picture only has to copy them."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from card_images import palette
from card_images.palette import Colour

SPRITES = Path(__file__).parent / "sprites"
BACK = "back"
OVERSAMPLE = 4
"""Pillow draws shapes with jagged edges, so they are drawn this much larger and shrunk."""


@dataclass(frozen=True, slots=True)
class Bitmap:
    """Palette indices, and a mask of the pixels to copy."""

    indices: Image.Image
    mask: Image.Image


def card_height(width: int) -> int:
    return round(width * 1.55)


@lru_cache(maxsize=512)
def folder(family: str, code: str, language: str) -> str:
    """Where a card's sprite is. A language has its own only for the cards that it letters differently."""
    own = f"{family}-{language}"
    return own if (SPRITES / own / f"{code}.png").exists() else family


@lru_cache(maxsize=512)
def card(family: str, code: str, width: int, background: Colour, dimmed: bool = False) -> Bitmap:
    """A card with its shadow, which falls outside its width and height."""
    with Image.open(SPRITES / family / f"{code}.png") as sprite:
        face = sprite.convert("RGBA").resize((width, card_height(width)), Image.Resampling.HAMMING)
    outline = face.getchannel("A")
    if dimmed:
        face = Image.blend(face, Image.new("RGBA", face.size, palette.BLACK), 0.33)
        face.putalpha(outline)
    drop = round(width / 32)
    layer = Image.new("RGBA", (face.width + drop // 2, face.height + drop))
    shadow = Image.new("RGBA", face.size, palette.SHADOW)
    shadow.putalpha(outline)
    layer.alpha_composite(shadow, (drop // 2, drop))
    layer.alpha_composite(face)
    return _flatten(layer, background)


@lru_cache(maxsize=64)
def corners(
    radius: int, fill: Colour, edge: Colour, edge_width: int, background: Colour
) -> tuple[Bitmap, ...]:
    """The quarters of a disc in reading order, which are the corners of a rounded box."""
    layer = Image.new("RGBA", (2 * radius * OVERSAMPLE,) * 2)
    bounds = (0, 0, layer.width - 1, layer.height - 1)
    ImageDraw.Draw(layer).ellipse(bounds, fill, edge, edge_width * OVERSAMPLE)
    whole = _flatten(layer.reduce(OVERSAMPLE), background)
    quarters = [(x, y, x + radius, y + radius) for y in (0, radius) for x in (0, radius)]
    return tuple(Bitmap(whole.indices.crop(box), whole.mask.crop(box)) for box in quarters)


@lru_cache(maxsize=8)
def crown(width: int, background: Colour) -> Bitmap:
    unit = width * OVERSAMPLE / 24
    layer = Image.new("RGBA", (width * OVERSAMPLE,) * 2)
    draw = ImageDraw.Draw(layer)
    outline = [(4, 17), (2, 7), (8, 12), (12, 4), (16, 12), (22, 7), (20, 17)]
    draw.polygon([(x * unit, y * unit) for x, y in outline], palette.YELLOW)
    for x, y in outline[1::2]:
        draw.circle((x * unit, y * unit), 1.9 * unit, palette.YELLOW)
    draw.rounded_rectangle((4 * unit, 18.5 * unit, 20 * unit, 21 * unit), unit, palette.YELLOW)
    return _flatten(layer.reduce(OVERSAMPLE), background)


def _flatten(layer: Image.Image, background: Colour) -> Bitmap:
    # Indices cannot be blended when pasted, so soft edges are mixed with their background beforehand.
    flat = Image.new("RGB", layer.size, background)
    flat.paste(layer, mask=layer)
    mask = layer.getchannel("A").point(lambda alpha: 255 if alpha >= 16 else 0, "1")
    return Bitmap(palette.to_indices(flat), mask)
