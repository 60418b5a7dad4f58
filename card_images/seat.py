"""One seat in the picture of a table: a tile with its cards and text, or two short rows without cards."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import Struct

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.fan import arrange, draw_fan, narrowest, widest
from card_images.glyphs import line_height
from card_images.palette import CREAM, FELT, LIGHT_FELT, MINT, WHITE, YELLOW, Colour
from card_images.text import fit

LINE_HEIGHT = 48
"""The height of a seat that is drawn without cards."""

_PADDING = 8
_TEXT_MARGIN = 12
_SMALLEST_NAME = 19
_SMALLEST_DETAIL = 14
"""This size is hard to read on a phone, but it is better than cutting an amount short."""
_MIN_TEXT_WIDTH = 150
_ROOMY_TEXT_WIDTH = 180
_MIN_NAME_WIDTH = 100


@dataclass(frozen=True, slots=True)
class SeatPicture:
    name: str
    username: str
    """Drawn if the name cannot be."""
    cards: tuple[Card | None, ...]
    """None lies face down."""
    caption: str = ""
    """The hand's name, or why there is none."""
    gain: str = ""
    """What the seat won or lost in this hand."""
    folded: bool = False
    winner: bool = False
    total: str = ""
    """The running total, with a word that tells it from the gain."""
    counting: Collection[Card] | None = None
    tags: Mapping[Card, str] = field(default_factory=dict, hash=False)


class _Text(Struct, frozen=True):
    text: str
    size: int
    colour: Colour
    smallest: int = _SMALLEST_DETAIL
    crowned: bool = False


class _TextLayout(Struct, frozen=True):
    min_width: int
    height: int
    rows: Sequence[Sequence[_Text]]
    """Each row holds one text, or one on the left and one on the right."""


