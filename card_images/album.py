"""An album: each hand of a ranking, with bars for how often it was dealt and how often chance deals it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.palette import DARK_FELT, FELT, LIGHT_FELT, MINT, SKY, WHITE, YELLOW, Colour
from card_images.sizes import GAP, SMALL_TEXT, TITLE_TEXT
from card_images.text import fit

_COLUMNS = 3
_CELL_WIDTH, _CELL_HEIGHT = 360, 148
_HEADER_HEIGHT, _LEGEND_MIDDLE = 140, 106
_PADDING = 12
_CARD, _CARDS_WIDTH = 58, 122
_BAR_HEIGHT = 10
_CROWN = 34
_SMALLEST_TEXT = 21


@dataclass(frozen=True, slots=True)
class AlbumCell:
    name: str
    cards: Sequence[Card]
    """With none, a card lies face down."""
    dealt: tuple[float, str]
    """The number, and how it is written."""
    by_chance: tuple[float, str]
    won: str = ""
    """Written beside a crown, if there is anything to write."""


def album_png(
    title: str, legend: tuple[str, str, str], cells: Sequence[AlbumCell], family: str, language: str = ""
) -> bytes:
    """The cells in reading order, with all bars on one scale. `legend` names the two bars and the crown."""
    rows = math.ceil(len(cells) / _COLUMNS)
    width, height = _COLUMNS * (_CELL_WIDTH + GAP) + GAP, _HEADER_HEIGHT + rows * (_CELL_HEIGHT + GAP)
    canvas = Canvas(width, height, DARK_FELT)
    canvas.heading(fit(title, width - 40, TITLE_TEXT, SMALL_TEXT), 46, DARK_FELT)
    _draw_legend(canvas, legend)
    most = max(number for cell in cells for number, _ in (cell.dealt, cell.by_chance))
    for index, cell in enumerate(cells):
        row, column = divmod(index, _COLUMNS)
        left, top = GAP + column * (_CELL_WIDTH + GAP), _HEADER_HEIGHT + row * (_CELL_HEIGHT + GAP)
        box, background = Box(left, top, _CELL_WIDTH, _CELL_HEIGHT), LIGHT_FELT if cell.cards else FELT
        canvas.panel(box, background, DARK_FELT)
        _draw_name(canvas, cell, box, background)
        _draw_cards(canvas, cell.cards, family, language, box, background)
        _draw_bars(canvas, cell, most, box, background)
    return canvas.png()


def _draw_legend(canvas: Canvas, legend: Sequence[str]) -> None:
    for column, (text, colour) in enumerate(zip(legend, (YELLOW, SKY, WHITE), strict=True)):
        line = fit(text, _CELL_WIDTH - _CROWN - 2 * _PADDING, SMALL_TEXT, _SMALLEST_TEXT)
        left = GAP + column * (_CELL_WIDTH + GAP) + (_CELL_WIDTH - _CROWN - _PADDING - line.width) // 2
        if colour == WHITE:
            canvas.place(bitmaps.crown(_CROWN, DARK_FELT), left, _LEGEND_MIDDLE - _CROWN // 2)
        else:
            canvas.fill(Box(left, _LEGEND_MIDDLE - _BAR_HEIGHT // 2, _CROWN, _BAR_HEIGHT), colour)
        canvas.write(line, left + _CROWN + _PADDING, _LEGEND_MIDDLE, colour, DARK_FELT)


def _draw_name(canvas: Canvas, cell: AlbumCell, box: Box, background: Colour) -> None:
    left, right, middle = box.left + _PADDING, box.right - _PADDING, box.top + 26
    if cell.won:
        wins = fit(cell.won, _CELL_WIDTH // 3, SMALL_TEXT, _SMALLEST_TEXT)
        canvas.write(wins, right - wins.width, middle, WHITE, background)
        right -= wins.width + _CROWN + 4
        canvas.place(bitmaps.crown(_CROWN, background), right, middle - _CROWN // 2)
    name = fit(cell.name, right - left - 4, SMALL_TEXT, _SMALLEST_TEXT)
    canvas.write(name, left, middle, WHITE if cell.cards else MINT, background)


def _draw_cards(
    canvas: Canvas, cards: Sequence[Card], family: str, language: str, box: Box, background: Colour
) -> None:
    left, top = box.left + _PADDING, box.top + 48
    if not cards:
        canvas.place(bitmaps.card(family, bitmaps.BACK, _CARD, background, dimmed=True), left, top)
    step = (_CARDS_WIDTH - _CARD) // max(len(cards) - 1, 1)
    for place, card in enumerate(cards):
        folder = bitmaps.folder(family, card.code, language)
        canvas.place(bitmaps.card(folder, card.code, _CARD, background), left + place * step, top)


def _draw_bars(canvas: Canvas, cell: AlbumCell, most: float, box: Box, background: Colour) -> None:
    """Each bar lies under its number, as a short one beside it would be read as a 1."""
    left = box.left + _CARDS_WIDTH + 2 * _PADDING
    longest = box.right - _PADDING - left
    for (number, text), colour, middle in ((cell.dealt, YELLOW, 63), (cell.by_chance, SKY, 111)):
        canvas.write(
            fit(text, longest, SMALL_TEXT, _SMALLEST_TEXT), left, box.top + middle, colour, background
        )
        top = box.top + middle + 17
        canvas.fill(Box(left, top, longest, _BAR_HEIGHT), DARK_FELT)
        canvas.fill(Box(left, top, math.ceil(longest * number / most), _BAR_HEIGHT), colour)
