import io
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from bot.games import seka, seotda
from bot.games.seka.cards import DECK
from bot.games.seotda.cards import DECK_40
from card_images import (
    ChartRow,
    SeatPicture,
    balance_png,
    bitmaps,
    chart_png,
    hand,
    hand_png,
    palette,
    sizes,
    table,
    table_png,
)
from card_images.art import colours
from card_images.balance import grid_levels

BRIGHTS = seotda.parse_cards("3G 8G")
SEAT = SeatPicture("Mina", "mina", BRIGHTS)


def opened(png):
    return Image.open(io.BytesIO(png))


def sprite(family, code, width):
    with Image.open(bitmaps.SPRITES / family / f"{code}.png") as file:
        return file.convert("RGBA").resize((width, bitmaps.card_height(width)), Image.Resampling.HAMMING)


def find(png, card, width):
    """The top and left of a card that is wholly in view, or None."""
    picture = opened(png)
    face = bitmaps.card(card.family, card.code, width, palette.LIGHT_FELT).indices
    inner = face.crop((8, 8, width - 8, face.height - 16))
    rows = [inner.crop((0, y, inner.width, y + 1)).tobytes() for y in range(inner.height)]
    busiest = max(rows, key=lambda row: len(set(row)))
    pixels, at = picture.tobytes(), -1
    while (at := pixels.find(busiest, at + 1)) >= 0:
        top, left = divmod(at - rows.index(busiest) * picture.width, picture.width)
        if picture.crop((left, top, left + inner.width, top + inner.height)).tobytes() == inner.tobytes():
            return top - 8, left - 8
    return None


def changed(before, after):
    """The box in which two pictures of one size differ."""
    return ImageChops.difference(opened(before).convert("RGB"), opened(after).convert("RGB")).getbbox()


def full_table(deck, seats, cards_each):
    hands = [tuple(deck[seat * cards_each :][:cards_each]) for seat in range(seats)]
    return [SeatPicture("Александра", "sasha", cards, "일곱 끗", "−1,200") for cards in hands]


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


@pytest.mark.parametrize("cards", [BRIGHTS, seotda.parse_cards("3G 3R 3P"), seka.parse_cards("KS QH JD")])
def test_a_hand_shows_its_cards_in_order_in_under_80_kb(cards):
    png = hand_png(cards, "38 Gwang-ttaeng")
    places = [find(png, card, hand.CARD_WIDTH) for card in cards]
    assert places == sorted(places)
    assert len(png) <= 80_000


def test_the_title_is_written_above_the_cards():
    png = hand_png(BRIGHTS, "삼팔광땡")
    assert changed(png, hand_png(BRIGHTS, "Ali"))[3] <= find(png, BRIGHTS[0], hand.CARD_WIDTH)[0]


def test_a_tag_sits_under_its_own_card_and_hides_none_of_the_art():
    png = hand_png(BRIGHTS, tags={BRIGHTS[1]: "Shown " * 9})
    _, card_left = find(png, BRIGHTS[1], hand.CARD_WIDTH)
    left, _, right, _ = changed(png, hand_png(BRIGHTS, tags={BRIGHTS[1]: ""}))
    assert card_left - 8 <= left < right <= card_left + hand.CARD_WIDTH + 8


def test_a_card_that_does_not_count_is_smaller_and_not_only_darker():
    png = hand_png(BRIGHTS, counting=BRIGHTS[:1])
    top, left = find(png, BRIGHTS[0], hand.CARD_WIDTH)
    beside = opened(png).convert("RGB").crop((left + 210, top, left + 400, top + 40))
    assert [colour for _, colour in beside.getcolors()] == [palette.LIGHT_FELT]


@pytest.mark.parametrize(("seats", "cards_each"), [(1, 2), (2, 3), (4, 2), (6, 3), (7, 2), (12, 3)])
def test_a_table_shows_every_card_in_reading_order_and_large_enough_for_a_phone(seats, cards_each):
    png = table_png("french", full_table(DECK, seats, cards_each))
    width = table.card_width_for(seats, cards_each)
    places = [find(png, card, width) for card in DECK[: seats * cards_each]]
    assert places == sorted(places)
    assert len({top for top, _ in places}) == (seats if seats <= 6 else math.ceil(seats / 2))
    assert width >= 0.13 * opened(png).width
    assert 0.038 * opened(png).width <= sizes.SMALL_TEXT


def test_the_fullest_reveal_is_under_250_kb():
    assert len(table_png("hwatu", full_table(DECK_40, 12, 3))) <= 250_000


def test_a_hidden_card_shows_the_back_of_its_deck():
    seat = replace(SEAT, cards=(None, None))
    back = replace(BRIGHTS[0], code=bitmaps.BACK)
    assert find(table_png("hwatu", [seat]), back, table.card_width_for(1, 2))
    assert not find(table_png("french", [seat]), back, table.card_width_for(1, 2))


@pytest.mark.parametrize("seats", [2, 7])
@pytest.mark.parametrize(
    "change",
    [{"name": "W" * 99}, {"caption": "Щ " * 99}, {"gain": "9" * 99}, {"winner": True}, {"folded": True}],
    ids=lambda change: next(iter(change)),
)
def test_each_detail_of_a_seat_is_drawn_inside_that_seat(seats, change):
    table_seats = [replace(SEAT, caption="Ali")] * seats
    before = table_png("hwatu", table_seats)
    _, _, right, bottom = changed(
        before, table_png("hwatu", [replace(table_seats[0], **change), *table_seats[1:]])
    )
    width, height = opened(before).size
    columns, rows = (1, 2) if seats == 2 else (2, 4)
    assert right < width / columns
    assert bottom < height / rows


def test_a_seat_whose_name_cannot_be_drawn_shows_the_username():
    assert table_png("hwatu", [replace(SEAT, name="🎴")]) == table_png("hwatu", [replace(SEAT, name="mina")])


@pytest.mark.parametrize("count", [1, 8, 19])
def test_a_chart_reads_downwards_and_fits_a_phone_screen(count):
    hands = [DECK_40[2 * row : 2 * row + 2] for row in range(count)]
    png = chart_png("Hands", [ChartRow(cards, "알리", "January and February") for cards in hands])
    places = [find(png, cards[0], sizes.SMALL_CARD)[::-1] for cards in hands]
    assert places == sorted(places)
    assert opened(png).height <= 2.1 * opened(png).width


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
