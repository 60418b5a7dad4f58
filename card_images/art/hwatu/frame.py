"""What every hwatu face shares: the red rim, the month tab and the bright badge."""

from card_images.art import svg
from card_images.art.colours import BLACK, CREAM, RED, RIM, WHITE
from card_images.art.lettering import text

RIM_WIDTH = 19
CARD = svg.box(0, 0, svg.WIDTH, svg.HEIGHT, svg.CORNER_RADIUS)


def card(month: int, *art: str, ground: str = CREAM) -> str:
    """A whole face. The art shows from (19, 19) to (381, 601), except for the tab that ends at (76, 80)."""
    tab_right = 76 if month < 10 else 92
    window = _window(tab_right, tab_bottom=80)
    return svg.document(
        svg.path(CARD, RIM),
        svg.path(window, ground),
        svg.clip(window, *art),
        svg.path(window, stroke=BLACK),
        text(str(month), tab_right / 2 + 2, 42, 68, WHITE, tracking=-2),
    )


def bright_badge(x: float = 80, y: float = 538) -> str:
    """The circled 光, to be drawn last."""
    return svg.group(
        svg.circle(x, y, 50, WHITE, BLACK, 2.5),
        svg.circle(x, y, 44, RED),
        text("光", x, y - 1, 68, WHITE, WHITE, 2.4, serif=True),
    )


def _window(tab_right: int, tab_bottom: int) -> str:
    left, top, right, bottom = RIM_WIDTH, RIM_WIDTH, svg.WIDTH - RIM_WIDTH, svg.HEIGHT - RIM_WIDTH
    return (
        f"M{tab_right} {top + 6}q0 -6 6 -6H{right - 11}q11 0 11 11V{bottom - 11}q0 11 -11 11"
        f"H{left + 11}q-11 0 -11 -11V{tab_bottom + 6}q0 -6 6 -6H{tab_right - 14}q14 0 14 -14Z"
    )
