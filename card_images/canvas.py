"""A drawing surface that stores one palette index for each pixel, and saves itself as a PNG."""

from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from card_images import bitmaps, palette
from card_images.bitmaps import Bitmap
from card_images.palette import Colour
from card_images.png import palette_png
from card_images.text import Line


class Box(Struct, frozen=True):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> int:
        return self.left + self.width // 2

    @property
    def middle(self) -> int:
        return self.top + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Canvas:
    """Palette indices cannot be blended, so anti-aliased shapes need to know their `background` colour."""

    def __init__(self, width: int, height: int, background: Colour) -> None:
        self.box = Box(0, 0, width, height)
        self._indices = Image.new("L", (width, height), palette.INDEX[background])

    def fill(self, box: Box, colour: Colour) -> None:
        self._indices.paste(palette.INDEX[colour], (box.left, box.top, box.right, box.bottom))

    def place(self, bitmap: Bitmap, left: int, top: int) -> None:
        self._indices.paste(bitmap.indices, (left, top), bitmap.mask)

    def silhouette(self, bitmap: Bitmap, left: int, top: int, colour: Colour) -> None:
        self._indices.paste(palette.INDEX[colour], (left, top), bitmap.mask)

    def paste(self, picture: Image.Image, left: int, top: int) -> None:
        """Copy in an RGB picture, which is much slower than placing a cached bitmap."""
        self._indices.paste(palette.to_indices(picture), (left, top))

    def panel(
        self, box: Box, fill: Colour, background: Colour, *, radius: int = 18, edge: Colour | None = None
    ) -> None:
        """A rounded box, with a line around it if `edge` is given."""
        line = 3 if edge else 0
        across = Box(box.left, box.top + radius, box.width, box.height - 2 * radius)
        down = Box(box.left + radius, box.top, box.width - 2 * radius, box.height)
        if edge:
            self.fill(across, edge)
            self.fill(down, edge)
        self.fill(Box(across.left + line, across.top, across.width - 2 * line, across.height), fill)
        self.fill(Box(down.left, down.top + line, down.width, down.height - 2 * line), fill)
        corners = [(x, y) for y in (box.top, across.bottom) for x in (box.left, down.right)]
        for quarter, corner in zip(
            bitmaps.corners(radius, fill, edge or fill, line, background), corners, strict=True
        ):
            self.place(quarter, *corner)

    def write(self, line: Line, left: int, middle: int, colour: Colour, background: Colour) -> None:
        # A line's pixels are stored column by column, so they are read in sideways and then turned.
        shades = line.columns.translate(palette.blend_table(background, colour))
        sideways = Image.frombytes("L", (line.height, line.width), shades)
        self._indices.paste(sideways.transpose(Image.Transpose.TRANSPOSE), (left, middle - line.height // 2))

    def paragraph(
        self, lines: Sequence[tuple[Line, Colour]], left: int, middle: int, background: Colour
    ) -> None:
        """Lines under one another, each in its colour."""
        top = middle - sum(line.height for line, _ in lines) // 2
        for line, colour in lines:
            self.write(line, left, top + line.height // 2, colour, background)
            top += line.height

    def heading(self, line: Line, middle: int, background: Colour) -> None:
        """A centred title, with a dash on each side if there is room."""
        if not line.text:
            return
        left = self.box.centre - line.width // 2
        self.write(line, left, middle, palette.YELLOW, background)
        dash_width = min(left - 72, 96)
        if dash_width >= 24:
            for start in (left - 24 - dash_width, left + line.width + 24):
                self.fill(Box(start, middle - 1, dash_width, 2), palette.GREEN)

    def png(self) -> bytes:
        return palette_png(self._indices)
