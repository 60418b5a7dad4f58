"""Amounts and bets, as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.amounts import read_amount, read_bet
from bot.i18n import Refusal
from tests.support.playing import refused

POT, ALLOWED = 1200, range(200, 4900)


def bet(text):
    return read_bet(text, pot=POT, allowed=ALLOWED)


AMOUNTS = {
    0: "0 | zero",
    150: "백오십 | сто пятьдесят | a hundred and fifty | полторы сотни",
    250: "two hundred fifty | двести пятьдесят | 이백오십 | двухсот пятидесяти | 250 chips | raise to 250",
    500: "0.5k | полтысячи | пятьсот | до пятисот | 오백 원 | obaek | 500으로 | $500 | 500.",
    1000: "1000 | 1,000 | 1 000 | 1.000 | 1k | 1 K | １０００ | １，０００ | 1\u00a0000 | 1к | 1천 | 천",
    1500: "1.5k | 1,5к | 1.500 | fifteen hundred | полторы тысячи | 천오백 | 1천5백 | 1천 500 | 1,5 тыс.",
    2500: "две с половиной тысячи | two and a half thousand | twenty-five hundred | 이천오백",
    5000: "오천 | 5천원 | 5 тысяч | пять тысяч фишек | пятью тысячами | 5 тыщ | ocheon | pyat tysyach",
    10_000: "만 | 만원 | 일만 | 1만 | ten thousand | десять тысяч",
    15_000: "1만5천 | 만오천 | 1만 5,000 | 1.5만 | пятнадцать тысяч",
    23: "스물세 개 | 이십삼 | двадцать три | twenty three",
    1_234_567: "1,234,567 | 123만4567 | 1.234.567",
}


@pytest.mark.parametrize("amount", AMOUNTS)
def test_an_amount_is_read_in_digits_or_words_in_any_language(amount):
    for text in AMOUNTS[amount].split(" | "):
        assert (read_amount(text), bet(text)) == (amount, amount), text


def in_sino_korean(number):
    high, low = divmod(number, 10_000)
    digits = zip(f"{low:04}", ("천", "백", "십", ""), strict=True)
    words = "".join("영일이삼사오육칠팔구"[int(digit)] + unit for digit, unit in digits if digit != "0")
    return f"{in_sino_korean(high)}만{words}" if high else words


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.integers(1, 99_999_999))
def test_any_number_is_read_back_from_korean(number):
    assert read_amount(in_sino_korean(number)) == number


@pytest.mark.parametrize("text", ["all", "All-in!", "max", "올인", "전부", "ва-банк", "на всё", "olin"])
def test_all_in_is_the_bet_just_above_those_that_leave_some_chips(text):
    assert bet(text) == 4900


@pytest.mark.parametrize("text", ["min", "최소", "минимум"])
def test_the_minimum_is_the_least_allowed(text):
    assert bet(text) == 200


SHARES = {
    300: "quarter | 쿼터 | четверть банка | 1/4 | 25 percent | 4분의 1",
    600: "half | 50% | ½ | half the pot | 0.5 pot | 하프 | 판돈의 절반 | 50프로 | полбанка | 50 процентов",
    800: "two thirds | две трети | 2/3 pot",
    1200: "pot | full | 풀 | 100% | весь банк",
    2400: "2x pot | два банка | 판돈 두 배",
}


@pytest.mark.parametrize("chips", SHARES)
def test_a_share_is_taken_of_the_pot(chips):
    for text in SHARES[chips].split(" | "):
        assert bet(text) == chips, text


MULTIPLES = {
    400: "double | twice | 2x | x2 | ×2 | ttadang | 따당 | 2배 | 두 배 | 더블 | "
    "вдвое | удвоить | удваиваю | двойная ставка | в два раза больше",
    600: "triple | 3x | three times | 세 배 | втрое | утроить | в 3 раза больше",
    300: "1.5x | 1.5배 | в полтора раза больше",
}


@pytest.mark.parametrize("chips", MULTIPLES)
def test_a_multiple_is_of_the_standing_bet_and_needs_one(chips):
    for text in MULTIPLES[chips].split(" | "):
        assert read_bet(text, pot=POT, allowed=ALLOWED, base=200, standing=200) == chips, text
        assert read_amount(text) is None
        with refused("bet-nothing-to-multiply"):
            bet(text)


def test_a_share_is_added_to_the_bet_that_it_raises_and_a_number_is_not():
    raised = [read_bet(text, pot=600, allowed=ALLOWED, base=200) for text in ("풀", "half", "2x pot", "500")]
    assert raised == [800, 500, 1400, 500]


def test_a_share_is_rounded_down():
    assert read_bet("half", pot=1001, allowed=ALLOWED) == 500


NO_NUMBERS = ["", " ", "-100", "−100", "1.5", "1e9", "9" * 40, "lots", "k", "ok", "0x10", "nan", "много", "%"]
AMBIGUOUS = ["1,00", "1,000k", "1,000.000", "10 20", "20 5", "10²", "2k5", "삼사천", "x", "+500", "1/0"]


@pytest.mark.parametrize("text", NO_NUMBERS + AMBIGUOUS)
def test_what_is_not_one_whole_number_is_called_unreadable(text):
    assert read_amount(text) is None
    with pytest.raises(Refusal) as refusal:
        bet(text)
    assert refusal.value.reason.key == "bet-unreadable"
