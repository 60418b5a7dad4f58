"""Ranking charts: example cards beside each hand's name, read down one column and then the next."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.fan import FanCard, arrange, draw_fan, narrowest, widest
from card_images.palette import DARK_FELT, LIGHT_FELT, WHITE, YELLOW, Colour
from card_images.sizes import GAP, SMALL_CARD, SMALL_TEXT, TITLE_TEXT, WIDTH
from card_images.text import Line, fit, wrap, wrap_to_fit

# A phone shrinks a picture until all of it fits, so one long column would end up smaller than two.
_MAX_IN_ONE_COLUMN = 8
_TWO_COLUMN_TEXT_WIDTH = 300
_NAME_TEXT = 33
_TITLE_HEIGHT = 92
_PADDING = 12
_MAX_CARDS_WIDTH = 312
"""Enough for three cards side by side. More than that overlap."""
_SPARE_CARD = 84

# A phone shows the short chart at a quarter of its size.
_SHORT_WIDTH = 1152
_SHORT_TITLE_HEIGHT = 40
_SHORT_ROW_HEIGHT = 112
_SHORT_CARD = 44
_SHORT_NAME_TEXT = 36
_SHORT_NOTE_TEXTS = (36, 33, 30)


@dataclass(frozen=True, slots=True)
class ChartRow:
    cards: Sequence[Card]
    name: str
    note: str = ""
    counting: Collection[Card] | None = None
    tags: Mapping[Card, str] = field(default_factory=dict, hash=False)


def chart_png(title: str, rows: Sequence[ChartRow], language: str = "") -> bytes:
    """The rows in their order. A row grows to hold a long note."""
    if not rows:
        raise ValueError("A chart needs at least one row.")
    fans = [
        arrange(row.cards, SMALL_CARD, row.counting, row.tags, spare_width=_SPARE_CARD, language=language)
        for row in rows
    ]
    cards_width = max(map(_fan_width, fans))
    indent = cards_width + 2 * _PADDING + 6
    columns = 1 if len(rows) <= _MAX_IN_ONE_COLUMN else 2
    width = WIDTH - 2 * GAP if columns == 1 else indent + _TWO_COLUMN_TEXT_WIDTH + _PADDING
    texts = [_text_lines(row, width - indent - _PADDING) for row in rows]
    heights = [_height(lines) for lines in texts]
    per_column = math.ceil(len(rows) / columns)
    column_rows = [range(len(rows))[start : start + per_column] for start in range(0, len(rows), per_column)]
    tallest = max(sum(heights[index] for index in indices) for indices in column_rows)

    canvas = Canvas(columns * (width + GAP) + GAP, _TITLE_HEIGHT + tallest + GAP, DARK_FELT)
    canvas.heading(fit(title, canvas.box.width - 40, TITLE_TEXT, SMALL_TEXT), _TITLE_HEIGHT // 2, DARK_FELT)
    for column, indices in enumerate(column_rows):
        left, top = GAP + column * (width + GAP), _TITLE_HEIGHT
        canvas.panel(Box(left, top, width, sum(heights[index] for index in indices)), LIGHT_FELT, DARK_FELT)
        for index in indices:
            box = Box(left, top, width, heights[index])
            if index != indices.start:
                canvas.fill(Box(left + _PADDING, top - 1, width - 2 * _PADDING, 2), DARK_FELT)
            _draw_cards(canvas, fans[index], box)
            canvas.paragraph(texts[index], left + indent, box.middle, LIGHT_FELT)
            top = box.bottom
    return canvas.png()


def short_chart_png(title: str, rows: Sequence[ChartRow], language: str = "") -> bytes:
    """Up to 16 rows in under half its width, to share a phone with buttons. A note is two or three words."""
    if not rows:
        raise ValueError("A chart needs at least one row.")
    columns = 3 if len(rows) <= 12 else 4
    per_column, width = math.ceil(len(rows) / columns), (_SHORT_WIDTH - GAP) // columns - GAP
    canvas = Canvas(_SHORT_WIDTH, _SHORT_TITLE_HEIGHT + per_column * _SHORT_ROW_HEIGHT + 4, DARK_FELT)
    canvas.heading(fit(title, _SHORT_WIDTH, SMALL_TEXT), _SHORT_TITLE_HEIGHT // 2, DARK_FELT)
    for column, start in enumerate(range(0, len(rows), per_column)):
        left, in_column = GAP + column * (width + GAP), rows[start : start + per_column]
        panel = Box(left, _SHORT_TITLE_HEIGHT, width, len(in_column) * _SHORT_ROW_HEIGHT)
        canvas.panel(panel, LIGHT_FELT, DARK_FELT, radius=8)
        for index, row in enumerate(in_column):
            top = panel.top + index * _SHORT_ROW_HEIGHT
            _draw_short_row(canvas, row, Box(left + 6, top, width - 10, _SHORT_ROW_HEIGHT), language)
    return canvas.png()


def _draw_short_row(canvas: Canvas, row: ChartRow, box: Box, language: str) -> None:
    """The name, and under it the cards and the note."""
    fan = arrange(row.cards, _SHORT_CARD, row.counting, language=language)
    width, height = widest(fan) if len(fan) <= 3 else narrowest(fan), bitmaps.card_height(_SHORT_CARD)
    cards = Box(box.left, box.bottom - height - 2, width, height)
    note_width = box.right - cards.right - 8
    note = wrap_to_fit(row.note, note_width, _SHORT_NOTE_TEXTS, max_lines=1)
    if any(line.is_cut for line in note):
        note = wrap(row.note, note_width, SMALL_TEXT, max_lines=2)
    name = fit(row.name, box.width, _SHORT_NAME_TEXT, smallest=24)
    canvas.write(_without_leading(name), box.left, box.top + 21, YELLOW, LIGHT_FELT)
    draw_fan(canvas, fan, cards, LIGHT_FELT)
    canvas.paragraph(
        [(_without_leading(line), WHITE) for line in note], cards.right + 8, cards.middle, LIGHT_FELT
    )


def _without_leading(line: Line) -> Line:
    """The blank rows above a line would paint over the descenders of one that is close above it."""
    cut = line.height // 8
    columns = (line.columns[at + cut : at + line.height] for at in range(0, len(line.columns), line.height))
    return Line(line.text, line.width, line.height - cut, b"".join(columns))


def _text_lines(row: ChartRow, max_width: int) -> Sequence[tuple[Line, Colour]]:
    name = wrap(row.name, max_width, _NAME_TEXT, max_lines=2)
    note = wrap(row.note, max_width, SMALL_TEXT, max_lines=6)
    return [(line, YELLOW) for line in name] + [(line, WHITE) for line in note]


def _height(texts: Sequence[tuple[Line, Colour]]) -> int:
    return max(bitmaps.card_height(SMALL_CARD), sum(line.height for line, _ in texts)) + 2 * _PADDING


def _fan_width(fan: Sequence[FanCard]) -> int:
    return max(narrowest(fan), min(widest(fan), _MAX_CARDS_WIDTH))


def _draw_cards(canvas: Canvas, fan: Sequence[FanCard], row: Box) -> None:
    height = bitmaps.card_height(SMALL_CARD)
    box = Box(row.left + _PADDING, row.middle - height // 2 - 1, _fan_width(fan), height)
    draw_fan(canvas, fan, box, LIGHT_FELT)
