"""Draw the sprites and the sheet of both decks: `python -m card_images.art [CODE ...]`."""

import argparse
from collections.abc import Collection
from pathlib import Path

from PIL import Image

from card_images.art import french, hwatu
from card_images.art.colours import FELT
from card_images.art.lettering import MissingFontError
from card_images.art.raster import rasterise, sheet, to_palette

SPRITES = Path(__file__).parent.parent / "sprites"
SHEET = Path(__file__).parents[2] / "docs" / "images" / "decks.png"

_SHEET_CARD_WIDTH = 130
_FRENCH_RANKS = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m card_images.art", description="Draw the card sprites and the sheet of both decks."
    )
    parser.add_argument(
        "codes", nargs="*", metavar="CODE", help="only these cards, such as 3G, 10S, back or hwatu/back"
    )
    codes = parser.parse_args().codes
    try:
        drawings = _drawings()
    except MissingFontError as error:
        parser.exit(1, f"{error}\n")

    chosen = {name for name in drawings if not codes or not (SPRITES / f"{name}.png").exists()}
    for code in codes:
        names = {name for name in drawings if code in (name, name.partition("/")[2])}
        if not names:
            parser.error(f"there is no card {code!r}; codes look like 3G, 10S, back or hwatu/back")
        chosen |= names

    for name in chosen:
        _save(rasterise(drawings[name]), SPRITES / f"{name}.png")
    rows = [[Image.open(SPRITES / f"{name}.png") for name in row] for row in _sheet_rows(drawings)]
    _save(sheet(rows, _SHEET_CARD_WIDTH, FELT), SHEET)
    print(f"Drew {len(chosen)} of {len(drawings)} sprites in {SPRITES}, and {SHEET}")


def _drawings() -> dict[str, str]:
    decks = {"hwatu": hwatu.cards(), "french": french.cards(), "french-ru": french.russian_cards()}
    return {f"{family}/{code}": drawing for family, deck in decks.items() for code, drawing in deck.items()}


def _sheet_rows(names: Collection[str]) -> list[list[str]]:
    """A column for each month with its best card on top, then the backs, then a row for each suit."""
    months = [
        [name for kind in "GARPQ" if (name := f"hwatu/{month}{kind}") in names] for month in range(1, 11)
    ]
    suits = [[f"french/{rank}{suit}" for rank in _FRENCH_RANKS] for suit in "SHCD"]
    return [*map(list, zip(*months, strict=True)), ["hwatu/back", "french/back"], *suits]


def _save(picture: Image.Image, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    to_palette(picture).save(file, optimize=True)


if __name__ == "__main__":
    main()
