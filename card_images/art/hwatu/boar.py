"""July's boar."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, shape
from card_images.art.colours import BLACK, BROWN, OCHRE, PINK, RED, WHITE, YELLOW

_BODY = (
    "-166,2! -136,-14 -104,-48 -66,-80 -16,-96 44,-88 100,-70 134,-42 144,-4 142,24 148,42! 166,48! 171,72 "
    "177,98! 167,92! 163,101! 154,86 148,70! 114,60 88,38! 50,56 6,58! -10,78 -32,90! -66,94 -86,104 "
    "-108,108! -101,100! -112,96! -92,82 -72,75 -52,68! -50,54! -86,56 -122,46 -150,42! -158,34!"
)
_BACK = "-100,-50 -66,-78 -16,-94 44,-86 100,-68 128,-46"


def boar() -> str:
    """Running to the left, centred on the origin and about 350 units long."""
    return svg.group(
        _far_legs(),
        brush("134,-36 156,-44 164,-62", (8, 5, 4)),
        brush("163,-56 167,-74 160,-94", (3, 14, 0)),
        marked("-100,-48! -108,-74 -100,-98! -80,-80 -74,-60!", BROWN),
        _mane(),
        marked(_BODY, OCHRE, _coat(), _bristles(), _hooves(), width=3.4),
        _face(),
    )


def _far_legs() -> str:
    fore = "-4,40! 38,44! 38,74 28,94! 6,106 -18,118! -13,109! -25,108! -10,92 8,80!"
    hind = "62,30! 110,30! 112,66 124,82! 119,102 110,124! 107,114! 96,120! 98,104 101,90! 76,70"
    return svg.group(
        marked(fore, BROWN, shape("-8,86! 6,112! -24,126! -38,98!", BLACK)),
        marked(hind, BROWN, shape("92,98! 128,108! 122,130! 90,126!", BLACK)),
    )


def _mane() -> str:
    """Bristles swept back by the run, tallest over the shoulders."""
    tuft = shape("-14,12! -6,-10 20,-24! 12,-8 14,12!", BLACK)
    return svg.group(
        *(
            svg.place(tuft, x, y, heading - 90, 1.15 - abs(index - 5) * 0.06)
            for index, (x, y, heading) in enumerate(along(_BACK, 17))
        )
    )


def _coat() -> str:
    return svg.group(
        shape(
            "-170,22! -120,8 -84,10 -56,-4! -40,12! -34,0! -12,14! -6,2! 16,16! 22,4! 44,16! 50,4! 80,12! "
            "104,0 126,12 160,30! 200,40! 200,120! -170,120!",
            YELLOW,
        ),
        shape(
            "-150,-10! -104,-36 -60,-56! -34,-48! -40,-62! -4,-52! -12,-66! 26,-52! 20,-64! 56,-46! 52,-58! "
            "86,-38! 82,-50! 114,-26! 112,-38! 150,-6! 150,-110! -150,-110!",
            BROWN,
        ),
        line("-52,-30 -40,-14! -47,-13! -36,6! -45,4! -40,26! -48,22! -50,54", BLACK, 2.8),
        brush("6,58 13,32 8,4", (3.4, 3.4, 0)),
        brush("88,38 77,10 84,-18", (3.4, 4, 0)),
    )


def _bristles() -> str:
    bristle = svg.group(brush("0,0 9,1 19,6", (0, 2.8, 0)), brush("-2,6 6,8 14,12", (0, 2.6, 0)))
    rows = (
        ("-30,-36 40,-36 108,-16", 6),
        ("-24,-12 20,-14 54,-10", 4),
        ("20,26 54,22", 2),
        ("102,10 116,32", 2),
    )
    return svg.group(*(svg.place(bristle, x, y) for row, count in rows for x, y, _ in along(row, count)))


def _hooves() -> str:
    return svg.group(
        shape("-92,78! -80,104! -100,116! -114,92!", BLACK), shape("150,80! 178,72! 184,98! 158,104!", BLACK)
    )


def _face() -> str:
    return svg.group(
        marked(
            "-80,-44! -72,-74 -44,-96! -42,-66 -56,-42!",
            OCHRE,
            shape("-70,-46! -64,-68 -50,-82! -52,-62", RED),
        ),
        svg.place(
            svg.group(svg.ellipse(0, 0, 8, 19, PINK, BLACK), svg.ellipse(-1, -3, 2.6, 6, BLACK)),
            -162,
            18,
            -14,
        ),
        brush("-154,35 -126,30 -102,20", (3, 4, 1)),
        shape("-110,26! -124,12 -125,-14! -138,9 -130,32!", WHITE, BLACK, 2.4),
        shape("-108,-14! -99,-25 -84,-26! -91,-13", WHITE, BLACK, 2.4),
        svg.circle(-98, -19, 4.6, BLACK),
        brush("-114,-17 -100,-28 -78,-32", (0, 5, 0)),
    )
