from dataclasses import replace
from itertools import combinations

import pytest

from bot.games import seotda
from bot.games.seka.cards import DECK
from bot.games.seotda.cards import DECK_40
from card_images import Banner, BannerStyle, SeatPicture, bitmaps, table, table_png
from tests.card_images.pixels import cards_in, changed, opened

BRIGHTS = seotda.parse_cards("3G 8G")
BACK = replace(BRIGHTS[0], code=bitmaps.BACK)
SEAT = SeatPicture("Александра", "sasha", BRIGHTS, "일곱 끗", "−1,200", total="Total +3,400")
FOLDED = replace(SEAT, cards=(None, None), folded=True)
BANNER = Banner("Свара!", BannerStyle.CLASH)
WIDTHS = sorted({width for scale in table._SCALES for width in scale[:2]}, reverse=True)


def showdown(hands, cards_each, *, winners=1, folded=0, deck=DECK):
    """The winners sit last. In five-card hands, the first three cards build."""
    seats = []
    for number in range(hands):
        cards = tuple(deck[number * cards_each :][:cards_each])
        seat = replace(SEAT, cards=cards, winner=number >= hands - winners)
        if cards_each == 5:
            seat = replace(seat, counting=cards[3:], tags=dict.fromkeys(cards[:3], "Builds 20"))
        seats.append(seat)
    return [FOLDED] * folded + seats


@pytest.mark.parametrize("cards_each", [2, 3])
@pytest.mark.parametrize("hands", [2, 3, 4, 5, 6])
def test_up_to_six_hands_have_cards_of_12_percent_even_under_a_banner_at_a_full_table(hands, cards_each):
    for winners in {0, 1, hands - 1, hands}:
        seats = showdown(hands, cards_each, winners=winners, folded=12 - hands)
        png = table_png("french", seats, BANNER)
        width, height = opened(png).size
        found = cards_in(png, DECK[: hands * cards_each], [each for each in WIDTHS if each >= 0.12 * width])
        assert len(found) == hands * cards_each
        assert height <= width


