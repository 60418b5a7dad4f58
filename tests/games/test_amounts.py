import pytest

from bot.games.amounts import read_amount


@pytest.mark.parametrize(
    "text",
    [
        "1000",
        "1,000",
        "1 000",
        " 1000 ",
        "1k",
        "1K",
        "1 k",
        "１０００",
        "１，０００",
        "1\u00a0000",
        "1к",
        "1천",
    ],
)
def test_a_thousand_is_read_however_it_is_typed(text):
    assert read_amount(text) == 1000


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("0", 0),
        ("1.5k", 1500),
        ("1,5к", 1500),
        ("2만", 20_000),
        ("1.000.000", 10**6),
        ("1,234,567", 1_234_567),
    ],
)
def test_units_and_groups_are_read_exactly(text, amount):
    assert read_amount(text) == amount


@pytest.mark.parametrize(
    "text",
    ["", " ", "-100", "−100", "1.5", "1/2", "½", "1e9", "9" * 40, "lots", "100 chips", "k", "0x10", "nan"],
)
def test_what_is_not_a_whole_number_is_not_read(text):
    assert read_amount(text) is None


@pytest.mark.parametrize("text", ["1.000", "1,00", "1,000k", "1,000.000", "10 20", "10²"])
def test_what_could_mean_two_amounts_is_not_guessed(text):
    assert read_amount(text) is None
