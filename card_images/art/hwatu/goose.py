"""August's wild goose."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, shape
from card_images.art.colours import BLACK, OCHRE, RED, WHITE

_BODY = (
    "-104,-6 -94,-14 -80,-12 -62,-4 -40,-4 -12,-10 24,-8 58,0 78,2! 70,16 44,30 6,36 -26,28 -48,14 -68,9 "
    "-88,6 -102,3"
)
_FEATHER = "0,0! -8,-14 -8,-34 0,-52! 8,-36 8,-14"


def goose(plumage: str, flight_feathers: str) -> str:
    """Flying to the left with raised wings, its body on the origin, about 220 units long."""
    wing = _wing(plumage, flight_feathers)
    return svg.group(
        svg.place(wing, -16, 0, -44, 0.8),
        line("44,24 66,28", BLACK, 5),
        shape("62,27! 86,23! 82,29! 86,36! 70,34", RED, BLACK, 2),
        shape("60,2! 92,-6 96,-2 91,1! 100,5 91,9! 94,14 60,20!", BLACK),
        shape("-100,-10! -112,-4 -122,0 -120,4 -100,3!", OCHRE, BLACK, 2),
        _body(plumage),
        svg.circle(-95, -6, 2.8, OCHRE),
        svg.circle(-95.5, -6, 1.6, BLACK),
        svg.place(wing, 0, 8),
    )


def _body(plumage: str) -> str:
    bars = [
        line([(x, y - 5), (x + 3, y), (x + 1, y + 5)], BLACK, 1.7)
        for x, y, _ in along("-34,8 -20,15 30,17", 7)
    ]
    return marked(
        _BODY,
        plumage,
        shape("-30,32! 10,26 44,18 56,-4! 90,0! 60,44!", WHITE, BLACK, 1.6),
        shape("-112,-20! -48,-20! -44,4 -50,20! -112,20!", BLACK),
        shape("-86,-7! -80,-2 -80,9! -93,8! -88,1", WHITE),
        *bars,
        width=2.6,
    )


def _wing(plumage: str, flight_feathers: str) -> str:
    """Feathers fan from the wing tip down to the body, and the coverts hide their roots."""
    feather = marked(_FEATHER, flight_feathers, shape("-12,-36! 0,-42! 12,-36! 0,-70!", BLACK), width=1.8)
    covert = shape("0,4! -6,-6 -5,-15 0,-20 5,-15 6,-6", plumage, BLACK, 1.7)
    roots = list(enumerate(along("8,-54 4,-34 4,-6", 7)))
    return svg.group(
        *(svg.place(feather, x, y, 38 + 9 * index, 1.36 - 0.085 * index) for index, (x, y, _) in roots),
        *(svg.place(covert, x - 2, y, 38 + 9 * index) for index, (x, y, _) in roots),
        shape("-22,0! -22,-26 -12,-48 14,-68! 10,-48 7,-26 8,0!", plumage),
        brush("-22,0 -22,-26 -12,-48 18,-72", (1.5, 4, 5, 2)),
        *(
            brush([(x, y), (x + 6, y - 1), (x + 12, y - 5)], (0, 2.6, 0))
            for x, y, _ in along("-12,-10 -12,-26 -6,-40", 3)
        ),
    )
