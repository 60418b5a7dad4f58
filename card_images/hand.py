"""A player's own cards, large, under the hand's name."""

from collections.abc import Collection, Mapping, Sequence

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.palette import BLACK, DARK_FELT, GREEN, LIGHT_FELT, YELLOW
from card_images.sizes import SMALL_TEXT, TITLE_TEXT
from card_images.text import Line, fit

CARD_WIDTH = 200
_DIMMED_WIDTH = 164
_GAP = 20
_MARGIN = 40
_TITLE_HEIGHT = 58
_TAG_HEIGHT = 50
_TAG_DROP = 16
"""Low enough that a tag covers only the rim of its card."""


def hand_png(
    cards: Sequence[Card],
    title: str = "",
    *,
    tags: Mapping[Card, str] | None = None,
    counting: Collection[Card] | None = None,
) -> bytes:
    """The cards on felt. `tags` label single cards; those outside `counting` are smaller and dimmed."""
    if not cards:
        raise ValueError("A picture of a hand needs at least one card.")
    width = max(len(cards), 3) * (CARD_WIDTH + _GAP) - _GAP + 2 * _MARGIN
    heading = fit(title, width - 2 * _MARGIN, TITLE_TEXT, SMALL_TEXT)
    bottom = _MARGIN + (_TITLE_HEIGHT if heading.text else 0) + bitmaps.card_height(CARD_WIDTH)
    canvas = _felt(width, bottom + _MARGIN + (_TAG_HEIGHT // 2 if tags else 0))
    canvas.heading(heading, 56, LIGHT_FELT)

    widths = [CARD_WIDTH if counting is None or card in counting else _DIMMED_WIDTH for card in cards]
    left = (width - sum(widths) - _GAP * (len(cards) - 1)) // 2
    for card, card_width in zip(cards, widths, strict=True):
        face = bitmaps.card(card.family, card.code, card_width, LIGHT_FELT, card_width != CARD_WIDTH)
        canvas.place(face, left, bottom - bitmaps.card_height(card_width))
        if tags and card in tags:
            label = fit(tags[card], card_width - 24, SMALL_TEXT, smallest=24)
            _tag(canvas, label, left + card_width // 2, bottom + _TAG_DROP)
        left += card_width + _GAP
    return canvas.png()


def warm_up() -> None:
    """Load what every hand needs: the font, the felt and the PNG writer. Cards load as they are dealt."""
    canvas = _felt(4 * _MARGIN, 4 * _MARGIN)
    canvas.heading(fit("0", _MARGIN, TITLE_TEXT), _MARGIN, LIGHT_FELT)
    canvas.png()


def _felt(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, DARK_FELT)
    canvas.panel(canvas.box.inset(10), LIGHT_FELT, DARK_FELT, radius=26, edge=GREEN)
    return canvas


def _tag(canvas: Canvas, label: Line, centre: int, middle: int) -> None:
    if not label.text:
        return
    width = max(label.width + 36, _TAG_HEIGHT)
    box = Box(centre - width // 2, middle - _TAG_HEIGHT // 2, width, _TAG_HEIGHT)
    canvas.panel(box, YELLOW, LIGHT_FELT, radius=_TAG_HEIGHT // 2, edge=BLACK)
    canvas.write(label, centre - label.width // 2, middle, BLACK, YELLOW)
