import pytest

from bot.games.seka import Rules, parse_cards
from tests.support.playing import refused


def test_the_deck_is_six_to_ace_in_four_suits():
    ranks = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    assert sorted(card.code for card in Rules().pack) == sorted(
        rank + suit for rank in ranks for suit in "SHDC"
    )


def test_every_card_is_read_back_from_its_code_and_from_how_it_is_written():
    pack = Rules().pack
    assert parse_cards(" ".join(card.code for card in pack)) == pack
    assert parse_cards(" ".join(map(str, pack))) == pack


@pytest.mark.parametrize(
    "text",
    [
        "KS 10H",
        "ks 10h",
        "K♠ 10♥",
        "k♠\ufe0f,10♥\ufe0f",
        "♠K ♥10",
        "K♤ 10♡",
        "ks10h",
        "ＫＳ １０Ｈ",
        "кп 10ч",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert [card.code for card in parse_cards(text)] == ["KS", "10H"]


def test_russian_ranks_and_suits_are_read():
    assert parse_cards("Вп Дч Кб Тт") == parse_cards("JS QH KD AC")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("K", "card-needs-suit"),
        ("10", "card-needs-suit"),
        ("TS", "card-ten-or-ace"),
        ("5S", "card-unknown-french"),
        ("16S", "card-unknown-french"),
        ("KX", "card-unknown-french"),
        ("3G", "card-unknown-french"),
    ],
)
def test_what_is_ambiguous_or_no_card_is_refused_with_the_cause(text, cause):
    with refused(cause, text=text):
        parse_cards(f"6C {text}")


def test_two_spellings_are_one_card():
    with refused("card-repeated"):
        parse_cards("K♠ ks")
