"""The kings: bearded, with crowns and ermine robes."""

from card_images.art import svg
from card_images.art.brushes import line, marked, shape
from card_images.art.colours import BLACK, BLUE, BROWN, DEEP_RED, GREEN, OCHRE, RED, SKY, WHITE, YELLOW
from card_images.art.french import faces, hair, regalia
from card_images.art.french.cloth import (
    ERMINE_TAIL,
    braid,
    brocade,
    brooch,
    chevron,
    dot,
    ermine,
    floret,
    gem,
    lozenge,
    pair,
    pearls,
    trellis,
)
from card_images.art.french.court import court, head, holding
from card_images.art.french.suits import Suit

_MANTLE = "200,176 128,196 68,218 38,256 26,360! 376,360! 364,256 334,214 274,194"
_TUNIC = "146,190! 254,190! 246,350! 154,350!"


def cards() -> dict[str, str]:
    return {"KS": _spades(), "KH": _hearts(), "KD": _diamonds(), "KC": _clubs()}


def _spades() -> str:
    """An old king with a long white beard, a spiked crown and a sword."""
    spikes = "-42,-40! -56,-86! -32,-64! -27,-92! -10,-66! 2,-97! 14,-66! 31,-92! 36,-64! 60,-86! 46,-40!"
    beard = hair.beard(
        "43,30 34,66 14,96 -8,124! -28,92 -40,56",
        WHITE,
        "-30,44 -26,72 -14,104",
        "-18,48 -15,76 -9,112",
        "-6,52 -3,76 -5,100",
        "8,46 10,68 0,102",
        "22,44 20,66 10,90",
        "34,26 32,50 24,72",
    )
    lapel = ermine("160,180! 116,194 98,222 122,270 140,340! 172,340! 164,260")
    return court(
        "K",
        Suit.SPADES,
        marked(_MANTLE, BLUE, brocade(floret(SKY))),
        marked(_TUNIC, BLACK, trellis(YELLOW)),
        pair(
            braid("108,204 92,232 110,284 124,340", 20, YELLOW, Suit.SPADES.pip(0, 0, 14, turn=180), 7), lapel
        ),
        head(
            hair.far_lock(WHITE),
            hair.pageboy(WHITE),
            faces.man(stern=True),
            beard,
            marked(spikes, YELLOW, *(Suit.SPADES.pip(x, -60, 15) for x in (-40, -22, 2, 26, 44))),
            pearls("-56,-86 -27,-92 2,-97 31,-92 60,-86", 5),
            _circlet(BLUE, dot(WHITE)),
        ),
        holding(regalia.sword(), BLACK, YELLOW),
    )


def _hearts() -> str:
    """A fair king with a curled beard, an arched crown and a cape of ermine."""
    cap = marked("-40,-40! -52,-66 -34,-84 2,-82 38,-84 56,-66 44,-40!", RED)
    arches = ("-40,-44 -52,-68 -32,-85 2,-80", "44,-44 56,-68 36,-85 2,-80", "2,-44 2,-84")
    crown = svg.group(cap, *(braid(arch, 11, YELLOW, dot(RED, 2.2), 5) for arch in arches))
    return court(
        "K",
        Suit.HEARTS,
        marked(_MANTLE, RED, brocade(floret(YELLOW))),
        marked(_TUNIC, BLUE, trellis(YELLOW)),
        ermine("200,176 128,194 72,214 56,234! 110,254 200,264 290,254 344,232! 328,211 274,192"),
        braid("112,200 140,244 200,264 260,244 288,200", 17, YELLOW, Suit.HEARTS.pip(0, 0, 12, turn=-90), 12),
        head(
            hair.far_lock(OCHRE),
            hair.pageboy(OCHRE),
            faces.man(),
            hair.curls("-36,50 -26,72 -6,80 18,70 34,46", 8, OCHRE, 12),
            hair.beard(
                "40,28 26,56 -6,68 -34,50", OCHRE, "-24,44 -20,58", "-8,50 -7,62", "10,46 8,60", "26,40 22,52"
            ),
            crown,
            brooch(2, -91, RED, 0.8),
            _circlet(YELLOW, gem(0, 0, 4.2, BLUE)),
            facing_right=True,
        ),
        holding(regalia.sceptre(Suit.HEARTS), BLUE, YELLOW),
    )


