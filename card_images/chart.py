"""A ranking chart: example cards beside each hand's name, read down one column and then the next."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.fan import FanCard, arrange, draw_fan, narrowest, widest
from card_images.palette import DARK_FELT, LIGHT_FELT, WHITE, YELLOW, Colour
from card_images.sizes import GAP, SMALL_CARD, SMALL_TEXT, TITLE_TEXT, WIDTH
from card_images.text import Line, fit, wrap

# A phone shrinks a picture until all of it fits, so one long column would end up smaller than two.
_MAX_IN_ONE_COLUMN = 8
_TWO_COLUMN_TEXT_WIDTH = 300
_NAME_TEXT = 33
_TITLE_HEIGHT = 92
_PADDING = 12
_MAX_CARDS_WIDTH = 312
"""Enough for three cards side by side. More than that overlap."""
_SPARE_CARD = 84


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
