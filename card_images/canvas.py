"""A picture in the making: one byte for each pixel, from the first stroke to the PNG."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from card_images import inks, pieces
from card_images.inks import Colour
from card_images.lettering import Line
from card_images.pieces import Piece

_LARGE_PICTURE = 1_100_000


@dataclass(frozen=True, slots=True)
class Box:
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
    """Whatever has soft edges is told its `ground`: the colour that it is drawn on."""

    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self.box = Box(0, 0, width, height)
        self._indices = Image.new("L", (width, height), inks.INDEX[ground])

    def fill(self, box: Box, colour: Colour) -> None:
        self._indices.paste(inks.INDEX[colour], (box.left, box.top, box.right, box.bottom))

    def place(self, piece: Piece, left: int, top: int) -> None:
        self._indices.paste(piece.indices, (left, top), piece.mask)

    def paste(self, picture: Image.Image, left: int, top: int) -> None:
        """Copy in an RGB picture, which is slow beside placing a piece."""
        self._indices.paste(inks.to_indices(picture), (left, top))

    def panel(
        self, box: Box, fill: Colour, ground: Colour, *, radius: int = 18, edge: Colour | None = None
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
            pieces.disc(radius, fill, edge or fill, line, ground), corners, strict=True
        ):
            self.place(quarter, *corner)

    def write(self, line: Line, left: int, middle: int, ink: Colour, ground: Colour) -> None:
        shades = line.columns.translate(inks.ramp(ground, ink))
        sideways = Image.frombytes("L", (line.height, line.width), shades)
        self._indices.paste(sideways.transpose(Image.Transpose.TRANSPOSE), (left, middle - line.height // 2))

    def paragraph(self, lines: Sequence[tuple[Line, Colour]], left: int, middle: int, ground: Colour) -> None:
        """Lines under one another, each in its ink."""
        top = middle - sum(line.height for line, _ in lines) // 2
        for line, ink in lines:
            self.write(line, left, top + line.height // 2, ink, ground)
            top += line.height

    def heading(self, line: Line, middle: int, ground: Colour) -> None:
        """A centred title between two rules, as long as there is room for them."""
        if not line.text:
            return
        left = self.box.centre - line.width // 2
        self.write(line, left, middle, inks.YELLOW, ground)
        rule = min(left - 72, 96)
        if rule >= 24:
            for start in (left - 24 - rule, left + line.width + 24):
                self.fill(Box(start, middle - 1, rule, 2), inks.GREEN)

    def png(self) -> bytes:
        picture = self._indices.copy()
        picture.putpalette(inks.PALETTE)
        output = io.BytesIO()
        # Compressing is most of the work, and only in a large picture does more of it save much.
        level = 4 if picture.width * picture.height > _LARGE_PICTURE else 1
        picture.save(output, "PNG", compress_level=level)
        return output.getvalue()