class Tile:
    """A seat's cards with its text beside them if the width allows, and otherwise under them."""

    def __init__(self, seat: SeatPicture, card_width: int, language: str) -> None:
        self.seat, self.card_width = seat, card_width
        # A winner who shows no cards is drawn with text alone, not with cards face down.
        cards = () if seat.winner and not any(seat.cards) else seat.cards
        # In a hand of more than three cards, those that count need the width more than the others do.
        spare_width = card_width * 4 // 5 if len(cards) > 3 and seat.counting else card_width
        self._fan = arrange(
            cards, card_width, seat.counting, seat.tags, spare_width=spare_width, language=language
        )
        self._cards_height = bitmaps.card_height(card_width) if cards else 0
        self._min_cards_width = narrowest(self._fan)
        self._layouts = _text_layouts(seat.name, seat.caption, seat.gain, seat.total, seat.winner)
        # Narrow margins let six open cards share one row while a hand is being played.
        name_only = not (seat.caption or seat.gain or seat.total)
        self._margin = _TEXT_MARGIN // 2 if name_only else _TEXT_MARGIN
        text_width = _MIN_NAME_WIDTH if name_only else _MIN_TEXT_WIDTH
        self.min_width = max(self._min_cards_width, text_width) + 2 * self._margin

    def min_height(self, width: int) -> int:
        width -= 2 * self._margin
        if not self._fan:
            return self._layouts_within(width)[0].height + 4 * _PADDING
        text_width = width - self._min_cards_width - _TEXT_MARGIN
        if text_width < _MIN_TEXT_WIDTH:
            return self._height_with_text_below(width) + 2 * _PADDING
        return max(self._cards_height, self._layouts_within(text_width)[-1].height) + 2 * _PADDING

    def draw(self, canvas: Canvas, family: str, box: Box, background: Colour) -> None:
        """Fill `box`, which may be larger than the tile needs."""
        canvas.panel(box, LIGHT_FELT, background, radius=14, edge=YELLOW if self.seat.winner else None)
        width, height = box.width - 2 * self._margin, box.height - 2 * _PADDING
        inside = Box(box.left + self._margin, box.top + _PADDING, width, height)
        if not self._fan:
            _write_layout(canvas, self._layouts_within(width)[0], inside, centred=True)
        elif height >= self._height_with_text_below(width):
            self._draw_text_below(canvas, family, inside)
        else:
            self._draw_text_beside(canvas, family, inside)

    def _layouts_within(self, width: int, height: float = math.inf) -> list[_TextLayout]:
        return [each for each in self._layouts if each.min_width <= width and each.height <= height]

    def _height_with_text_below(self, width: int) -> int:
        return self._cards_height + 4 + self._layouts_within(width)[-1].height

    def _draw_text_below(self, canvas: Canvas, family: str, box: Box) -> None:
        top = box.middle - self._height_with_text_below(box.width) // 2
        cards = Box(box.left, top, box.width, self._cards_height)
        draw_fan(canvas, self._fan, cards, LIGHT_FELT, family)
        layout = self._layouts_within(box.width)[-1]
        text = Box(box.left, cards.bottom + 6, box.width, layout.height)
        _write_layout(canvas, layout, text, centred=all(len(row) == 1 for row in layout.rows))

    def _draw_text_beside(self, canvas: Canvas, family: str, box: Box) -> None:
        # The cards spread out as far as they can while leaving the text a comfortable width.
        needed = min(each.min_width for each in self._layouts_within(box.width, box.height))
        comfortable = max(needed + 3 * _TEXT_MARGIN, _ROOMY_TEXT_WIDTH, box.width * 3 // 8)
        left_over = box.width - _TEXT_MARGIN - comfortable
        cards_width = max(self._min_cards_width, min(widest(self._fan), left_over))
        cards = Box(box.left, box.middle - self._cards_height // 2 - 1, cards_width, self._cards_height)
        draw_fan(canvas, self._fan, cards, LIGHT_FELT, family)
        left = cards.right + _TEXT_MARGIN * (2 if left_over - cards_width >= _TEXT_MARGIN else 1)
        text = Box(left, box.top, box.right - left, box.height)
        _write_layout(canvas, self._layouts_within(text.width, text.height)[0], text)


def draw_line(canvas: Canvas, seat: SeatPicture, box: Box) -> None:
    """A seat without cards: its name and gain, and under them why it is out and its total."""
    rows = (
        [_Text(seat.name, 21, WHITE, _SMALLEST_NAME), _Text(seat.gain, 21, WHITE)],
        [_Text(seat.caption, 18, CREAM), _Text(seat.total, 18, MINT)],
    )
    filled = [row for row in rows if any(each.text for each in row)]
    _write_layout(canvas, _TextLayout(0, sum(map(_row_height, filled)), filled), box, background=FELT)


@lru_cache(maxsize=64)
def _text_layouts(name: str, caption: str, gain: str, total: str, winner: bool) -> Sequence[_TextLayout]:
    """The ways to lay out a seat's text, from the tallest to the shortest."""
    colours = (WHITE, YELLOW, YELLOW, MINT) if winner else (WHITE, CREAM, WHITE, MINT)

    def texts(*sizes: int) -> list[_Text]:
        """The name, caption, gain and total, at these four sizes."""
        details = map(_Text, (caption, gain, total), sizes[1:], colours[1:])
        return [_Text(name, sizes[0], colours[0], _SMALLEST_NAME, crowned=winner), *details]

    def layout(min_width: int, *rows: Sequence[_Text]) -> _TextLayout:
        without_blanks = [[each for each in row if each.text] for row in rows]
        kept = [row for row in without_blanks if row]
        return _TextLayout(min_width, sum(map(_row_height, kept)), kept)

    def stacked(min_width: int, sizes: tuple[int, int, int, int]) -> _TextLayout:
        return layout(min_width, *([text] for text in texts(*sizes)))

    small_name, small_caption, small_gain, small_total = texts(24, 22, 24, 20)
    return (
        *([stacked(400, (48, 39, 48, 27)), stacked(240, (39, 33, 39, 24))] if winner else []),
        stacked(400, (33, 30, 33, 24)),
        stacked(0, (30, 27, 30, 22)),
        stacked(0, (24, 22, 24, 20)),
        layout(195, [small_name, small_gain], [small_caption], [small_total]),
        layout(270, [small_name, small_gain], [small_caption, small_total]),
    )


def _row_height(row: Sequence[_Text]) -> int:
    return line_height(max(each.size for each in row))


def _write_layout(
    canvas: Canvas, layout: _TextLayout, box: Box, centred: bool = False, background: Colour = LIGHT_FELT
) -> None:
    top = box.middle - layout.height // 2
    for row in layout.rows:
        _write_row(canvas, row, Box(box.left, top, box.width, _row_height(row)), background, centred)
        top += _row_height(row)


def _write_row(
    canvas: Canvas, row: Sequence[_Text], box: Box, background: Colour, centred: bool = False
) -> None:
    first, width = row[0], box.width
    if len(row) > 1:
        # The right-hand text is an amount, so it gets its room before the name does.
        line = fit(row[1].text, width * 2 // 3, row[1].size, row[1].smallest)
        canvas.write(line, box.right - line.width, box.middle, row[1].colour, background)
        width -= line.width + _PADDING
    crown_width = first.size + 6 if first.crowned else 0
    line = fit(first.text, width - crown_width, first.size, first.smallest)
    left = box.centre - (crown_width + line.width) // 2 if centred else box.left
    if first.crowned:
        canvas.place(bitmaps.crown(first.size, background), left, box.middle - first.size // 2 - 1)
    canvas.write(line, left + crown_width, box.middle, first.colour, background)
