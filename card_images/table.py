"""The table as everyone may see it: a row for each seat, or two columns of them above six."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.palette import DARK_FELT, FELT, LIGHT_FELT, MINT, WHITE, YELLOW, Colour
from card_images.sizes import GAP, LARGE_TEXT, SMALL_CARD, SMALL_TEXT, WIDTH
from card_images.text import drawable_name, fit, wrap

_LARGE_CARD = 132
_MAX_IN_ONE_COLUMN = 6
_PADDING = 14
_CARD_GAP = 8
_TEXT_HEIGHT = 50


@dataclass(frozen=True, slots=True)
class SeatPicture:
    """A seat. A card that is None lies face down; the caption is the hand's name, or says it folded."""

    name: str
    username: str
    cards: tuple[Card | None, ...]
    caption: str = ""
    gain: str = ""
    folded: bool = False
    winner: bool = False


def table_png(family: str, seats: Sequence[SeatPicture]) -> bytes:
    """The seats in reading order. `family` names the deck whose backs are shown."""
    if not seats:
        raise ValueError("A picture of a table needs at least one seat.")
    most_cards = max(len(seat.cards) for seat in seats)
    card_width = card_width_for(len(seats), most_cards)
    columns = 1 if len(seats) <= _MAX_IN_ONE_COLUMN else 2
    width = (WIDTH - GAP) // columns - GAP
    height = bitmaps.card_height(card_width) + 2 * _PADDING
    if columns == 2:
        captioned = any(seat.caption for seat in seats)
        height += (_TEXT_HEIGHT - _PADDING) * (2 if captioned else 1) + 2

    canvas = Canvas(WIDTH, -(-len(seats) // columns) * (height + GAP) + GAP, DARK_FELT)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        box = Box(GAP + column * (width + GAP), GAP + row * (height + GAP), width, height)
        canvas.panel(box, _fill(seat), DARK_FELT, edge=YELLOW if seat.winner else None)
        if columns == 1:
            cards_width = _spread(most_cards, card_width)
            _cards(canvas, family, seat, box.left + _PADDING, box.top + _PADDING - 1, card_width)
            left = box.left + cards_width + 3 * _PADDING
            _words_beside(canvas, seat, Box(left, box.top, box.right - 20 - left, height))
        else:
            left = box.centre - _spread(len(seat.cards), card_width) // 2
            _cards(canvas, family, seat, left, box.top + _TEXT_HEIGHT, card_width)
            _words_around(canvas, seat, box)
    return canvas.png()


def card_width_for(seats: int, cards: int) -> int:
    """Cards are larger where neither the picture's height nor the room for words suffers."""
    return _LARGE_CARD if seats <= (4 if cards <= 2 else 2) else SMALL_CARD


def _fill(seat: SeatPicture) -> Colour:
    return FELT if seat.folded else LIGHT_FELT


def _spread(cards: int, card_width: int) -> int:
    return cards * (card_width + _CARD_GAP) - _CARD_GAP


def _cards(canvas: Canvas, family: str, seat: SeatPicture, left: int, top: int, width: int) -> None:
    step = width + _CARD_GAP
    if seat.folded and not any(seat.cards):
        # Pushed together into a pile, so that a fold shows in shape as well as in shade.
        left += (len(seat.cards) - 1) * (step - width // 5) // 2
        step = width // 5
    # From right to left, so that in a pile each card's shadow falls on the next.
    for index, card in reversed(list(enumerate(seat.cards))):
        deck, code = (card.family, card.code) if card else (family, bitmaps.BACK)
        canvas.place(bitmaps.card(deck, code, width, _fill(seat), seat.folded), left + index * step, top)


def _words_beside(canvas: Canvas, seat: SeatPicture, box: Box) -> None:
    caption = wrap(seat.caption, box.width, SMALL_TEXT, max_lines=2)
    gain = [fit(seat.gain, box.width, SMALL_TEXT + 6, SMALL_TEXT)] if seat.gain else []
    below = [(line, _caption_colour(seat)) for line in caption] + [
        (line, _gain_colour(seat)) for line in gain
    ]
    top = box.middle - (_TEXT_HEIGHT + sum(line.height for line, _ in below)) // 2
    _name(canvas, seat, Box(box.left, top, box.width, _TEXT_HEIGHT), LARGE_TEXT)
    canvas.paragraph(below, box.left, box.middle + _TEXT_HEIGHT // 2, _fill(seat))


def _words_around(canvas: Canvas, seat: SeatPicture, box: Box) -> None:
    room = box.width - 2 * _PADDING
    header = Box(box.left + _PADDING, box.top + 2, room, _TEXT_HEIGHT)
    gain = fit(seat.gain, room * 2 // 3, SMALL_TEXT)
    if gain.text:
        canvas.write(gain, header.right - gain.width, header.middle, _gain_colour(seat), _fill(seat))
        header = Box(header.left, header.top, room - gain.width - _PADDING, header.height)
    _name(canvas, seat, header, SMALL_TEXT, centred=not gain.text)
    caption = fit(seat.caption, room, SMALL_TEXT)
    middle = box.bottom - _TEXT_HEIGHT // 2
    if caption.text:
        canvas.write(caption, box.centre - caption.width // 2, middle, _caption_colour(seat), _fill(seat))


def _name(canvas: Canvas, seat: SeatPicture, box: Box, size: int, centred: bool = False) -> None:
    crown_room = size + 8 if seat.winner else 0
    name = fit(drawable_name(seat.name, seat.username), box.width - crown_room, size, SMALL_TEXT)
    left = box.centre - (crown_room + name.width) // 2 if centred else box.left
    if seat.winner:
        canvas.place(bitmaps.crown(size, _fill(seat)), left, box.middle - size // 2 - 1)
    canvas.write(name, left + crown_room, box.middle, MINT if seat.folded else WHITE, _fill(seat))


def _caption_colour(seat: SeatPicture) -> Colour:
    return YELLOW if seat.winner else MINT


def _gain_colour(seat: SeatPicture) -> Colour:
    return YELLOW if seat.winner else MINT if seat.folded else WHITE