@pytest.mark.parametrize(("hands", "cards_each"), [(2, 2), (6, 3), (9, 2), (12, 3), (4, 5), (8, 5)])
def test_every_card_is_in_view_and_the_winners_are_the_largest_and_come_first(hands, cards_each):
    seats = showdown(hands, cards_each, deck=DECK_40)
    png = table_png("hwatu", seats, BANNER)
    widths = WIDTHS + [width * 4 // 5 for width in WIDTHS if cards_each == 5]
    found = cards_in(png, DECK_40[: hands * cards_each], widths)
    assert len(found) == hands * cards_each
    *losers, winner = (found[seat.cards[-1]] for seat in seats)
    assert all(winner.width > loser.width and winner.top <= loser.top for loser in losers)
    assert len(png) <= 250_000


@pytest.mark.parametrize(("cards_each", "table_size"), [(2, 12), (3, 12), (5, 8)])
def test_a_crowded_table_is_no_taller_than_wide(cards_each, table_size):
    for hands in range(7 if cards_each < 5 else 1, table_size + 1):
        for winners in {1, hands - 1}:
            seats = showdown(hands, cards_each, winners=winners, folded=table_size - hands, deck=DECK_40)
            # Only the layout matters here, and the same cards in every seat are quicker to draw.
            seats = [seat if seat.folded else replace(seats[-1], winner=seat.winner) for seat in seats]
            width, height = opened(table_png("hwatu", seats, BANNER)).size
            assert height <= width, (hands, winners)


def test_folded_players_take_two_short_rows_and_no_backs():
    alone, with_folds = (table_png("hwatu", showdown(2, 2, folded=folded)) for folded in (0, 2))
    assert 0 < opened(with_folds).height - opened(alone).height < 0.09 * opened(alone).width
    assert not cards_in(with_folds, [BACK], WIDTHS)


def test_a_seat_that_is_out_says_why_beside_its_gain_and_total():
    folded, left = (table_png("hwatu", [SEAT, replace(FOLDED, caption=why)]) for why in ("Folded", "Left"))
    assert changed(folded, left)


def test_a_win_by_folds_has_no_cards_until_the_winner_shows_them():
    winner = replace(SEAT, winner=True)
    hidden = table_png("hwatu", [replace(winner, cards=(None, None)), FOLDED])
    assert not cards_in(hidden, [BACK, *BRIGHTS], WIDTHS)
    assert len(cards_in(table_png("hwatu", [winner, FOLDED]), BRIGHTS, WIDTHS)) == 2


def test_a_card_that_does_not_count_is_dimmed_and_lies_under_the_others():
    cards = seotda.parse_cards("3G 8G 4A")
    png = table_png("hwatu", [replace(SEAT, cards=cards, counting=BRIGHTS)])
    bright, dimmed = (cards_in(png, cards, WIDTHS, dimmed) for dimmed in (False, True))
    assert (tuple(bright), tuple(dimmed)) == (BRIGHTS, cards[2:])
    assert dimmed[cards[2]].left < bright[cards[0]].left


def test_during_a_hand_six_open_cards_take_one_row_with_backs_from_their_own_deck():
    seats = [SeatPicture("Mina", "mina", (card, None)) for card in DECK_40[:6]]
    png = table_png("hwatu", seats)
    found = cards_in(png, DECK_40[:6], WIDTHS)
    assert len(found) == 6
    assert len({box.top for box in found.values()}) == 1
    assert png != table_png("french", seats)


@pytest.mark.parametrize("field", ["name", "caption", "gain", "total"])
def test_a_long_text_is_drawn_inside_its_own_tile(field):
    seats = showdown(6, 3, winners=0, folded=6)
    before = table_png("french", seats, BANNER)
    seats[6] = replace(seats[6], **{field: "Щ9" * 99})
    _, _, right, bottom = changed(before, table_png("french", seats, BANNER))
    neighbours = cards_in(before, [seat.cards[0] for seat in seats[7:]], WIDTHS).values()
    assert len(neighbours) == 5
    assert all(right <= box.left or bottom <= box.top for box in neighbours)


@pytest.mark.parametrize("field", ["name", "caption", "gain", "total"])
def test_a_long_text_is_drawn_inside_its_own_line(field):
    before = table_png("hwatu", [SEAT, FOLDED, FOLDED])
    after = table_png("hwatu", [SEAT, replace(FOLDED, **{field: "Щ9" * 99}), FOLDED])
    assert changed(before, after)[2] < opened(before).width / 2


@pytest.mark.parametrize("field", ["gain", "total"])
@pytest.mark.parametrize("seat", [0, -1], ids=["folded", "shown"])
def test_an_amount_in_the_millions_is_drawn_to_its_last_digit(seat, field):
    def picture(last_digit):
        seats = showdown(6, 3, folded=6)
        amount = f"−8\u202f888\u202f88{last_digit}"
        seats[seat] = replace(seats[seat], **{field: f"Итого {amount}" if field == "total" else amount})
        return table_png("french", seats, BANNER)

    assert picture(8) != picture(9)


def test_a_seat_whose_name_cannot_be_drawn_shows_the_username():
    assert table_png("hwatu", [replace(SEAT, name="🎴")]) == table_png("hwatu", [replace(SEAT, name="sasha")])


def test_each_banner_style_frames_the_picture_in_a_clearly_different_colour():
    banners = [None, *(Banner("", style) for style in BannerStyle)]
    pictures = [opened(table_png("hwatu", [SEAT], banner)).convert("RGB") for banner in banners]
    frames = [picture.getpixel((0, picture.height - 1)) for picture in pictures]
    for one, other in combinations(frames, 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) > 60


def test_a_banners_text_stays_above_the_cards():
    short, long = (table_png("hwatu", [SEAT], replace(BANNER, text=text)) for text in ("땡잡이", "W" * 99))
    assert changed(short, long)[3] < cards_in(long, BRIGHTS, WIDTHS)[BRIGHTS[0]].top
