"""The queens: each with her own headdress, gown and flower."""

from card_images.art import svg
from card_images.art.brushes import line, marked, polar, shape
from card_images.art.colours import BLACK, BLUE, BROWN, DEEP_RED, GREEN, OCHRE, RED, SKIN, SKY, WHITE, YELLOW
from card_images.art.french import faces, hair, regalia
from card_images.art.french.cloth import (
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
    puff,
    strung,
    trellis,
)
from card_images.art.french.court import court, head, holding
from card_images.art.french.suits import Suit

_GOWN = "200,206 140,212 88,228 58,268 44,360! 358,360! 344,266 314,226 260,212"
_NECKLINE = "136,212 156,248 200,262 244,248 264,212"


def cards() -> dict[str, str]:
    return {"QS": _spades(), "QH": _hearts(), "QD": _diamonds(), "QC": _clubs()}


def _spades() -> str:
    """Dark-haired, in a standing lace collar, with a lily."""
    rays = (line([(200, 232), polar(110, angle, 200, 232)], SKY, 2.5) for angle in range(-84, 85, 7))
    rim = "128,222 110,182 122,146 200,130 278,146 290,182 272,222"
    tiara = (
        "-34,-48! -46,-80! -27,-66! -22,-82! -10,-64! 2,-72! 14,-64! 26,-82! 31,-66! 50,-80! 38,-48! 2,-54"
    )
    return court(
        "Q",
        Suit.SPADES,
        pearls(rim, 27, 7),
        marked(f"{rim} 200,250", WHITE, *rays, width=2),
        head(hair.nape(BLACK), hair.curls("-44,-28 -50,0 -42,28", 4, BLACK, 13)),
        marked(_GOWN, BLACK),
        pair(puff(96, 254, BLACK, SKY, 24)),
        _bodice(BLUE, brocade(floret(WHITE), 24)),
        _shoulders(YELLOW, dot(BLACK, 2.6)),
        Suit.SPADES.pip(200, 229, 26),
        pearls("178,200 200,214 224,200", 7),
        head(
            hair.curls("42,-32 54,0 44,30", 4, BLACK, 14),
            faces.woman(),
            hair.parting(BLACK),
            _earring(WHITE),
            marked(tiara, YELLOW),
            pearls("-46,-80 -22,-83 26,-83 50,-80", 4),
            Suit.SPADES.pip(2, -83, 30),
            braid("-36,-47 2,-54 40,-47", 11, BLUE, dot(WHITE, 2.6), 7),
        ),
        holding(regalia.lily(), BLUE),
    )


def _hearts() -> str:
    """Golden hair worn loose over an ermine-edged gown, with a rose."""
    crown = "-34,-48! -48,-84! -30,-70 -16,-74! 2,-92! 20,-74! 34,-70 52,-84! 38,-48! 2,-54"
    return court(
        "Q",
        Suit.HEARTS,
        head(hair.nape(OCHRE), facing_right=True),
        marked(_GOWN, RED, brocade(Suit.HEARTS.pip(0, 0, 12, YELLOW), 27)),
        _bodice(BLUE, trellis(YELLOW)),
        pair(ermine("140,208! 100,218 96,236 130,280 150,340! 178,340! 162,260")),
        _shoulders(YELLOW, dot(RED, 3)),
        Suit.HEARTS.pip(200, 232, 22),
        pearls("176,202 200,222 224,202", 10, 3.4, YELLOW),
        head(
            hair.lock("-32,-42 -47,-6 -45,26 -57,56 -52,86 -62,112", (18, 24, 28, 28, 22, 0), YELLOW),
            faces.woman(),
            hair.lock("32,-42 50,-6 47,26 61,56 55,88 68,118", (22, 30, 32, 34, 26, 0), YELLOW),
            hair.parting(YELLOW),
            marked(crown, RED, Suit.HEARTS.pip(2, -70, 17, WHITE)),
            pearls("-48,-84 2,-94 52,-84", 3, 6, YELLOW),
            braid("-37,-47 2,-54 41,-47", 12, YELLOW, gem(0, 0, 3.4, WHITE), 7),
            facing_right=True,
        ),
        holding(regalia.rose(), BLUE),
    )


