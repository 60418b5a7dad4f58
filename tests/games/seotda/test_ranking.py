from collections import Counter
from itertools import combinations, groupby, pairwise

import pytest

from bot.games.seotda import Rules, judge, parse_cards
from bot.games.seotda.ranking import describe, pair_of
from bot.i18n import phrase

BEST_FIRST = [
    "3G 8G", "1G 8G",
    "10A 10R", "9A 9R", "8G 8A", "7A 7R", "6A 6R", "5A 5R", "4A 4R", "3G 3R", "2A 2R", "1G 1R",
    "1R 2A", "1R 4R", "1R 9R", "1R 10R", "4R 10A", "4R 6A",
    "4R 5A", "3R 5A", "2A 5A", "1R 5A", "2A 3R", "5A 9R", "5A 8A", "5A 7R", "5A 6A", "2A 8A",
]  # fmt: skip

# For gabo down to mangtong, the pairs of different months that add up to it and have no name of their own.
MONTH_PAIRS = [
    "1+8 2+7 3+6 4+5 9+10",
    "1+7 2+6 3+5 8+10",
    "1+6 2+5 3+4 7+10 8+9",
    "1+5 2+4 6+10 7+9",
    "2+3 5+10 6+9 7+8",
    "1+3 5+9 6+8",
    "3+10 4+9 5+8 6+7",
    "2+10 3+9 4+8 5+7",
    "2+9 3+8 4+7 5+6",
    "2+8 3+7",
]


def all_pairs(rules):
    return [pair_of(cards, rules) for cards in combinations(rules.pack, 2)]


def pair(cards, **rules):
    return pair_of(parse_cards(cards), Rules(**rules))


@pytest.mark.parametrize(("deck", "hands", "ttaeng", "mixed"), [(20, 190, 1, 4), (40, 780, 6, 16)])
def test_every_rank_has_as_many_hands_as_the_rules_give_it(deck, hands, ttaeng, mixed):
    sums = [mixed * len(months.split()) for months in MONTH_PAIRS]
    for digit in (9, 4, 1):  # One 1+8, one 1+3 and one 3+8 are brights.
        sums[9 - digit] -= 1
    expected = [1, 2, *[ttaeng] * 10, *[mixed] * 6, *sums]

    ranks = sorted((each.rank for each in all_pairs(Rules(deck=deck))), reverse=True)
    assert len(ranks) == hands
    assert [len(list(equals)) for _, equals in groupby(ranks)] == expected


def test_the_ranks_run_in_the_order_of_the_rule_book():
    for better, worse in pairwise(BEST_FIRST):
        assert judge([parse_cards(worse), parse_cards(better)], Rules()).winners == (1,), better


def test_each_pair_of_months_counts_as_the_last_digit_of_its_sum():
    for example, month_pairs in zip(BEST_FIRST[-10:], MONTH_PAIRS, strict=True):
        for months in month_pairs.split():
            assert pair(months.replace("+", "P ") + "P", deck=40).rank == pair(example).rank, months


def test_the_order_of_two_cards_makes_no_difference():
    rules = Rules(deck=40)
    for cards in combinations(rules.pack, 2):
        assert pair_of(cards, rules) == pair_of(cards[::-1], rules)


@pytest.mark.parametrize(
    ("rules", "ttaengjabi", "amhaengeosa", "meong_gusa", "gusa"),
    [
        (Rules(), 1, 1, 1, 3),
        (Rules(specials="loose"), 4, 1, 1, 3),
        (Rules(deck=40), 1, 1, 1, 15),
        (Rules(deck=40, specials="loose"), 16, 9, 9, 7),
        (Rules(deck=40, specials="loose", amhaengeosa=False), 16, 0, 9, 7),
        (Rules(amhaengeosa=False), 1, 0, 1, 3),
        (Rules(deck=40, specials="none"), 0, 0, 0, 0),
    ],
)
def test_the_house_rules_decide_how_many_hands_have_a_power(rules, ttaengjabi, amhaengeosa, meong_gusa, gusa):
    expected = {"ttaengjabi": ttaengjabi, "amhaengeosa": amhaengeosa, "meong-gusa": meong_gusa, "gusa": gusa}
    assert Counter(each.special for each in all_pairs(rules) if each.special) == Counter(expected)


@pytest.mark.parametrize(
    ("cards", "special", "plain"),
    [
        ("3G 7A", "ttaengjabi", "2A 8A"),
        ("4A 7A", "amhaengeosa", "5A 6A"),
        ("4A 9A", "meong-gusa", "5A 8A"),
        ("4R 9A", "gusa", "5A 8A"),
    ],
)
def test_a_special_hand_keeps_its_plain_rank(cards, special, plain):
    assert pair(cards) == (pair(plain).rank, special, phrase(f"hand-{special}"))


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("3G 8G", phrase("hand-sampal")),
        ("1G 8G", phrase("hand-gwangttaeng", months=18)),
        ("3G 1G", phrase("hand-gwangttaeng", months=13)),
        ("10A 10R", phrase("hand-ttaeng", month=10)),
        ("1G 1R", phrase("hand-ttaeng", month=1)),
        ("1G 2A", phrase("hand-ali")),
        ("1G 4A", phrase("hand-doksa")),
        ("1G 9A", phrase("hand-gupping")),
        ("1G 10A", phrase("hand-jangpping")),
        ("4A 10A", phrase("hand-jangsa")),
        ("4A 6A", phrase("hand-seryuk")),
        ("1G 8A", phrase("hand-gabo")),
        ("3G 8A", phrase("hand-kkeut", points=1)),
        ("3R 7A", phrase("hand-mangtong")),
    ],
)
def test_a_hand_goes_by_its_name(cards, name):
    assert describe(parse_cards(cards), Rules()).name == name


def test_a_holding_says_what_share_of_hands_it_beats():
    # Ali is one of 4 equals below 13 better hands, which leaves 173 of 190.
    assert describe(parse_cards("1G 2A"), Rules()).notes == (phrase("strength-beats", percent=91),)


def test_three_cards_are_described_by_their_best_two_and_any_power_among_them():
    holding = describe(parse_cards("3G 7A 7R"), Rules(cards=3))
    assert holding.counting == parse_cards("7A 7R")
    assert holding.notes[-1].key == "power-ttaengjabi"
