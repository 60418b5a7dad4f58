"""Draw the sprites: `python -m card_images.art [CODE ...]`."""

import argparse
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from card_images.art.raster import rasterise, to_palette

SPRITES = Path(__file__).parent.parent / "sprites"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m card_images.art")
    parser.add_argument("codes", nargs="*", metavar="CODE")
    codes = parser.parse_args().codes
    for family in ("hwatu", "french"):
        if not find_spec(f"card_images.art.{family}"):
            continue
        try:
            drawings = import_module(f"card_images.art.{family}").cards()
        except Exception as error:
            print(f"{family} cannot be drawn: {error!r}")
            continue
        (SPRITES / family).mkdir(parents=True, exist_ok=True)
        for code, drawing in drawings.items():
            if not codes or code in codes or f"{family}/{code}" in codes:
                to_palette(rasterise(drawing)).save(SPRITES / family / f"{code}.png", optimize=True)


if __name__ == "__main__":
    main()
