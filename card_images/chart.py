"""A ranking chart: example cards beside each hand's name, read down one column and then the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Card
from card_images import pieces
from card_images.canvas import Box, Canvas
from card_images.inks import DARK_FELT, LIT_FELT, WHITE, YELLOW, Colour
from card_images.lettering import Line, fit, wrap
from card_images.sizes import GAP, SMALL_CARD, SMALL_TEXT, TITLE_TEXT, WIDTH

# A phone shrinks a picture until all of it fits, so one long column would end up smaller than two.
_MOST_IN_ONE_COLUMN = 8
_NARROW_WORDS = 300
_NAME_TEXT = 33
_TITLE_ROOM = 92
_PADDING = 12
_CARD_STEP = SMALL_CARD + 6


@dataclass(frozen=True, slots=True)
class ChartRow:
    cards: Sequence[Card]
    name: str
    note: str = ""


def chart_png(title: str, rows: Sequence[ChartRow]) -> bytes:
    """The rows in their order. A row grows to hold a long note."""
    if not rows:
        raise ValueError("A chart needs at least one row.")
    indent = max(len(row.cards) for row in rows) * _CARD_STEP + 2 * _PADDING
    columns = 1 if len(rows) <= _MOST_IN_ONE_COLUMN else 2
    width = WIDTH - 2 * GAP if columns == 1 else indent + _NARROW_WORDS + _PADDING
    words = [_words(row, width - indent - _PADDING) for row in rows]
    heights = [_height(lines) for lines in words]
    per_column = -(-len(rows) // columns)
    runs = [range(len(rows))[start : start + per_column] for start in range(0, len(rows), per_column)]
    tallest = max(sum(heights[index] for index in run) for run in runs)

    canvas = Canvas(columns * (width + GAP) + GAP, _TITLE_ROOM + tallest + GAP, DARK_FELT)
    canvas.heading(fit(title, canvas.box.width - 40, TITLE_TEXT, SMALL_TEXT), _TITLE_ROOM // 2, DARK_FELT)
    for column, run in enumerate(runs):
        left, top = GAP + column * (width + GAP), _TITLE_ROOM
        canvas.panel(Box(left, top, width, sum(heights[index] for index in run)), LIT_FELT, DARK_FELT)
        for index in run:
            box = Box(left, top, width, heights[index])
            if index != run.start:
                canvas.fill(Box(left + _PADDING, top - 1, width - 2 * _PADDING, 2), DARK_FELT)
            _cards(canvas, rows[index].cards, box)
            canvas.paragraph(words[index], left + indent, box.middle, LIT_FELT)
            top = box.bottom
    return canvas.png()


def _words(row: ChartRow, room: int) -> Sequence[tuple[Line, Colour]]:
    name = wrap(row.name, room, _NAME_TEXT, most=2)
    note = wrap(row.note, room, SMALL_TEXT, most=6)
    return [(line, YELLOW) for line in name] + [(line, WHITE) for line in note]


def _height(words: Sequence[tuple[Line, Colour]]) -> int:
    return max(pieces.card_height(SMALL_CARD), sum(line.height for line, _ in words)) + 2 * _PADDING


def _cards(canvas: Canvas, cards: Sequence[Card], box: Box) -> None:
    top = box.middle - pieces.card_height(SMALL_CARD) // 2 - 1
    for index, card in enumerate(cards):
        face = pieces.card(card.family, card.code, SMALL_CARD, LIT_FELT)
        canvas.place(face, box.left + _PADDING + index * _CARD_STEP, top)