def _diamonds() -> str:
    """A king in profile, with a jutting beard, a jewelled crown and an axe."""
    points = "-38,-40! -52,-88! -34,-68 -20,-72! 2,-98! 24,-72! 38,-68 56,-88! 44,-40!"
    combing = ("18,24 4,56 -26,84", "4,38 -12,60 -36,84", "-16,48 -28,62 -40,80", "26,34 14,62 -10,80")
    beard = marked(
        "14,-6! 9,18 -8,32 -24,44 -34,45! -42,66 -48,94! -10,86 22,64 34,30 32,-6!",
        BROWN,
        *(line(strand, width=1.6) for strand in combing),
        width=2.5,
    )
    return court(
        "K",
        Suit.DIAMONDS,
        marked(_MANTLE, YELLOW, brocade(lozenge(RED, 10), 27)),
        marked(_TUNIC, DEEP_RED, brocade(floret(YELLOW), 24)),
        pair(
            braid("140,188 138,250 158,340", 32, RED, floret(WHITE), 7),
            ermine("170,176! 120,190 72,212 60,234! 100,240 140,232 176,206!"),
        ),
        braid("160,190 200,214 246,186", 22, YELLOW, dot(RED), 7),
        braid("146,240 200,262 254,240", 12, YELLOW, dot(BLACK, 2.4), 10),
        pair(brooch(142, 238, BLUE, 1.15)),
        head(
            faces.profile(BROWN),
            beard,
            shape("-36,25! -24,25 -12,33 3,32! -10,42 -26,34 -40,32!", BROWN, BLACK, 2),
            hair.lock("24,-36 35,-8 35,20 46,48", (36, 38, 34, 34), BROWN),
            hair.curls("34,52 58,46", 2, BROWN, 13),
            marked(
                points, YELLOW, Suit.DIAMONDS.pip(2, -68, 32), gem(-34, -57, 5, BLUE), gem(38, -57, 5, BLUE)
            ),
            pearls("-52,-88 2,-98 56,-88", 3, 5),
            _circlet(RED, dot(WHITE)),
        ),
        holding(regalia.axe(), RED),
    )


def _clubs() -> str:
    """A tsar with a forked black beard, a fur-brimmed cap and an orb."""
    ribs = (line([(2, -94), (x * 0.8 + 2, -72), (x + 2, -44)], width=1.8) for x in (-32, -12, 12, 32))
    dome = marked("-42,-42! -34,-68 -14,-85 2,-92! 18,-85 38,-68 46,-42!", YELLOW, *ribs)
    beard = hair.beard(
        "43,32 36,70 16,106! -6,82! -28,106! -41,62",
        BLACK,
        "-32,46 -32,70 -28,94",
        "-20,50 -18,70 -22,88",
        "-6,52 -6,72",
        "8,48 8,70 13,92",
        "22,44 24,66 18,90",
        "34,28 34,54",
    )
    collar = "92,208 130,244 200,262 270,244 308,206"
    return court(
        "K",
        Suit.CLUBS,
        marked(_MANTLE, GREEN, brocade(Suit.CLUBS.pip(0, 0, 16))),
        braid("200,250 200,330", 60, RED, chevron(YELLOW), 6),
        marked(f"200,176 128,194 {collar} 274,192", RED, trellis(YELLOW)),
        braid(collar, 30, YELLOW, gem(0, 0, 8.5, GREEN) + dot(WHITE, 2.5), 9),
        pearls("80,219 122,258 200,278 278,258 320,217", 30),
        head(
            hair.far_lock(BLACK),
            hair.pageboy(BLACK),
            faces.man(GREEN, stern=True),
            beard,
            dome,
            pearls("-18,-64 2,-67 22,-64", 3, 5, RED),
            brooch(2, -93, RED, 0.65),
            marked("-46,-27! -51,-40 -46,-52! 2,-57 50,-52! 55,-40 50,-27! 2,-31", WHITE),
            *(
                svg.place(ERMINE_TAIL, x, y)
                for x, y in ((-36, -41), (-17, -44), (2, -45), (21, -44), (40, -41))
            ),
            facing_right=True,
        ),
        holding(regalia.orb_staff(), RED, YELLOW),
    )


def _circlet(fill: str, jewel: str) -> str:
    return braid("-43,-35 0,-39 47,-35", 15, fill, jewel, 7)
