"""A ranking chart: example cards beside each hand's name, read downwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Card
from card_images import pieces
from card_images.canvas import Box, Canvas
from card_images.inks import DARK_FELT, FELT, LIT_FELT, MINT, WHITE, Colour
from card_images.lettering import fit, wrap
from card_images.table import SMALL_CARD, SMALL_TEXT, WIDTH

_TITLE_ROOM = 92
_GAP = 10
_PADDING = 12


@dataclass(frozen=True, slots=True)
class ChartRow:
    cards: Sequence[Card]
    name: str
    note: str = ""


def chart_png(title: str, rows: Sequence[ChartRow]) -> bytes:
    if not rows:
        raise ValueError("A chart needs at least one row.")
    height = pieces.card_height(SMALL_CARD) + 2 * _PADDING
    canvas = Canvas(WIDTH, _TITLE_ROOM + len(rows) * (height + _GAP), DARK_FELT)
    canvas.heading(fit(title, WIDTH - 40, 44, smallest=32), _TITLE_ROOM // 2, DARK_FELT)
    for index, row in enumerate(rows):
        box = Box(_GAP, _TITLE_ROOM + index * (height + _GAP), WIDTH - 2 * _GAP, height)
        _row(canvas, row, box, LIT_FELT if index % 2 == 0 else FELT)
    return canvas.png()


def _row(canvas: Canvas, row: ChartRow, box: Box, ground: Colour) -> None:
    canvas.panel(box, ground, DARK_FELT)
    left = box.left + _PADDING
    for card in row.cards:
        canvas.place(pieces.card(card.family, card.code, SMALL_CARD, ground), left, box.top + _PADDING)
        left += SMALL_CARD + 8
    left += 16
    room = box.right - left - _PADDING
    lines = [(fit(row.name, room, 39, SMALL_TEXT), WHITE)]
    lines += [(line, MINT) for line in wrap(row.note, room, SMALL_TEXT, most=3)]
    top = box.middle - sum(line.height for line, _ in lines) // 2
    for line, ink in lines:
        canvas.write(line, left, top + line.height // 2, ink, ground)
        top += line.height
