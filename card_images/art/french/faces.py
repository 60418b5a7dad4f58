"""Faces and necks. Each looks left, with the origin between the eyes and the chin 58 below it."""

from card_images.art import svg
from card_images.art.brushes import brush, line, marked, shape
from card_images.art.colours import BLACK, BLUE, DEEP_RED, PINK, RED, SKIN, WHITE

_MAN = "-30,-44 -37,-20 -36,-4 -37,10 -33,32 -24,50 -9,58 9,54 29,39 38,14 39,-20 28,-46 0,-52"
_WOMAN = "-29,-44 -36,-20 -35,-4 -36,11 -30,32 -19,49 -8,55 8,50 27,34 37,10 38,-20 28,-46 0,-52"
_PROFILE = (
    "-24,-46 -32,-26 -35,-12 -34,-3 -40,8 -46,19 -43,23 -36,25! -38,32 -35,36! -36,40 -33,44 -33,53 "
    "-23,59 0,52 24,36 36,8 36,-24 20,-48"
)


def neck() -> str:
    return shape("-17,30! -17,66 -26,92! 40,92! 28,62 28,20!", SKIN, BLACK, 2.5)


def man(iris: str = BLUE, *, stern: bool = False) -> str:
    frown = 4 if stern else 0
    return svg.group(
        marked(_MAN, SKIN, _cheeks(), width=2.8),
        _eyes(iris, lashes=3.2),
        brush([(0, -14 + frown), (14, -18), (28, -13)], (4 + frown / 2, 4.5, 1)),
        brush([(-14, -13 + frown), (-24, -17), (-34, -14)], (3.5 + frown / 2, 4, 1)),
        line("-13,-11 -11.5,-2 -15,10 -19,19 -15,23 -9,24 -4,22 -1,22 -1,18", width=2.2),
        shape("-17,36! -8,42 3,35!", RED),
        brush("-21,34 -9,36.5 0,36 7,33", (1.2, 2.8, 2.4, 1.2)),
        line("-13,48 -8,47.5 -3,48", width=1.4),
    )


def woman(iris: str = BLUE) -> str:
    return svg.group(
        marked(_WOMAN, SKIN, _cheeks(), width=2.6),
        _eyes(iris, lashes=4.2),
        brush("1,-15 14,-19.5 28,-14", (2.4, 2.8, 0.6)),
        brush("-15,-14 -24,-18.5 -33,-15", (2, 2.6, 0.6)),
        brush("-13,-10 -11.5,0 -14,10 -16.5,18 -12,22 -6,21.5", (0.4, 1.8, 2.2, 1.8)),
        shape("-19,33! -12,29.5 -9,31! -5,29.5 5,32.5! -2,38.5 -8,40 -14,38.5", RED),
        brush("-20,32.5 -9,34.5 6,32", (1, 2, 1), DEEP_RED),
    )


def profile(iris: str = BLUE) -> str:
    return svg.group(
        marked(_PROFILE, SKIN, svg.ellipse(-6, 21, 11, 8, PINK), width=2.8),
        marked("-24,-5! -14,-6 -4,-1! -14,3 -23,3!", WHITE, _iris(-19, iris), width=1.4),
        brush("-27,-5 -15,-6.5 -2,-0.5", (2, 3.6, 1)),
        brush("-31,-14 -16,-17 1,-11", (4, 4.5, 1)),
        line("-37,21 -32,21 -31,16", width=1.8),
        shape("-37,31! -25,35! -35,41! -34,36!", RED),
        line("-35,36 -28,36 -22,33.5", width=2.2),
    )


def _cheeks() -> str:
    return svg.ellipse(17, 20, 10, 7.5, PINK) + svg.ellipse(-32, 19, 6, 7, PINK)


def _eyes(iris: str, lashes: float) -> str:
    return svg.group(
        marked("2,-1! 8,-6.5 16,-7 24,-2! 14,3", WHITE, _iris(11, iris), width=1.2),
        marked("-16,-1! -20,-6 -26,-6.5 -32,-2! -24,3", WHITE, _iris(-24.5, iris), width=1.2),
        brush("1.5,-1 8,-6.5 16,-7 27,-2", (1, lashes, lashes, 1)),
        brush("-15.5,-1 -20,-6 -26,-6.5 -34,-3", (1, lashes, lashes, 1)),
    )


def _iris(x: float, colour: str) -> str:
    return (
        svg.circle(x, -2.5, 5.4, colour) + svg.circle(x, -2.5, 3, BLACK) + svg.circle(x + 2, -3, 1.1, WHITE)
    )
