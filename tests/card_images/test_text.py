import unicodedata

import pytest

from card_images import glyphs
from card_images.text import drawable_name, fit, wrap

WIDE = 10_000


@pytest.mark.parametrize("name", ["Mina", "Zoë", "김철수", "Алёна", "Їжак", "ㅋㅋㅋ", "A♠"])
def test_latin_hangul_and_cyrillic_names_are_kept(name):
    assert drawable_name(name, "username") == name


@pytest.mark.parametrize("name", ["محمد", "สมชาย", "🎴", "𝓜ina", "", "  ", "\u3164", "\u200b", "\ud800"])
def test_a_name_that_cannot_be_drawn_or_is_blank_falls_back_to_the_username(name):
    assert drawable_name(name, "username") == "username"


@pytest.mark.parametrize("name", ["Mina 🎴", "🌸Mina🌸", "👩\u200d👧 Mina 🇰🇷", "Mina👍🏽"])
def test_a_name_with_emoji_is_drawn_without_them(name):
    assert drawable_name(name, "username") == "Mina"


def test_hangul_typed_as_separate_letters_is_composed():
    assert drawable_name(unicodedata.normalize("NFD", "김철수"), "username") == "김철수"


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("♠♥♦♣", "♠♥♦♣"),
        ("♠\ufe0f", "♠"),
        ("−1\u202f200", "−1\xa0200"),
        ("\u2068Mina\u2069", "Mina"),
        ("two\nlines", "two lines"),
        ("won 🎉 twice", "won twice"),
    ],
)
def test_signs_are_drawn_and_nothing_becomes_an_empty_box(text, drawn):
    assert fit(text, WIDE, 30).text == drawn


def test_every_suit_has_a_sign_of_its_own():
    assert len({glyphs.columns(sign, 30) for sign in "♠♥♦♣ \uffff"}) == 6


def test_long_text_is_shrunk_before_it_is_cut():
    max_width = fit("Gwang-ttaeng", WIDE, 30).width
    assert fit("Gwang-ttaeng", max_width, 39, smallest=30).text == "Gwang-ttaeng"
    assert fit("Gwang-ttaeng", max_width - 1, 39, smallest=30).text.endswith("…")


@pytest.mark.parametrize("letter", "Wi뷁Щ")
def test_cut_text_fills_its_width_and_no_more(letter):
    assert 170 <= fit(letter * 5000, 200, 30).width <= 200


def test_lines_break_at_spaces_but_never_inside_a_russian_number():
    max_width = fit("банк 12", WIDE, 30).width + 5
    assert [line.text for line in wrap("банк 12\u202f000", max_width, 30, max_lines=2)] == [
        "банк",
        "12\xa0000",
    ]


def test_the_last_line_shows_that_the_text_goes_on():
    first, last = wrap("word " * 30, 200, 30, max_lines=2)
    assert first.text == "word word"
    assert last.text.endswith("…")


def test_a_word_too_wide_for_a_line_breaks_at_its_hyphen():
    assert [line.text for line in wrap("Монтхонгури-куса", 300, 33, max_lines=2)] == ["Монтхонгури-", "куса"]
