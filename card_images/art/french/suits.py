"""The four suit signs."""

from enum import Enum

from card_images.art import svg
from card_images.art.colours import BLACK, RED


class Suit(Enum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def ink(self) -> str:
        return RED if self in (Suit.HEARTS, Suit.DIAMONDS) else BLACK

    @property
    def outline(self) -> str:
        """The sign, about 100 tall, centred on the origin."""
        return _OUTLINES[self]

    def pip(self, x: float, y: float, height: float, fill: str | None = None, turn: float = 0) -> str:
        return svg.place(svg.path(self.outline, fill or self.ink), x, y, turn, height / 100)


_OUTLINES = {
    Suit.SPADES: (
        "M0 -52C11 -30 43 -13 43 12C43 26 34 34 23 34C14 34 7 29 3.5 22C4 35 9 44 18 50H-18"
        "C-9 44 -4 35 -3.5 22C-7 29 -14 34 -23 34C-34 34 -43 26 -43 12C-43 -13 -11 -30 0 -52Z"
    ),
    Suit.HEARTS: (
        "M0 49C-11 27 -46 4 -46 -22C-46 -38 -35 -47 -23 -47C-11 -47 -3 -39 0 -27"
        "C3 -39 11 -47 23 -47C35 -47 46 -38 46 -22C46 4 11 27 0 49Z"
    ),
    Suit.DIAMONDS: "M0 -53Q18 -24 42 0Q18 24 0 53Q-18 24 -42 0Q-18 -24 0 -53Z",
    Suit.CLUBS: (
        "M-3.5 16C-8 26 -16 32 -26 32A21.5 21.5 0 1 1 -16 -8.5Q-8 -4 -14 -11.5A22 22 0 1 1 14 -11.5"
        "Q8 -4 16 -8.5A21.5 21.5 0 1 1 26 32C16 32 8 26 3.5 16C4 33 9 44 18 50H-18C-9 44 -4 33 -3.5 16Z"
    ),
}
