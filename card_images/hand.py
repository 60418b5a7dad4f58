"""A hand at full size, as for a DM. The pictures are wide and short, to suit a phone's screen."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.fan import FanCard, arrange, draw_fan, widest
from card_images.palette import DARK_FELT, FELT, GREEN, LIGHT_FELT, WHITE, YELLOW
from card_images.sizes import GAP, LARGE_TEXT, SMALL_TEXT, WIDTH
from card_images.text import drawable_name, fit, wrap_to_fit

CARD_WIDTH = 150
_SPARE_WIDTH = 124
_CARD_HEIGHT = bitmaps.card_height(CARD_WIDTH)
_MARGIN = 26
_TITLE_HEIGHT = 46
_MAX_CARDS_BESIDE_TITLE = 3
_ONE_LINE_TITLE_SIZES = (60, 52, 45)
_WRAPPED_TITLE_SIZES = (45, 39, 33, 30)

_SQUARE = 360
_SQUARE_MARGIN = 30
"""Discord crops two attachments to fit side by side, so the cards keep clear of the edges."""


@dataclass(frozen=True, slots=True)
class OtherHand:
    """Another player's cards that the viewer has earned the right to see."""

    name: str
    username: str
    cards: Sequence[Card]
    caption: str = ""


def hand_png(
    cards: Sequence[Card],
    title: str = "",
    *,
    tags: Mapping[Card, str] | None = None,
    counting: Collection[Card] | None = None,
    other: OtherHand | None = None,
    language: str = "",
) -> bytes:
    """The cards on felt. `tags` label cards, and those outside `counting` are smaller."""
    if not cards:
        raise ValueError("A picture of a hand needs at least one card.")
    # Overlapping cards are sorted, so that the ones that count are on top.
    fan = arrange(
        cards, CARD_WIDTH, counting, tags, spare_width=_SPARE_WIDTH, keep_order=not other, language=language
    )
    if other:
        return _beside_other_hand(fan, title, other, language).png()
    if len(cards) > _MAX_CARDS_BESIDE_TITLE:
        return _under_title(fan, title).png()
    return _beside_title(fan, title).png()


def squeeze_rest_png(cards: Sequence[Card], language: str = "") -> bytes:
    """All but the last card, on a square. Nothing in the picture depends on which card is last."""
    return _square(cards, cards[:-1], language)


def squeeze_last_png(cards: Sequence[Card], language: str = "") -> bytes:
    """The last card alone, to be sent as a spoiler beside `squeeze_rest_png` of the same cards."""
    return _square(cards, cards[-1:], language)


def warm_up() -> None:
    """Load what every hand needs: the font, the felt and the PNG writer. Cards load as they are dealt."""
    _under_title([], "0").png()


def _beside_title(fan: Sequence[FanCard], title: str) -> Canvas:
    canvas = _felt(_CARD_HEIGHT + 2 * _MARGIN)
    inside = canvas.box.inset(_MARGIN)
    max_width = inside.width - widest(fan) - _MARGIN
    lines = wrap_to_fit(title, max_width, _ONE_LINE_TITLE_SIZES, max_lines=1)
    if any(line.is_cut for line in lines):
        lines = wrap_to_fit(title, max_width, _WRAPPED_TITLE_SIZES, max_lines=3)
    title_width = max((line.width + _MARGIN for line in lines), default=0)
    left = inside.centre - (widest(fan) + title_width) // 2
    cards = Box(left, inside.top, widest(fan), inside.height - 2)
    draw_fan(canvas, fan, cards, LIGHT_FELT)
    canvas.paragraph([(line, YELLOW) for line in lines], cards.right + _MARGIN, inside.middle, LIGHT_FELT)
    return canvas


def _under_title(fan: Sequence[FanCard], title: str) -> Canvas:
    heading = fit(title, WIDTH - 2 * _MARGIN, LARGE_TEXT, SMALL_TEXT)
    canvas = _felt(_CARD_HEIGHT + 2 * _MARGIN + (_TITLE_HEIGHT if heading.text else 0))
    canvas.heading(heading, 42, LIGHT_FELT)
    draw_fan(canvas, fan, canvas.box.inset(_MARGIN), LIGHT_FELT)
    return canvas


def _beside_other_hand(fan: Sequence[FanCard], title: str, other: OtherHand, language: str) -> Canvas:
    canvas = Canvas(WIDTH, _CARD_HEIGHT + 2 * _MARGIN + _TITLE_HEIGHT, DARK_FELT)
    own = Box(GAP, GAP, 400, canvas.box.height - 2 * GAP)
    canvas.panel(own, LIGHT_FELT, DARK_FELT, edge=GREEN)
    heading = fit(title, own.width - 32, LARGE_TEXT, SMALL_TEXT)
    canvas.write(heading, own.centre - heading.width // 2, 42, YELLOW, LIGHT_FELT)
    draw_fan(canvas, fan, own.inset(16), LIGHT_FELT)

    theirs = Box(own.right + GAP, GAP, WIDTH - own.right - 2 * GAP, own.height)
    canvas.panel(theirs, FELT, DARK_FELT)
    name = drawable_name(other.name, other.username)
    for text, middle, colour in ((name, 42, WHITE), (other.caption, 82, YELLOW)):
        line = fit(text, theirs.width - 32, SMALL_TEXT, smallest=24)
        canvas.write(line, theirs.centre - line.width // 2, middle, colour, FELT)
    draw_fan(canvas, arrange(other.cards, _SPARE_WIDTH, language=language), theirs.inset(16), FELT)
    return canvas


def _square(hand: Sequence[Card], shown: Sequence[Card], language: str) -> bytes:
    if len(hand) < 2:
        raise ValueError("Squeezing needs at least one card besides the last.")
    canvas = Canvas(_SQUARE, _SQUARE, LIGHT_FELT)
    width = 190 if len(hand) <= 3 else 144
    height = bitmaps.card_height(width)
    box = Box(_SQUARE_MARGIN, (_SQUARE - height) // 2 - 2, _SQUARE - 2 * _SQUARE_MARGIN, height)
    draw_fan(canvas, arrange(shown, width, language=language), box, LIGHT_FELT)
    return canvas.png()


def _felt(height: int) -> Canvas:
    canvas = Canvas(WIDTH, height, DARK_FELT)
    canvas.panel(canvas.box.inset(6), LIGHT_FELT, DARK_FELT, radius=22, edge=GREEN)
    return canvas
