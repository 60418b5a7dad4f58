"""The jacks: beardless young men in hats, never crowns."""

from card_images.art import svg
from card_images.art.brushes import along, brush, line, marked, shape
from card_images.art.colours import BLACK, BLUE, BROWN, DEEP_RED, GREEN, OCHRE, RED, SKY, WHITE, YELLOW
from card_images.art.french import faces, hair, regalia
from card_images.art.french.cloth import (
    braid,
    brocade,
    brooch,
    chevron,
    dot,
    gem,
    lozenge,
    pair,
    pearls,
    puff,
    trellis,
)
from card_images.art.french.court import court, head, holding
from card_images.art.french.suits import Suit

_DOUBLET = "200,212 174,197! 140,206 84,224 54,266 42,360! 360,360! 348,264 318,222 260,204 228,195!"


def cards() -> dict[str, str]:
    return {"JS": _spades(), "JH": _hearts(), "JD": _diamonds(), "JC": _clubs()}


def _spades() -> str:
    """A guard in profile, in a plumed helmet and plate, with a halberd."""
    plate = marked(
        "-40,16! -32,-8 0,-18 32,-8 40,16! 0,22",
        SKY,
        braid("-44,12 0,18 44,12", 10, YELLOW, dot(BLACK, 1.8), 7),
    )
    pauldron = (svg.place(plate, x, y, -24) for x, y in ((82, 272), (88, 252), (100, 230)))
    helmet = svg.group(
        _plume("20,-66 46,-86 68,-68 72,-28", RED, 24),
        marked("-32,-48! -26,-78 2,-92 33,-78 43,-44!", BLUE, pearls("-24,-67 2,-84 32,-67", 7, 3, YELLOW)),
        marked(
            "-36,-26! -29,-58 2,-76 36,-58 46,-24!", SKY, brush("-22,-42 -17,-57 0,-67", (2, 8, 1), WHITE)
        ),
        braid("-36,-38 4,-34 45,-36", 11, YELLOW, dot(BLACK, 2), 8),
        shape("-57,-40! -36,-33 4,-29 44,-30 63,-30! 46,-19 4,-19 -36,-25", SKY, BLACK, 2.5),
    )
    return court(
        "J",
        Suit.SPADES,
        head(faces.neck(), facing_right=True),
        marked(_DOUBLET, BLUE, trellis(SKY)),
        braid("200,220 200,320", 44, BLACK, chevron(YELLOW), 8),
        pair(*pauldron),
        braid("150,206 200,230 250,206", 16, SKY, dot(BLACK, 2), 8),
        braid("166,196 200,212 234,196", 16, YELLOW, dot(BLACK, 2), 6),
        head(
            faces.profile(),
            hair.lock("24,-24 33,-2 32,20 39,42", (32,), BLACK),
            hair.curls("28,44 50,40", 2, BLACK, 12),
            helmet,
            facing_right=True,
        ),
        holding(regalia.halberd(), BLACK, YELLOW),
    )


def _hearts() -> str:
    """A page in profile, in a plumed beret and slashed sleeves, with a laurel."""
    pleats = (line([(x / 2, -40), (x, -74)], DEEP_RED, 2.5) for x in range(-60, 61, 20))
    beret = svg.group(
        _plume("-14,-56 14,-85 52,-81 72,-46", WHITE),
        marked("-36,-34! -60,-48 -50,-68 -6,-76 42,-64 60,-42 44,-26!", RED, *pleats),
        braid("-37,-35 4,-36 46,-26", 13, YELLOW, dot(RED, 2.8), 8),
        brooch(18, -40, BLUE, 0.85),
    )
    return court(
        "J",
        Suit.HEARTS,
        head(faces.neck()),
        marked(_DOUBLET, RED, trellis(YELLOW)),
        pair(puff(92, 250, BLUE, YELLOW, 24)),
        braid("200,220 200,310", 28, YELLOW, Suit.HEARTS.pip(0, 0, 15, turn=180), 5),
        _falling_collar(),
        head(
            faces.profile(),
            hair.lock("22,-30 34,-4 32,20 40,44", (36, 38, 36, 38), YELLOW),
            hair.curls("24,46 54,42", 3, YELLOW),
            beret,
        ),
        holding(regalia.laurel(), RED),
    )


