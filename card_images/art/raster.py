"""From SVG to the small palette PNGs that are committed."""

import io
from collections.abc import Sequence

import numpy as np
import resvg_py
from PIL import Image

from card_images.art import svg

_MAIN_COLOURS = 40
_BLENDS = 160
_BATCH = 4096
# Alpha outweighs colour, so that no pixel inside a card borrows a see-through entry from its corners.
_CHANNEL_WEIGHTS = np.array([1, 1, 1, 4096])


def rasterise(drawing: str) -> Image.Image:
    """RGBA, drawn at double size and shrunk, which smooths the seams where two colours meet."""
    png = resvg_py.svg_to_bytes(svg_string=drawing, zoom=2, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA").resize((svg.WIDTH, svg.HEIGHT), Image.Resampling.BOX)


def to_palette(picture: Image.Image) -> Image.Image:
    """The commonest colours are kept exactly: otherwise the quantiser would merge white with cream."""
    pixels = np.asarray(picture.convert("RGBA")).view(np.uint32).ravel()
    packed, colour_of_pixel, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    main = colours[np.argsort(-counts, kind="stable")[:_MAIN_COLOURS]]
    blends = Image.fromarray(colours[np.newaxis]).quantize(_BLENDS, Image.Quantize.FASTOCTREE).convert("RGBA")
    palette = np.unique(np.vstack([main, np.asarray(blends)[0]]), axis=0)
    # In batches, because a sheet has too many colours to compare with the palette at once.
    batches = np.array_split(colours.astype(np.int32), len(colours) // _BATCH + 1)
    errors = ((batch[:, np.newaxis] - palette) ** 2 @ _CHANNEL_WEIGHTS for batch in batches)
    nearest = np.concatenate([error.argmin(axis=1) for error in errors]).astype(np.uint8)
    reduced = Image.frombytes("P", picture.size, nearest[colour_of_pixel].tobytes())
    reduced.putpalette(palette.tobytes(), "RGBA")
    return reduced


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
