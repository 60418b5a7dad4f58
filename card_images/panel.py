"""A player's cards at their smallest, for the panel that shares a screen with the table's buttons."""

from collections.abc import Collection, Mapping, Sequence

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.fan import arrange, draw_fan, widest
from card_images.hand import OtherHand
from card_images.palette import DARK_FELT, FELT, LIGHT_FELT, MINT, WHITE, YELLOW
from card_images.text import drawable_name, fit, wrap, wrap_to_fit

# Discord shows a narrow picture pixel for pixel on a laptop, so its height here is its height there.
_WIDTH, _HEIGHT = 520, 116
CARD_WIDTH = 68
_SPARE_WIDTH = 58
_OTHER_WIDTH = 48
_MARGIN = 6
_TEXT_MARGIN = 12
_TITLE_SIZES = (30, 27, 24, 21)
_NOTE_TEXT = 20
_NOTE_LINES = 3


def panel_png(
    cards: Sequence[Card],
    title: str,
    why: str = "",
    strength: str = "",
    *,
    tags: Mapping[Card, str] | None = None,
    counting: Collection[Card] | None = None,
    other: OtherHand | None = None,
    language: str = "",
) -> bytes:
    """The cards, and beside them the three texts or `other`. `why` is left out if there is no room for it."""
    canvas = Canvas(_WIDTH, _HEIGHT, LIGHT_FELT)
    fan = arrange(
        cards, CARD_WIDTH, counting, tags, spare_width=_SPARE_WIDTH, keep_order=True, language=language
    )
    left, height = _TEXT_MARGIN, bitmaps.card_height(CARD_WIDTH)
    own = Box(left, (_HEIGHT - height) // 2 - 1, min(widest(fan), _WIDTH * 4 // 7), height)
    draw_fan(canvas, fan, own, LIGHT_FELT)
    left = own.right + _TEXT_MARGIN
    rest = Box(left, 0, _WIDTH - left - _MARGIN, _HEIGHT)
    if other:
        _draw_other_hand(canvas, other, rest, language)
    else:
        _write(canvas, title, why, strength, rest)
    return canvas.png()


def _write(canvas: Canvas, title: str, why: str, strength: str, box: Box) -> None:
    heading = wrap_to_fit(title, box.width, _TITLE_SIZES, max_lines=1)
    how_strong = wrap(strength, box.width, _NOTE_TEXT, _NOTE_LINES)
    reason = wrap(why, box.width, _NOTE_TEXT, _NOTE_LINES)
    if len(reason) + len(how_strong) > _NOTE_LINES:
        reason = []
    colours = ((heading, YELLOW), (reason, WHITE), (how_strong, MINT))
    lines = [(line, colour) for part, colour in colours for line in part]
    canvas.paragraph(lines, box.left, box.middle, LIGHT_FELT)


def _draw_other_hand(canvas: Canvas, other: OtherHand, box: Box, language: str) -> None:
    canvas.panel(Box(box.left, 3, box.width, box.height - 6), FELT, LIGHT_FELT, radius=10, edge=DARK_FELT)
    name = fit(drawable_name(other.name, other.username), box.width - 2 * _TEXT_MARGIN, _NOTE_TEXT)
    canvas.write(name, box.centre - name.width // 2, 18, WHITE, FELT)
    draw_fan(canvas, arrange(other.cards, _OTHER_WIDTH, language=language), box.inset(_MARGIN + 1), FELT)
