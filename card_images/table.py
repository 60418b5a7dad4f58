"""The table as everyone may see it: a tile for each hand on show, winners first, and a line for the rest."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from card_images.banner import BANNER_HEIGHT, Banner, draw_banner, frame_colour
from card_images.canvas import Box, Canvas
from card_images.palette import DARK_FELT, FELT, Colour
from card_images.seat import LINE_HEIGHT, SeatPicture, Tile, draw_line
from card_images.sizes import WIDTH
from card_images.text import drawable_name

_GAP = 8
_SHORT = 540
_LINES_PADDING = 2


class _Row(NamedTuple):
    tiles: Sequence[tuple[Tile, int]]
    """Each tile, with its width."""
    height: int


class _Scale(NamedTuple):
    """The widths of the winners' cards and of everyone else's, and the height that the picture may reach."""

    winner_card: int
    other_card: int
    max_height: int = WIDTH
    winners_share_a_row: bool = False
    """Whether winners may be in the same row as hands that lost, which saves height."""


# The first scale that fits is used. The largest cards are allowed only in a short picture, since a tall one
# pushes the buttons off a phone's screen. Up to six hands of three cards get at least 93 pixels a card,
# which is 12% of the width.
_SCALES = (
    _Scale(136, 93, max_height=_SHORT),
    _Scale(120, 93, max_height=_SHORT),
    _Scale(120, 93, max_height=_SHORT, winners_share_a_row=True),
    _Scale(104, 93, winners_share_a_row=True),
    _Scale(93, 93, winners_share_a_row=True),
    _Scale(104, 80),
    _Scale(93, 80, winners_share_a_row=True),
    _Scale(93, 68),
    _Scale(80, 68, winners_share_a_row=True),
    _Scale(68, 58, winners_share_a_row=True),
    _Scale(58, 48, winners_share_a_row=True),
    _Scale(52, 48, winners_share_a_row=True),
    _Scale(46, 44, winners_share_a_row=True),
)


def table_png(
    family: str,
    seats: Sequence[SeatPicture],
    banner: Banner | None = None,
    language: str = "",
    max_height: int = WIDTH,
) -> bytes:
    """`family` names the deck whose backs are shown. It keeps to `max_height` if its smallest cards can."""
    if not seats:
        raise ValueError("A picture of a table needs at least one seat.")
    seats = [replace(seat, name=drawable_name(seat.name, seat.username)) for seat in seats]
    decided = any(seat.winner for seat in seats)

    def has_tile(seat: SeatPicture) -> bool:
        return seat.winner or (not seat.folded and (any(seat.cards) if decided else bool(seat.cards)))

    others = [seat for seat in seats if not has_tile(seat)]
    top = BANNER_HEIGHT if banner else _GAP
    lines_height = math.ceil(len(others) / 2) * LINE_HEIGHT + 2 * _LINES_PADDING + _GAP if others else 0
    rows = _layout([seat for seat in seats if has_tile(seat)], top + lines_height, max_height, language)

    background = frame_colour(banner) if banner else DARK_FELT
    canvas = Canvas(WIDTH, top + _height(rows) + lines_height, background)
    if banner:
        draw_banner(canvas, banner)
    for row in rows:
        left = _GAP
        for tile, width in row.tiles:
            tile.draw(canvas, family, Box(left, top, width, row.height), background)
            left += width + _GAP
        top += row.height + _GAP
    if others:
        _draw_lines(canvas, others, Box(_GAP, top, WIDTH - 2 * _GAP, lines_height - _GAP), background)
    return canvas.png()


def _layout(seats: Sequence[SeatPicture], reserved: int, max_height: int, language: str) -> Sequence[_Row]:
    """The shortest arrangement at the largest scale that leaves `reserved` pixels of height free."""
    for scale in _SCALES:
        rows = min(_arrangements(seats, scale, language), key=_height)
        if reserved + _height(rows) <= min(scale.max_height, max_height):
            break
    return rows


def _arrangements(seats: Sequence[SeatPicture], scale: _Scale, language: str) -> Iterator[Sequence[_Row]]:
    """The tiles arranged in one column, then in two, and so on for as long as they fit the width."""
    winners = [Tile(seat, scale.winner_card, language) for seat in seats if seat.winner]
    losers = [Tile(seat, scale.other_card, language) for seat in seats if not seat.winner]
    groups = [winners + losers] if scale.winners_share_a_row else [winners, losers]
    for columns in range(1, max(1, *map(len, groups)) + 1):
        rows = [_row(tiles) for group in groups for tiles in _split(group, columns)]
        if any(width < tile.min_width for row in rows for tile, width in row.tiles):
            return
        yield rows


def _split(tiles: Sequence[Tile], columns: int) -> Iterator[Sequence[Tile]]:
    """As few rows as `columns` allows, of nearly equal length, with the shorter ones first."""
    for rows_left in range(math.ceil(len(tiles) / columns), 0, -1):
        length = len(tiles) // rows_left
        yield tiles[:length]
        tiles = tiles[length:]


def _row(tiles: Sequence[Tile]) -> _Row:
    """Tiles that fill the picture's width, each in proportion to its cards."""
    free, shares = WIDTH - _GAP * (len(tiles) + 1), sum(tile.card_width for tile in tiles)
    widths = [free * tile.card_width // shares for tile in tiles]
    widths[0] += free - sum(widths)
    return _Row(list(zip(tiles, widths, strict=True)), max(map(Tile.min_height, tiles, widths)))


def _height(rows: Sequence[_Row]) -> int:
    return sum(row.height + _GAP for row in rows)


def _draw_lines(canvas: Canvas, seats: Sequence[SeatPicture], box: Box, background: Colour) -> None:
    canvas.panel(box, FELT, background, radius=14)
    if len(seats) > 1:
        canvas.fill(Box(box.centre - 1, box.top + 8, 2, box.height - 16), DARK_FELT)
    for index, seat in enumerate(seats):
        row, column = divmod(index, 2)
        left, top = box.left + column * box.width // 2, box.top + _LINES_PADDING + row * LINE_HEIGHT
        draw_line(canvas, seat, Box(left + 12, top, box.width // 2 - 24, LINE_HEIGHT))
