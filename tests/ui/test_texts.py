from dataclasses import replace

import pytest

from bot.games import seka, seotda
from bot.i18n import phrase
from bot.ui.core.korean import with_particle
from bot.ui.core.markup import escape
from bot.ui.core.texts import Texts, language_of
from bot.ui.table.picture import alt_text
from card_images import SeatPicture


@pytest.mark.parametrize(
    ("points", "words"),
    [(21, "21 очко"), (22, "22 очка"), (11, "11 очков"), (30, "30 очков"), (34, "34 очка")],
)
def test_russian_counts_take_their_plural(points, words):
    assert Texts("ru")("hand-score", points=points) == words


@pytest.mark.parametrize(
    ("word", "particles", "written"),
    [
        ("장땡", ("이", "가"), "장땡이"),
        ("알리", ("이", "가"), "알리가"),
        ("**세륙**", ("을", "를"), "**세륙**을"),
        ("망통", ("으로", "로"), "망통으로"),
        ("갑오", ("으로", "로"), "갑오로"),
        ("풀", ("으로", "로"), "풀로"),
        ("풀", ("은", "는"), "풀은"),
        (1000, ("은", "는"), "1,000은"),
        (102, ("은", "는"), "102는"),
        (7, ("으로", "로"), "7로"),
        ("Bob", ("이", "가"), "Bob이(가)"),
    ],
)
def test_a_korean_particle_follows_the_last_sound(word, particles, written):
    assert with_particle(word, *particles) == written


def test_a_verdict_reads_as_korean():
    verdict = seotda.judge([seotda.parse_cards("3G 7A"), seotda.parse_cards("9A 9R")], seotda.Rules())
    assert Texts("ko").say(verdict.why) == "땡잡이가 9땡을 잡았어요."


@pytest.mark.parametrize(("language", "written"), [("en", "12,500"), ("ko", "12,500"), ("ru", "12\xa0500")])
def test_numbers_are_grouped_as_the_language_does(language, written):
    assert Texts(language).number(12_500) == written


@pytest.mark.parametrize("language", ["en", "ko", "ru"])
@pytest.mark.parametrize("game", [seotda, seka])
def test_a_card_can_be_typed_as_it_is_shown(game, language):
    for card in game.Rules().pack:
        assert game.parse_cards(Texts(language).card(card)) == (card,)


@pytest.mark.parametrize(
    ("language", "line", "label"),
    [
        ("en", "`3G` `7A` `7R`", "3G 7A 7R"),
        ("ko", "`3월 광` `7월 열끗` `7월 띠`", "3월 광, 7월 열끗, 7월 띠"),
        ("ru", "`3G` `7A` `7R`", "3G 7A 7R"),
    ],
)
def test_a_hwatu_card_is_written_one_way_in_a_line_and_on_a_button(language, line, label):
    cards, t = phrase("shown-cards", cards=seotda.parse_cards("3G 7A 7R")), Texts(language)
    assert (t.say(cards), t.plain.say(cards)) == (line, label)


@pytest.mark.parametrize("language", ["en", "ko", "ru"])
def test_an_amount_after_a_computers_name_cannot_be_read_as_part_of_its_number(language):
    t = Texts(language)
    assert t("reveal-seat", name="Computer 4", gain=t.signed(0)) == "Computer 4 **±0**"
    assert t("reveal-bonus-share", name="Computer 4", chips=30) == "Computer 4 (30)"


def test_korean_puts_no_brackets_within_brackets():
    t = Texts("ko")
    for cards in ("3G 7A", "4A 9A", "1G 2A 7A 8G 8A"):
        holding = seotda.GAME.hand.describe(seotda.parse_cards(cards), seotda.Rules())
        for text in (t.say(holding.summary), t("pick-hand", hand=holding.name, cards=holding.cards)):
            assert text.count("(") == 1, text


def test_russian_has_a_word_each_for_the_minimum_the_standing_bet_and_the_move():
    t = Texts("ru")
    assert t("hand-price", stake=100, ante=100).startswith("минимум 100")
    assert t("prompt-pot", pot=800, standing=200).endswith("ставка **200**")
    assert t("action-bet", cost=100) == "Поставить 100"


@pytest.mark.parametrize(("locale", "language"), [("en-GB", "en"), ("ko", "ko"), ("ru", "ru"), ("xx", "en")])
def test_a_locale_that_we_do_not_speak_gets_english(locale, language):
    assert language_of(locale) == language


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("**a**_b_", "\\*\\*a\\*\\*\\_b\\_"),
        ("[x](https://a.b)", "\\[x\\](https:\u200b/\u200b/\u200ba.b)"),
        ("discord.gg/x", "discord.gg/\u200bx"),
        ("# big", "\\# big"),
        ("- list", "\\- list"),
        ("1. list", "1\\. list"),
        ("two\nlines", "two lines"),
        ("\u202eevil", "evil"),
        ("שלום", "\u2068שלום\u2069"),
        ("민아 Борис 🃏", "민아 Борис 🃏"),
    ],
)
def test_a_name_stays_text(name, escaped):
    assert escape(name) == escaped


def test_a_name_is_escaped_once_however_deep_it_goes():
    t = Texts("en")
    assert t("alt-seat", name=t("lobby-host", name="a_b"), details="c*") == "a\\_b (host): c\\*"
    assert t.plain("lobby-host", name="a_b") == "a_b (host)"


def test_alt_text_that_discord_would_cut_tells_every_one_of_twelve_seats_in_short():
    cards = seka.parse_cards("7C 6C 10H")
    seat = SeatPicture("", "", cards, "32 очка", "−1 000 000", total="итого −9 000 000")
    seats = [replace(seat, name=f"{number:02}{'Щ' * 60}") for number in range(12)]
    alt = alt_text("Свара!", seats, Texts("ru").plain)
    assert len(alt) <= 1024
    assert [(each[:2], each[-19:]) for each in alt.split("; ")] == [
        (f"{number:02}", "32 очка, −1 000 000") for number in range(12)
    ]
