from itertools import combinations

import pytest

from bot.games.seka import Rules, parse_cards, score
from bot.games.seka.scoring import describe
from bot.i18n import phrase

VALUES = {"7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 11}


def score_by_the_book(codes, jokers, sevens):
    """Tries every part of the hand, where the engine builds its combinations."""
    best = 0
    for part in (part for size in (1, 2, 3) for part in combinations(codes, size)):
        plain = [code for code in part if code not in jokers]
        ranks, suits = {code[:-1] for code in plain}, {code[-1] for code in plain}
        if len(suits) <= 1 or ranks == {"A"} or (len(part) == 3 and len(ranks) == 1):
            best = max(best, sum(11 if code in jokers else VALUES[code[:-1]] for code in part))
    held = sum(code[0] == "7" for code in codes) if sevens else 0
    return max(best, {2: 23, 3: 34}.get(held, 0))


@pytest.mark.parametrize(("jokers", "sevens"), [("", False), ("", True), ("7C", True), ("7C KH", True)])
def test_every_hand_of_32_cards_scores_by_the_book(jokers, sevens):
    rules = Rules(deck=32, jokers=parse_cards(jokers), sevens=sevens)
    assert {card.code for card in rules.pack} == {rank + suit for rank in VALUES for suit in "SHDC"}
    for cards in combinations(rules.pack, 3):
        assert score(cards, rules) == score_by_the_book([card.code for card in cards], jokers.split(), sevens)


@pytest.mark.parametrize(
    ("cards", "joker", "points", "why"),
    [
        ("7C 7H 7D", "7C", 34, phrase("made-of-sevens", count=3)),
        ("7S 7H 9D", "7C", 23, phrase("made-of-sevens", count=2)),
        ("7C 7H 9D", "7C", 23, phrase("made-of-sevens", count=2)),
        ("7C 7H AH", "7C", 29, phrase("made-of-sum", terms="11 + 7 + 11")),
        ("7S 7H 6C", "6C", 25, phrase("made-of-sum", terms="7 + 7 + 11")),
        ("7S 9H 6C", "6C", 20, phrase("made-of-sum", terms="9 + 11")),
    ],
)
def test_a_joker_counts_as_a_seven_only_if_it_is_one(cards, joker, points, why):
    holding = describe(parse_cards(cards), Rules(jokers=parse_cards(joker), sevens=True))
    assert (holding.rank, holding.why) == (points, why)
