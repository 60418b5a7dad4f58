"""Six to ten, with the pips where a printed deck has them."""

from card_images.art.french.frame import card
from card_images.art.french.suits import Suit

_LEFT, _MIDDLE, _RIGHT = 147, 200, 253
_PIP_HEIGHT = 76
_THREE_ROWS = [(x, y) for x in (_LEFT, _RIGHT) for y in (90, 310, 530)]
_FOUR_ROWS = [(x, y) for x in (_LEFT, _RIGHT) for y in (74, 228, 392, 546)]
_LAYOUTS = (
    _THREE_ROWS,
    [*_THREE_ROWS, (_MIDDLE, 200)],
    [*_THREE_ROWS, (_MIDDLE, 200), (_MIDDLE, 420)],
    [*_FOUR_ROWS, (_MIDDLE, 307)],
    [*_FOUR_ROWS, (_MIDDLE, 151), (_MIDDLE, 469)],
)


def cards() -> dict[str, str]:
    return {f"{len(spots)}{suit.value}": _number(suit, spots) for suit in Suit for spots in _LAYOUTS}


def _number(suit: Suit, spots: list[tuple[int, int]]) -> str:
    pips = (suit.pip(x, y, _PIP_HEIGHT, turn=180 if y > 310 else 0) for x, y in spots)
    return card(str(len(spots)), suit, *pips)
