"""How a half-length figure becomes a double-headed card."""

from card_images.art import svg
from card_images.art.brushes import brush, line, marked, shape, spline
from card_images.art.colours import BLACK, SKIN, WHITE, YELLOW
from card_images.art.french.cloth import braid, dot, gem
from card_images.art.french.frame import CENTRE, WINDOW, both_ways, card
from card_images.art.french.suits import Suit

# The sash hides the join. It dips on the right, to leave room for the hand.
_SASH = "8,292 100,284 200,310 300,336 392,328"


def court(rank: str, suit: Suit, *figure: str) -> str:
    half = svg.clip(spline(_SASH) + "V0H8Z", *figure)
    sash = brush(_SASH, (26,), YELLOW, BLACK, 2.5) + braid(_SASH, 14, suit.ink, dot(WHITE, 3), 26)
    seal = svg.group(
        svg.circle(0, 0, 23, YELLOW, BLACK, 2.5),
        svg.around(gem(0, -23, 4.6, WHITE), 14),
        gem(0, 0, 14, suit.ink),
        svg.around(svg.ellipse(0, -7, 1.8, 4, YELLOW), 8),
    )
    return card(rank, suit, svg.clip(WINDOW, both_ways(half), sash, svg.place(seal, *CENTRE)))


def head(*parts: str, facing_right: bool = False, tilt: float = 0) -> str:
    """Move parts drawn about the face's origin onto the shoulders."""
    return svg.place(svg.group(*parts), 203 if facing_right else 197, 134, tilt, 1.08, facing_right)


def holding(thing: str, sleeve: str, cuff: str = WHITE) -> str:
    """A raised forearm whose hand closes round `thing`."""
    fingers = (
        svg.path(svg.box(left, top, 27, 9.5, 4.7), SKIN, BLACK, 2)
        for left, top in ((-12, 10), (-15, 1.5), (-17, -7), (-16, -15.5))
    )
    arm = svg.group(
        marked("12,36! 42,12! 70,50 84,110! 22,110! 24,70", sleeve, line("36,44 48,70 50,96", width=2)),
        shape("4,-17 18,-14 27,2 36,18! 17,33! 4,20", SKIN, BLACK, 2.4),
        braid("10,39 28,29 44,12", 15, cuff, dot(BLACK, 2), 4),
    )
    knuckles = shape("6,-14! 17,-10 22,6 14,18 6,18!", SKIN)
    thumb_edge = "20,-11 10,-22 -4,-24 -8,-19 -2,-15 8,-12"
    thumb = shape(thumb_edge, SKIN) + line(thumb_edge, width=2.2)
    return svg.place(svg.group(thing, arm, *fingers, knuckles, thumb), 322, 244)
