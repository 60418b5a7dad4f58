"""Saving palette indices as a PNG.

Compression was over half of a picture's time with Pillow's writer, which can only use zlib. ISA-L makes a
file of the same size eight times as fast.
"""

import struct

from isal import isal_zlib
from PIL import Image

from card_images.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def palette_png(indices: Image.Image) -> bytes:
    width, height = indices.size
    # Each row begins with the number of its filter. Cropping outside a picture adds that as a 0: no filter.
    rows = indices.crop((-1, 0, width, height)).tobytes()
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, _BITS, _INDEXED_COLOUR),
        b"PLTE" + PALETTE,
        b"IDAT" + isal_zlib.compress(rows),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + isal_zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
