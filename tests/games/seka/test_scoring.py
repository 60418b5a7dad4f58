from itertools import combinations

import pytest

from bot.games.seka import Rules, judge, parse_cards, score
from bot.games.seka.scoring import describe
from bot.i18n import phrase
from tests.support.playing import refused

TWO_JOKERS = Rules(jokers=parse_cards("7C 6C"))
VALUES = {"6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 11}


def by_the_book(codes, jokers):
    """Try every subset of a hand, and keep the best that is a combination."""
    scores = []
    for size in (1, 2, 3):
        for subset in combinations(codes, size):
            plain = [code for code in subset if code not in jokers]
            ranks, suits = {code[:-1] for code in plain}, {code[-1] for code in plain}
            if len(suits) <= 1 or (size == 3 and len(ranks) == 1) or (size == 2 and ranks == {"A"}):
                scores.append(sum(11 if code in jokers else VALUES[code[:-1]] for code in subset))
    return max(scores)


@pytest.mark.parametrize("jokers", ["", "7C", "7C 6C", "AS KH"])
def test_every_hand_scores_as_the_rule_book_says(jokers):
    rules = Rules(jokers=parse_cards(jokers))
    hands = list(combinations(rules.pack, 3))
    assert len(hands) == 7140
    for cards in hands:
        assert score(cards, rules) == by_the_book([card.code for card in cards], jokers.split()), cards


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("AS KS 10S", 31),
        ("AS AH 6D", 22),
        ("AS AH AD", 33),
        ("6S 6H 6D", 18),
        ("KS KH 9D", 10),
        ("9S 8S AH", 17),
    ],
)
def test_the_examples_without_jokers(cards, points):
    assert score(parse_cards(cards), Rules()) == points


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("7C AS KS", 32),
        ("7C KS KH", 31),
        ("7C AS AH", 33),
        ("7C 6S 6H", 23),
        ("7C 8S AD", 22),
        ("7C 6C 9D", 31),
    ],
)
def test_the_examples_with_jokers(cards, points):
    assert score(parse_cards(cards), TWO_JOKERS) == points


@pytest.mark.parametrize(
    ("cards", "points"), [("6S 6H 6D", 34), ("6S 6H 6C", 23), ("6S 6H 7C", 23), ("7S 7H 7D", 21)]
)
def test_by_house_rule_three_sixes_score_34_unless_one_is_a_joker(cards, points):
    assert score(parse_cards(cards), Rules(jokers=TWO_JOKERS.jokers, sixes=True)) == points


@pytest.mark.parametrize(
    ("cards", "counting"),
    [("9S AH 8S", "9S 8S"), ("AS 6D AH", "AS AH"), ("7C 8S AD", "7C AD"), ("KS 7C KH", "KS 7C KH")],
)
def test_a_holding_names_the_cards_that_make_its_score(cards, counting):
    assert describe(parse_cards(cards), TWO_JOKERS).counting == parse_cards(counting)


def test_a_holding_marks_its_jokers():
    assert describe(parse_cards("7C 8S AD"), TWO_JOKERS).tags == {parse_cards("7C")[0]: phrase("tag-joker")}


def test_a_holding_says_what_share_of_hands_it_beats():
    assert phrase("strength-beats", percent=99) in describe(parse_cards("AS AH AD"), Rules()).notes
    assert phrase("strength-beats", percent=0) in describe(parse_cards("6S 6H 7D"), Rules()).notes


def test_the_highest_score_wins_and_equal_scores_tie():
    low, high, equal = map(parse_cards, ["9S 8S AH", "AS AD 6D", "6H 7H 9H"])
    assert judge([low, high], Rules()).why == phrase("why-outscores", winner=22, loser=17)
    assert judge([low, high], Rules()).winners == (1,)
    assert judge([high, low, equal], Rules()).winners == (0, 2)


def test_only_three_cards_have_a_score():
    with refused("card-count", count=2, size=3):
        score(parse_cards("AS AH"), Rules())