def _diamonds() -> str:
    """Auburn curls, a gold coronet and a long veil, with a tulip."""
    folds = ("-46,-20 -62,40 -72,96", "52,-20 66,40 80,96")
    veil = marked(
        "0,-62 -44,-48 -64,0 -74,52 -92,100! 100,100! 80,50 70,0 48,-48",
        WHITE,
        *(line(fold, SKY, 4) for fold in folds),
    )
    ray = svg.place(svg.path(Suit.DIAMONDS.outline, RED, BLACK, 7), 0, -79, scale=0.3) + gem(
        0, -96, 3.6, YELLOW
    )
    return court(
        "Q",
        Suit.DIAMONDS,
        head(veil, hair.nape(BROWN)),
        marked(_GOWN, DEEP_RED),
        pair(puff(96, 254, RED, WHITE, 24)),
        _bodice(YELLOW, brocade(lozenge(RED), 24)),
        _shoulders(DEEP_RED, dot(WHITE, 3.2)),
        pearls("178,200 200,210 224,200", 7) + pearls("170,208 200,230 230,208", 10),
        brooch(200, 238, RED, 0.8),
        head(
            hair.curls("-42,-14 -46,24 -42,66", 6, BROWN, 11),
            faces.woman(GREEN),
            hair.curls("44,-14 48,26 48,72", 6, BROWN, 13),
            hair.parting(BROWN),
            *(svg.place(ray, 2, 0, turn) for turn in (-36, 36, -18, 18, 0)),
            braid("-40,-44 -20,-56 2,-60 24,-56 44,-44", 16, YELLOW, gem(0, 0, 3.8, BLUE), 7),
        ),
        holding(regalia.tulip(), YELLOW),
    )


def _clubs() -> str:
    """A tsarina in a pearled kokoshnik and a sarafan, with a plait and a peacock fan."""
    crest = "-50,6! -68,-26 -58,-62 -26,-84 2,-101! 30,-84 62,-62 72,-26 54,6!"
    trefoils = (svg.place(Suit.CLUBS.pip(0, -52, 17, YELLOW), 2, -18, turn) for turn in range(-78, 79, 26))
    return court(
        "Q",
        Suit.CLUBS,
        head(
            marked(crest, GREEN, shape(crest, svg.NONE, YELLOW, 13), *trefoils),
            hair.nape(BROWN),
            facing_right=True,
        ),
        marked(_GOWN, WHITE, brocade(floret(GREEN), 27)),
        marked("128,214! 272,214! 284,350! 116,350!", GREEN, trellis(BLACK)),
        braid("92,226 104,262 100,300", 18, RED, dot(WHITE), 5),
        braid("200,256 200,320", 24, YELLOW, chevron(RED), 6),
        _shoulders(YELLOW, dot(GREEN, 3.2)),
        pearls("178,200 200,212 224,200", 7, fill=RED) + pearls("168,210 200,234 232,210", 10, 4.6, RED),
        head(
            hair.plait("62,136 60,80 44,20", 10, OCHRE),
            faces.woman(BROWN),
            hair.parting(OCHRE),
            braid("-43,-20 -28,-44 0,-52 30,-44 47,-20", 12, RED, dot(YELLOW, 2.6), 10),
            strung("-38,-19 -24,-37 0,-43 26,-37 41,-18", gem(0, 0, 3.5, WHITE), 14),
            pearls("-46,-10 -47,40", 7, 3.8) + pearls("50,-10 52,40", 7, 3.8),
            facing_right=True,
        ),
        holding(regalia.fan(), GREEN, YELLOW),
    )


def _bodice(fill: str, pattern: str) -> str:
    return marked("136,220! 264,220! 240,350! 160,350!", fill, pattern)


def _shoulders(trim: str, motif: str) -> str:
    """The bare neck, and the braid that edges the gown."""
    skin = "180,160! 179,194 166,206 136,212! 156,248 200,262 244,248 264,212! 234,206 222,194 222,160!"
    return shape(skin, SKIN, BLACK, 2.5) + braid(_NECKLINE, 14, trim, motif, 14)


def _earring(stone: str) -> str:
    return gem(38, 22, 3, YELLOW) + shape("38,25! 43,36 38,41 33,36", stone, BLACK, 1.7)
