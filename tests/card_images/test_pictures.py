import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from bot.games import seotda
from bot.games.seotda.cards import DECK_40
from card_images import (
    ChartRow,
    Place,
    balance_png,
    bitmaps,
    chart_png,
    hand_png,
    palette,
    podium_png,
    sizes,
    squeeze_rest_png,
    table_png,
)
from card_images.art import colours
from card_images.balance import grid_levels
from tests.card_images.pixels import cards_in, opened

BRIGHTS = seotda.parse_cards("3G 8G")


def sprite(family, code, width):
    with Image.open(bitmaps.SPRITES / family / f"{code}.png") as file:
        return file.convert("RGBA").resize((width, bitmaps.card_height(width)), Image.Resampling.HAMMING)


def test_the_palette_fits_a_byte_and_keeps_every_colour_of_the_art_exact():
    assert len(palette.COLOURS) <= 256
    for name in filter(str.isupper, dir(colours)):
        colour = ImageColor.getrgb(getattr(colours, name))
        assert (
            palette.COLOURS[palette.to_indices(Image.new("RGB", (1, 1), colour)).getpixel((0, 0))] == colour
        ), name


def test_the_shared_palette_keeps_every_card_close_to_its_full_colour_original():
    for path in bitmaps.SPRITES.glob("*/*.png"):
        ours = bitmaps.card(path.parent.name, path.stem, sizes.SMALL_CARD, palette.LIGHT_FELT).indices.copy()
        ours.putpalette(palette.PALETTE)
        true = sprite(path.parent.name, path.stem, sizes.SMALL_CARD)
        inner = (4, 4, true.width - 4, true.height - 4)
        error = ImageChops.difference(ours.crop(inner).convert("RGB"), true.crop(inner).convert("RGB"))
        decibels = 20 * math.log10(255 * math.sqrt(3) / math.hypot(*ImageStat.Stat(error).rms))
        assert decibels > 30, path


@pytest.mark.parametrize("count", [1, 8, 19])
def test_a_chart_reads_downwards_and_fits_a_phone_screen(count):
    hands = [DECK_40[2 * row : 2 * row + 2] for row in range(count)]
    png = chart_png("Hands", [ChartRow(cards, "알리", "January and February") for cards in hands])
    found = cards_in(png, [cards[0] for cards in hands], [sizes.SMALL_CARD])
    places = [(found[cards[0]].left, found[cards[0]].top) for cards in hands]
    assert places == sorted(places)
    assert opened(png).height <= 2.1 * opened(png).width


def test_a_chart_of_five_cards_is_no_wider_than_one_of_three():
    three, five = (chart_png("", [ChartRow(DECK_40[:count], "Ali")] * 21) for count in (3, 5))
    assert opened(five).width == opened(three).width
    assert len(cards_in(five, DECK_40[:5], [sizes.SMALL_CARD])) == 5


def test_a_chart_row_grows_to_hold_a_long_note():
    short, long = (chart_png("", [ChartRow(BRIGHTS, "Ali", "a note " * times)]) for times in (1, 22))
    assert opened(long).height > opened(short).height


@pytest.mark.parametrize(
    ("lowest", "highest", "levels"),
    [
        (9_300, 10_450, [9_000, 9_500, 10_000, 10_500]),
        (10_000, 10_000, [0, 5_000, 10_000]),
        (0, 0, [0, 1]),
        (-150, 90, [-200, -100, 0, 100]),
    ],
)
def test_grid_lines_are_round_amounts_that_take_in_every_balance(lowest, highest, levels):
    assert list(grid_levels(lowest, highest)) == levels


@pytest.mark.parametrize(("balances", "rises"), [([0, 50, 100], True), ([10**15, *[5] * 199], False)])
def test_the_line_follows_the_balance(balances, rises):
    picture = opened(balance_png("Chips", balances, "1 May", "9 May", str))
    plot = picture.crop((0, 90, picture.width, picture.height))
    line = [at for at, index in enumerate(plot.tobytes()) if index == palette.INDEX[palette.YELLOW]]
    highest_x, lowest_x = line[0] % plot.width, line[-1] % plot.width
    assert (highest_x > lowest_x) == rises


def test_a_single_balance_is_drawn_as_a_level_line():
    assert balance_png("", [7], "", "", str) == balance_png("", [7, 7], "", "", str)


@pytest.mark.parametrize(
    "draw",
    [
        lambda: hand_png([]),
        lambda: table_png("hwatu", []),
        lambda: chart_png("Hands", []),
        lambda: squeeze_rest_png(BRIGHTS[:1]),
        lambda: podium_png("Season 1", [Place(4, "Mina", "mina")]),
        lambda: balance_png("Chips", [], "", "", str),
    ],
)
def test_a_picture_of_nothing_is_refused(draw):
    with pytest.raises(ValueError, match="at least one"):
        draw()


def test_threads_that_draw_at_once_get_the_same_picture():
    bitmaps.card.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        pictures = set(pool.map(lambda _: hand_png(BRIGHTS, "삼팔광땡"), range(8)))
    assert pictures == {hand_png(BRIGHTS, "삼팔광땡")}


def test_every_cache_has_a_bound():
    modules = [module for name, module in sys.modules.items() if name.rpartition(".")[0] == "card_images"]
    caches = [value for module in modules for value in vars(module).values() if hasattr(value, "cache_info")]
    assert caches
    assert all(cache.cache_info().maxsize for cache in caches)


def test_drawing_needs_neither_the_art_nor_its_tools():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['card_images.art', 'fontTools', 'resvg_py']));"
        "import card_images; from bot.games import seotda; card_images.warm_up();"
        "sys.stdout.buffer.write(card_images.hand_png(seotda.parse_cards('3G 8G'), 'Ali'))"
    )
    drawn = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert drawn == hand_png(BRIGHTS, "Ali")
