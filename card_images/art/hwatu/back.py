"""The back: red like a real hwatu card's, with a lattice of rings and a gold blossom."""

from card_images.art import svg
from card_images.art.brushes import line, shape
from card_images.art.colours import DEEP_RED, RIM, YELLOW
from card_images.art.hwatu.frame import CARD, RIM_WIDTH

_RING_SPACING = 60


def cards() -> dict[str, str]:
    panel = svg.box(RIM_WIDTH, RIM_WIDTH, svg.WIDTH - 2 * RIM_WIDTH, svg.HEIGHT - 2 * RIM_WIDTH, 11)
    middle = svg.WIDTH / 2, svg.HEIGHT / 2
    back = svg.document(
        svg.path(CARD, RIM),
        svg.clip(panel, svg.place(_lattice(), *middle)),
        svg.path(panel, stroke=YELLOW, width=4),
        svg.place(_medallion(), *middle),
    )
    return {"back": back}


def _lattice() -> str:
    """칠보, the pattern of overlapping rings."""
    half = _RING_SPACING / 2
    lens = f"M0 {-half}A{half} {half} 0 0 1 {half} 0A{half} {half} 0 0 1 0 {-half}Z"
    ring = svg.group(svg.around(svg.path(lens, DEEP_RED), 4), svg.circle(0, 0, 3.5, DEEP_RED))
    steps = [step * _RING_SPACING for step in range(-5, 6)]
    return svg.group(*(svg.place(ring, x, y) for x in steps[2:-2] for y in steps))


def _medallion() -> str:
    petal = shape("0,0! -24,-24 -27,-48 0,-66 27,-48 24,-24", YELLOW, DEEP_RED, 4)
    stamen = svg.group(line("0,-14 0,-36", DEEP_RED, 3), svg.circle(0, -38, 4.5, DEEP_RED))
    return svg.group(
        svg.circle(0, 0, 98, RIM),
        svg.circle(0, 0, 88, DEEP_RED, YELLOW, 5),
        svg.around(petal, 5),
        svg.around(stamen, 5),
        svg.circle(0, 0, 13, YELLOW, DEEP_RED, 4),
    )