def _diamonds() -> str:
    """A standard-bearer in a ruff and a broad hat."""
    hat = svg.group(
        marked("-34,-44! -32,-76 2,-86 36,-76 42,-40!", RED, line("-36,-56 2,-60 44,-52", YELLOW, 12)),
        _plume("-24,-54 12,-82 52,-82 74,-52", YELLOW),
        marked("-72,-44! -40,-52 4,-48 48,-38 72,-18! 40,-22 0,-32 -40,-32", BLACK),
        brooch(-24, -57, RED, 0.75),
    )
    fold = svg.ellipse(0, 0, 15, 6.5, WHITE, BLACK, 2) + line("-6,0 6,0", SKY, 2.5)
    ruff = (
        svg.place(fold, x, y, turn) for x, y, turn in along("148,190 168,206 200,213 232,206 252,190", 12)
    )
    stripes = (line([(200 + x * 0.8, 190), (200 + x, 360)], RED, 11) for x in range(-196, 197, 28))
    return court(
        "J",
        Suit.DIAMONDS,
        head(hair.nape(BROWN), faces.neck(), facing_right=True),
        marked(_DOUBLET, YELLOW, *stripes),
        pair(puff(90, 250, BLUE, WHITE, 24)),
        braid("132,208 190,262 270,330", 28, WHITE, lozenge(RED, 10), 8),
        *ruff,
        head(
            hair.curls("-40,-26 -44,0 -40,22", 4, BROWN, 10),
            faces.man(BROWN),
            hair.curls("52,-18 54,24", 3, BROWN) + hair.curls("36,-22 41,4 40,28", 4, BROWN),
            hat,
            facing_right=True,
        ),
        holding(regalia.lance(Suit.DIAMONDS), RED),
    )


def _clubs() -> str:
    """A huntsman in a peaked cap and a scalloped hood, with an arrow."""
    cap = svg.group(
        marked(
            "-40,-36! -22,-70 10,-88 38,-92! 40,-62 48,-30!", GREEN, line("30,-86 14,-66 10,-48", width=2)
        ),
        _plume("22,-42 46,-72 72,-96", RED, 20),
        marked("-64,-28! -20,-44 24,-56 50,-54! 52,-22! 0,-30", BLACK),
        line("-48,-31 -16,-39 24,-49 45,-48", YELLOW, 2.5),
        gem(24, -39, 5.5, YELLOW),
    )
    tab = marked("8,-15! -14,-14 -30,0! -14,14 8,15!", RED, width=2.4) + gem(-31, 0, 4.5, YELLOW)
    tabs = (
        svg.place(tab, x, y, turn + 180) for x, y, turn in along("116,214 150,234 200,242 250,234 284,214", 7)
    )
    return court(
        "J",
        Suit.CLUBS,
        head(hair.nape(OCHRE), faces.neck()),
        marked(_DOUBLET, BLACK, brocade(chevron(YELLOW), 24)),
        marked("110,220! 290,220! 280,350! 120,350!", GREEN, trellis(BLACK)),
        *tabs,
        marked("172,196! 140,202 108,212! 148,238 200,246 252,238 292,212! 260,200 230,194! 200,212", YELLOW),
        *(Suit.CLUBS.pip(x, y, 17) for x, y, _ in along("146,218 200,230 254,218", 5)),
        head(hair.far_lock(OCHRE), faces.man(GREEN), hair.pageboy(OCHRE), cap),
        holding(regalia.arrow(), GREEN, YELLOW),
    )


def _plume(quill: str, fill: str, width: float = 28) -> str:
    barbs = (
        svg.place(line("-7,-6 0,2! 7,-6", width=1.3), x, y, turn) for x, y, turn in along(quill, 12)[2:-2]
    )
    vane = brush(quill, (5, width * 0.85, width, width * 0.8, 0), fill, BLACK, 2.4)
    return svg.group(vane, *barbs, line(quill, width=1.6))


def _falling_collar() -> str:
    wing = pearls("142,210 156,230 178,244", 7, 5) + shape(
        "176,194! 142,208! 156,230 178,244! 200,212!", WHITE, BLACK, 2.4
    )
    return pair(wing) + gem(200, 213, 5, YELLOW)
