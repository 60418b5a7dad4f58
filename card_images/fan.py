"""One hand's cards in a row, overlapping where they must, with labels on the tagged ones."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from bot.games.cards import Card
from card_images import bitmaps
from card_images.canvas import Box, Canvas
from card_images.palette import BLACK, SHADOW, WHITE, YELLOW, Colour
from card_images.text import fit

_GAP = 6
_GROUP_GAP = 14
# How much of a covered card's width stays in view. A face's corner index takes a quarter.
_VISIBLE_FACE = 0.36
_VISIBLE_BACK = 0.065


@dataclass(frozen=True, slots=True)
class FanCard:
    card: Card | None
    """None lies face down."""
    width: int
    dimmed: bool = False
    tag: str = ""
    language: str = ""


def arrange(
    cards: Sequence[Card | None],
    width: int,
    counting: Collection[Card] | None = None,
    tags: Mapping[Card, str] | None = None,
    *,
    spare_width: int | None = None,
    keep_order: bool = False,
    language: str = "",
) -> list[FanCard]:
    """The cards from left to right. Those that count come last, where no other card covers them.

    A card outside `counting` is `spare_width` wide and dimmed. Cards that share a tag, such as the three
    that build, form a group: they lie together, even with `keep_order`, and are not dimmed.
    """
    tags = tags or {}
    groups = {tag for tag, count in Counter(tags.values()).items() if tag and count > 1}

    def counts(card: Card | None) -> bool:
        return counting is None or card in counting

    def fan_card(card: Card | None) -> FanCard:
        tag = tags.get(card, "") if card else ""
        if counts(card):
            return FanCard(card, width, tag=tag, language=language)
        return FanCard(card, spare_width or width, dimmed=tag not in groups, tag=tag, language=language)

    fan = [fan_card(card) for card in cards]
    if groups or not keep_order:
        fan.sort(key=lambda each: (each.card is not None, counts(each.card), each.tag))
    return fan


def widest(fan: Sequence[FanCard]) -> int:
    """The fan's width when no face is covered."""
    return sum(_spread_offsets(fan)) + fan[-1].width if fan else 0


def narrowest(fan: Sequence[FanCard]) -> int:
    """The fan's width when only the left edge of each covered card shows."""
    return sum(_overlapped_offsets(fan)) + fan[-1].width if fan else 0


def draw_fan(canvas: Canvas, fan: Sequence[FanCard], box: Box, background: Colour, family: str = "") -> None:
    """Draw the cards centred in `box` and standing on its bottom edge. Backs need their deck's `family`."""
    if not fan:
        return
    slack = widest(fan) - narrowest(fan)
    # 0 if the cards have to overlap as much as they may, and 1 if there is room to show them all whole.
    spread = min((box.width - narrowest(fan)) / slack, 1) if slack else 1
    steps = [
        int(least + (most - least) * spread)
        for least, most in zip(_overlapped_offsets(fan), _spread_offsets(fan), strict=True)
    ]
    lefts = list(accumulate(steps, initial=box.centre - (sum(steps) + fan[-1].width) // 2))
    for each, left in zip(fan, lefts, strict=True):
        deck, code = (each.card.family, each.card.code) if each.card else (family, bitmaps.BACK)
        bitmap = bitmaps.card(
            bitmaps.folder(deck, code, each.language), code, each.width, background, each.dimmed
        )
        top = box.bottom - bitmaps.card_height(each.width)
        # Without a dark left edge, the rims of overlapping cards would run together.
        canvas.silhouette(bitmap, left - 2, top, SHADOW)
        canvas.place(bitmap, left, top)

    for tag, indices in groupby(range(len(fan)), key=lambda index: fan[index].tag):
        tagged = list(indices)
        first, last = tagged[0], tagged[-1]
        # The label stops where the next card starts to cover the tagged ones.
        right = min([lefts[last] + fan[last].width, *lefts[last + 1 :]])
        top = box.bottom - bitmaps.card_height(fan[last].width)
        cards = Box(lefts[first], top, right - lefts[first], box.bottom - top)
        # A group's label is dark, so that it draws less attention than the cards that count.
        _label(canvas, tag, cards, *((YELLOW, BLACK) if first == last else (BLACK, WHITE)))


def _spread_offsets(fan: Sequence[FanCard]) -> list[int]:
    """The distance from each card's left edge to the next one's, with no face covered."""

    def step(each: FanCard, following: FanCard) -> int:
        if each.card is None:
            return round(each.width * _VISIBLE_BACK)
        return each.width + (_GROUP_GAP if _ends_group(fan, each, following) else _GAP)

    return [step(*pair) for pair in pairwise(fan)]


def _overlapped_offsets(fan: Sequence[FanCard]) -> list[int]:
    """The same distances, with the cards overlapping as much as they may."""

    def step(each: FanCard, following: FanCard) -> int:
        if _ends_group(fan, each, following):
            return each.width + _GAP
        return round(each.width * (_VISIBLE_FACE if each.card else _VISIBLE_BACK))

    return [step(*pair) for pair in pairwise(fan)]


def _ends_group(fan: Sequence[FanCard], each: FanCard, following: FanCard) -> bool:
    return bool(each.tag) and each.tag != following.tag and sum(other.tag == each.tag for other in fan) > 1


def _label(canvas: Canvas, tag: str, cards: Box, fill: Colour, colour: Colour) -> None:
    """A band across the foot of the cards, with a star if they are too small for the text."""
    size = 26 if cards.height > 170 else 20 if cards.height > 110 else 17
    line = fit(tag, cards.width - 8, size, smallest=15)
    if line.is_cut:
        line = fit("★", cards.width, size)
    if line.text:
        band = Box(cards.left, cards.bottom - line.height - 3, cards.width, line.height + 4)
        canvas.panel(band, fill, SHADOW, radius=6)
        canvas.write(line, band.centre - line.width // 2, band.middle, colour, fill)
