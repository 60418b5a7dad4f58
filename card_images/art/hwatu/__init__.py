"""The hwatu deck: a module for each month's plant, and the back."""

from importlib import import_module
from importlib.util import find_spec

_MODULES = "pine plum cherry wisteria iris peony clover pampas chrysanthemum maple back"


def cards() -> dict[str, str]:
    """An SVG document for each card code, and for "back"."""
    names = [f"{__name__}.{name}" for name in _MODULES.split()]
    modules = [import_module(name) for name in names if find_spec(name)]
    return {code: drawing for module in modules for code, drawing in module.cards().items()}
