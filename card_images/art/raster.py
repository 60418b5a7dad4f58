"""From SVG to the small palette PNGs that are committed."""

import io
from collections.abc import Sequence

import resvg_py
from PIL import Image

from card_images.art import svg

_COLOURS = 200


def rasterise(drawing: str) -> Image.Image:
    """RGBA, drawn at double size and shrunk, which smooths the seams where two inks meet."""
    png = resvg_py.svg_to_bytes(svg_string=drawing, zoom=2, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA").resize((svg.WIDTH, svg.HEIGHT), Image.Resampling.BOX)


def to_palette(picture: Image.Image) -> Image.Image:
    return picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def sheet(rows: Sequence[Sequence[Image.Image]], card_width: int, background: str) -> Image.Image:
    """Rows of cards, each row centred."""
    size = card_width, round(card_width * svg.HEIGHT / svg.WIDTH)
    gap = card_width // 12
    step_x, step_y = size[0] + gap, size[1] + gap
    columns = max(map(len, rows))
    page = Image.new("RGB", (columns * step_x + 3 * gap, len(rows) * step_y + 3 * gap), background)
    for row_index, row in enumerate(rows):
        left = 2 * gap + (columns - len(row)) * step_x // 2
        for column, card in enumerate(row):
            small = card.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
            page.paste(small, (left + column * step_x, 2 * gap + row_index * step_y), small)
    return page
