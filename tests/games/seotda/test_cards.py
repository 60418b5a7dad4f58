import pytest

from bot.games.seotda import Rules, parse_cards
from tests.support.playing import refused

TWENTY = "1G 1R 2A 2R 3G 3R 4A 4R 5A 5R 6A 6R 7A 7R 8G 8A 9A 9R 10A 10R"


def codes(cards):
    return " ".join(card.code for card in cards)


def test_the_decks_hold_the_cards_of_the_rule_book():
    junk = [f"{month}{kind}" for month in range(1, 11) for kind in "PQ"]
    assert codes(Rules().pack) == TWENTY
    assert sorted(card.code for card in Rules(deck=40).pack) == sorted(TWENTY.split() + junk)


def test_every_card_is_read_back_from_how_it_is_written():
    pack = Rules(deck=40).pack
    assert parse_cards(" ".join(map(str, pack))) == pack


@pytest.mark.parametrize(
    "text",
    ["3G 8G", "3g 8g", " 3G,8g ", "3g+8g", "3g8g", "3 g 8 g", "３Ｇ　８Ｇ", "3광 8광", "3월 광, 8월 광"],
)
def test_cards_are_read_as_people_type_them(text):
    assert codes(parse_cards(text)) == "3G 8G"


def test_korean_kinds_are_read_and_a_second_junk_is_the_other_one():
    assert codes(parse_cards("4열끗 10띠 1홍단 5피 5피")) == "4A 10R 1R 5P 5Q"


def test_a_bare_month_is_ambiguous_and_its_cards_are_named():
    with refused("card-ambiguous", month=3, cards=parse_cards("3G 3R 3P 3Q")):
        parse_cards("3 8G")


def test_a_kind_that_the_month_lacks_is_refused_with_those_it_has():
    with refused("card-not-in-month", text="8R", cards=parse_cards("8G 8A 8P 8Q")):
        parse_cards("8r")


@pytest.mark.parametrize("text", ["11G", "0A", "3X", "GO", "3GG", "-3G", "@EVERYONE", "999"])
def test_what_is_no_card_is_quoted_back(text):
    with refused("card-unknown-hwatu", text=text):
        parse_cards(f"1G {text}")


def test_a_card_cannot_come_twice():
    with refused("card-repeated"):
        parse_cards("3G 3광")
