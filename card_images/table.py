"""The table as everyone may see it: a row for each seat, or two columns of them above six."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Card
from card_images import pieces
from card_images.canvas import Box, Canvas
from card_images.inks import DARK_FELT, FELT, LIT_FELT, MINT, WHITE, YELLOW, Colour
from card_images.lettering import drawable_name, fit, wrap
from card_images.sizes import GAP, LARGE_TEXT, SMALL_CARD, SMALL_TEXT, WIDTH

_LARGE_CARD = 132
_MOST_IN_ONE_COLUMN = 6
_PADDING = 14
_CARD_GAP = 8
_TEXT_ROOM = 50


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
    columns = 1 if len(seats) <= _MOST_IN_ONE_COLUMN else 2
    width = (WIDTH - GAP) // columns - GAP
    height = pieces.card_height(card_width) + 2 * _PADDING
    if columns == 2:
        captioned = any(seat.caption for seat in seats)
        height += (_TEXT_ROOM - _PADDING) * (2 if captioned else 1) + 2

    canvas = Canvas(WIDTH, -(-len(seats) // columns) * (height + GAP) + GAP, DARK_FELT)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        box = Box(GAP + column * (width + GAP), GAP + row * (height + GAP), width, height)
        canvas.panel(box, _ground(seat), DARK_FELT, edge=YELLOW if seat.winner else None)
        if columns == 1:
            cards_width = _spread(most_cards, card_width)
            _cards(canvas, family, seat, box.left + _PADDING, box.top + _PADDING - 1, card_width)
            left = box.left + cards_width + 3 * _PADDING
            _words_beside(canvas, seat, Box(left, box.top, box.right - 20 - left, height))
        else:
            left = box.centre - _spread(len(seat.cards), card_width) // 2
            _cards(canvas, family, seat, left, box.top + _TEXT_ROOM, card_width)
            _words_around(canvas, seat, box)
    return canvas.png()


def card_width_for(seats: int, cards: int) -> int:
    """Cards are larger where neither the picture's height nor the room for words suffers."""
    return _LARGE_CARD if seats <= (4 if cards <= 2 else 2) else SMALL_CARD


def _ground(seat: SeatPicture) -> Colour:
    return FELT if seat.folded else LIT_FELT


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
        deck, code = (card.family, card.code) if card else (family, pieces.BACK)
        canvas.place(pieces.card(deck, code, width, _ground(seat), seat.folded), left + index * step, top)


def _words_beside(canvas: Canvas, seat: SeatPicture, box: Box) -> None:
    caption = wrap(seat.caption, box.width, SMALL_TEXT, most=2)
    gain = [fit(seat.gain, box.width, SMALL_TEXT + 6, SMALL_TEXT)] if seat.gain else []
    below = [(line, _caption_ink(seat)) for line in caption] + [(line, _gain_ink(seat)) for line in gain]
    top = box.middle - (_TEXT_ROOM + sum(line.height for line, _ in below)) // 2
    _name(canvas, seat, Box(box.left, top, box.width, _TEXT_ROOM), LARGE_TEXT)
    canvas.paragraph(below, box.left, box.middle + _TEXT_ROOM // 2, _ground(seat))


def _words_around(canvas: Canvas, seat: SeatPicture, box: Box) -> None:
    room = box.width - 2 * _PADDING
    header = Box(box.left + _PADDING, box.top + 2, room, _TEXT_ROOM)
    gain = fit(seat.gain, room * 2 // 3, SMALL_TEXT)
    if gain.text:
        canvas.write(gain, header.right - gain.width, header.middle, _gain_ink(seat), _ground(seat))
        header = Box(header.left, header.top, room - gain.width - _PADDING, header.height)
    _name(canvas, seat, header, SMALL_TEXT, centred=not gain.text)
    caption = fit(seat.caption, room, SMALL_TEXT)
    middle = box.bottom - _TEXT_ROOM // 2
    if caption.text:
        canvas.write(caption, box.centre - caption.width // 2, middle, _caption_ink(seat), _ground(seat))


def _name(canvas: Canvas, seat: SeatPicture, box: Box, size: int, centred: bool = False) -> None:
    crown_room = size + 8 if seat.winner else 0
    name = fit(drawable_name(seat.name, seat.username), box.width - crown_room, size, SMALL_TEXT)
    left = box.centre - (crown_room + name.width) // 2 if centred else box.left
    if seat.winner:
        canvas.place(pieces.crown(size, _ground(seat)), left, box.middle - size // 2 - 1)
    canvas.write(name, left + crown_room, box.middle, MINT if seat.folded else WHITE, _ground(seat))


def _caption_ink(seat: SeatPicture) -> Colour:
    return YELLOW if seat.winner else MINT


def _gain_ink(seat: SeatPicture) -> Colour:
    return YELLOW if seat.winner else MINT if seat.folded else WHITE
