"""Reads a finished PNG: where its cards are, and how it differs from another."""

import io

from PIL import Image, ImageChops

from card_images import bitmaps, palette
from card_images.canvas import Box


def opened(png):
    return Image.open(io.BytesIO(png))


def changed(before, after):
    """The (left, top, right, bottom) within which two pictures of one size differ."""
    return ImageChops.difference(opened(before).convert("RGB"), opened(after).convert("RGB")).getbbox()


def cards_in(png, cards, widths, dimmed=False):
    """The box of each of `cards` whose corner index is in view at one of `widths`."""
    picture = opened(png)
    pixels = picture.tobytes()
    boxes = {}
    for card in cards:
        # Most cards are as wide as the one before, and trying that first saves scaling sprites.
        likely = [box.width for box in reversed(boxes.values())]
        for width in dict.fromkeys([*likely, *widths]):
            if box := _find(picture, pixels, card, width, dimmed):
                boxes[card] = box
                break
    return boxes


def _find(picture, pixels, card, width, dimmed):
    face = bitmaps.card(card.family, card.code, width, palette.LIGHT_FELT, dimmed).indices
    corner = face.crop((4, 4, width * 3 // 10, width))
    wanted = corner.tobytes()
    rows = [wanted[start : start + corner.width] for start in range(0, len(wanted), corner.width)]
    busiest = max(rows, key=lambda row: len(set(row)))
    at = -1
    while (at := pixels.find(busiest, at + 1)) >= 0:
        top, left = divmod(at - rows.index(busiest) * picture.width, picture.width)
        if picture.crop((left, top, left + corner.width, top + corner.height)).tobytes() == wanted:
            return Box(left - 4, top - 4, width, bitmaps.card_height(width))
    return None
