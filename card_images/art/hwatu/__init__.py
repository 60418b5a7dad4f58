"""The hwatu deck: a module for each month's plant, and the back."""

from card_images.art.hwatu import (
    back,
    cherry,
    chrysanthemum,
    clover,
    iris,
    maple,
    pampas,
    peony,
    pine,
    plum,
    wisteria,
)

_MONTHS = (pine, plum, cherry, wisteria, iris, peony, clover, pampas, chrysanthemum, maple)


def cards() -> dict[str, str]:
    """An SVG document for each card code, and for "back"."""
    return {code: drawing for month in _MONTHS for code, drawing in month.cards().items()} | back.cards()
