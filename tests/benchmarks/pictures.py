"""Our pictures' speed and size against plain Pillow code: `python -m tests.benchmarks.pictures`."""

import argparse
import io
import random
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from bot.games.seka.cards import DECK
from bot.games.seotda.cards import DECK_20, DECK_40
from card_images import SeatPicture, bitmaps, hand, hand_png, palette, table_png

SPEED_UP = 15
NAMES = ("Mina", "김철수", "Александра", "Theodore", "박하늘", "Борис")
CAPTIONS = ("38 Gwang-ttaeng", "일곱 끗", "Двадцать одно", "Mangtong")


@dataclass(frozen=True)
class Case:
    """A private hand if there is one seat, and otherwise a reveal with every card face up."""

    name: str
    deck: tuple
    seats: int
    cards_each: int
    max_kb: int
    card_width: int
    """The smallest in our picture. The baseline draws every card at this width."""

    def ours(self, cards, rng):
        if self.seats == 1:
            tags = {cards[0]: "Shown"} if self.cards_each == 3 else None
            return hand_png(cards, rng.choice(CAPTIONS), tags=tags)
        seats = [
            SeatPicture(
                rng.choice(NAMES),
                "username",
                tuple(cards[seat :: self.seats]),
                rng.choice(CAPTIONS),
                f"{rng.randrange(-9999, 9999):+,}",
                winner=seat == 0,
                total=f"Total {rng.randrange(-9999, 9999):+,}",
            )
            for seat in range(self.seats)
        ]
        return table_png(cards[0].family, seats)


CASES = (
    Case("Seotda hand, 2 cards", DECK_20, 1, 2, 80, hand.CARD_WIDTH),
    Case("Seotda hand, 3 cards", DECK_20, 1, 3, 80, hand.CARD_WIDTH),
    Case("Seka hand", DECK, 1, 3, 80, hand.CARD_WIDTH),
    Case("Seotda reveal, 2 seats of 2", DECK_20, 2, 2, 250, 93),
    Case("Seka reveal, 6 seats of 3", DECK, 6, 3, 250, 93),
    Case("Seotda reveal, 10 seats of 2", DECK_20, 10, 2, 250, 80),
    Case("Seotda reveal, 12 seats of 3", DECK_40, 12, 3, 250, 68),
    Case("Seka reveal, 12 seats of 3", DECK, 12, 3, 250, 68),
)


def write_card_files(folder):
    """The baseline's 500×775 files. They keep the sprites' palette, which makes them quick to open."""
    for card in (*DECK_40, *DECK):
        with Image.open(bitmaps.SPRITES / card.family / f"{card.code}.png") as sprite:
            large = sprite.convert("RGBA").resize((500, 775), Image.Resampling.LANCZOS)
        large.quantize(200).save(folder / f"{card.family}-{card.code}.png")


def baseline(folder, cards, card_width, size):
    """Open, resize, paste in RGBA and save, all with Pillow's defaults. It draws no text or shadows."""
    picture = Image.new("RGBA", size, palette.FELT)
    card_size = card_width, bitmaps.card_height(card_width)
    columns = size[0] // (card_width + 8)
    for index, card in enumerate(cards):
        with Image.open(folder / f"{card.family}-{card.code}.png") as file:
            face = file.convert("RGBA").resize(card_size)
        row, column = divmod(index, columns)
        picture.paste(face, (column * (card_size[0] + 8), row * (card_size[1] + 8)), face)
    output = io.BytesIO()
    picture.save(output, "PNG")
    return output.getvalue()


def timed(draw, *arguments):
    """Milliseconds of processor time, which other programs on the machine do not add to, and the PNG."""
    start = time.process_time()
    png = draw(*arguments)
    return (time.process_time() - start) * 1000, png


def measure(case, folder, rounds):
    """Print the case's row, and say whether it meets its targets."""
    rng = random.Random(1)
    deals = [rng.sample(case.deck, case.seats * case.cards_each) for _ in range(rounds)]
    bitmaps.card.cache_clear()
    first_ms, png = timed(case.ours, deals[0], rng)
    size = Image.open(io.BytesIO(png)).size
    for cards in deals:
        case.ours(cards, rng)

    ours, usual = [], []
    for cards in deals:
        ours.append(timed(case.ours, cards, rng))
        usual.append(timed(baseline, folder, cards, case.card_width, size))
    our_ms, usual_ms = (statistics.median(ms for ms, _ in runs) for runs in (ours, usual))
    our_kb, usual_kb = (max(len(png) for _, png in runs) / 1000 for runs in (ours, usual))
    met = usual_ms / our_ms >= SPEED_UP and our_kb <= case.max_kb
    print(
        f"| {case.name} | {size[0]}×{size[1]} | {our_ms:.1f} | {usual_ms:.0f} | {usual_ms / our_ms:.1f}× "
        f"| {our_kb:.0f} | {usual_kb:.0f} | {first_ms:.0f} | {'met' if met else 'missed'} |"
    )
    return met


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.pictures")
    parser.add_argument("--rounds", type=int, default=21, help="deals for each picture (default: 21)")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    print("| Picture | Pixels | Ours, ms | Usual, ms | Faster | Ours, KB | Usual, KB | Cold, ms | Targets |")
    print("|---|---|--:|--:|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        write_card_files(Path(folder))
        met = [measure(case, Path(folder), rounds) for case in CASES]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
