from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations

import pytest

from bot.games.seotda import Rules, judge, parse_cards
from bot.games.seotda.builds import BUILDS, build_name, read_build
from bot.games.seotda.ranking import describe, five_card_counts, pair_of
from bot.i18n import phrase
from bot.ui.core.texts import LANGUAGES, Texts
from tests.support.playing import refused, seotda_hand

RULES = Rules(cards=5)
EIGHT_TTAENG, GABO, HWANG = "1G 2A 7A 8G 8A", "4A 6A 10A 2R 7R", "1G 1R 2A 2R 3G"


def rank_by_the_book(months):
    """Tries every order of the five, with the first three as the build. Ttaengs are 16 to 25."""
    builds = [(d, e) for a, b, c, d, e in permutations(months) if a + b + c in (10, 20, 30)]
    return max((15 + d if d == e else (d + e) % 10 for d, e in builds), default=-1)


def test_every_hand_of_the_20_card_deck_ranks_by_the_book():
    by_months, counts = {}, Counter()
    for cards in combinations(RULES.pack, 5):
        months = tuple(card.month for card in cards)
        if months not in by_months:
            by_months[months] = rank_by_the_book(months)
            assert describe(cards, RULES).rank == by_months[months]
        assert pair_of(cards, RULES).rank == by_months[months]
        counts[by_months[months]] += 1
    assert (counts.total(), counts) == (15_504, five_card_counts(20))


def test_the_counts_of_the_40_card_deck_cover_every_hand():
    assert five_card_counts(40).total() == 658_008


@pytest.mark.parametrize(
    ("cards", "build", "name"),
    [
        (EIGHT_TTAENG, [1, 2, 7], phrase("hand-ttaeng", month=8)),
        (GABO, [4, 6, 10], phrase("hand-gabo")),
        ("1G 1R 6A 6R 8G", [1, 1, 8], phrase("hand-ttaeng", month=6)),
        ("10A 10R 10P 5A 10Q", [10, 10, 10], phrase("hand-kkeut", points=5)),
        (HWANG, [], phrase("hand-hwang")),
    ],
)
def test_the_best_hand_is_built_and_the_three_that_build_are_marked(cards, build, name):
    holding = describe(parse_cards(cards), Rules(cards=5, deck=40))
    assert ([card.month for card in holding.tags], holding.name) == (build, name)
    assert (*holding.tags, *holding.counting) == holding.cards


@pytest.mark.parametrize(
    ("left", "name"),
    [("3G 8G", "hand-kkeut"), ("1G 2A", "hand-kkeut"), ("4A 9A", "hand-kkeut")],
)
def test_only_months_count(left, name):
    cards = parse_cards(f"5A 5R 10A {left}")
    assert describe(cards, RULES).name.key == name
    assert judge([cards, parse_cards("1R 2R 7R 6A 6R")], RULES).winners == (1,)


def test_three_and_seven_do_not_catch_a_ttaeng():
    mangtong = parse_cards("1G 4A 5A 3G 7A")
    assert describe(mangtong, RULES).name == phrase("hand-mangtong")
    assert judge([mangtong, parse_cards("1R 2R 7R 6A 6R")], RULES).winners == (1,)


def test_hwang_loses_to_mangtong_and_ties_with_hwang():
    hwang = parse_cards(HWANG)
    mangtong = parse_cards("4A 6A 10A 3R 7A")
    assert describe(mangtong, RULES).name == phrase("hand-mangtong")
    assert judge([hwang, mangtong], RULES).winners == (1,)
    assert judge([hwang, parse_cards("7A 7R 8A 8G 9A")], RULES).winners == (0, 1)


def test_a_hand_is_judged_only_at_the_size_of_its_rules():
    with refused("card-count", size=5):
        judge([parse_cards("3G 8G")], RULES)
    with refused("card-count", size=2):
        judge([parse_cards(GABO)], Rules())


def test_five_hidden_cards_are_bet_on_once_and_then_all_shown():
    hand = seotda_hand(EIGHT_TTAENG, GABO, cards=5, deal="apart")
    assert hand.seen_by(0).seats[1].cards == (None,) * 5
    hand = hand.play("pping", "call")
    assert (hand.gains, hand.seen_by(None).seats[1].cards) == ([200, -200], parse_cards(GABO))


def test_a_replayed_tie_deals_five_cards_again():
    hand = seotda_hand(HWANG, "7A 7R 8A 8G 9A", cards=5, ties="replay").play("pping", "call")
    assert hand.deal(GABO, EIGHT_TTAENG).play("pping", "call").gains == [-300, 300]


def test_every_three_months_that_build_have_a_name_of_their_own():
    threes = [each for each in combinations_with_replacement(range(1, 11), 3) if sum(each) % 10 == 0]
    assert sorted(BUILDS) == threes
    for language in LANGUAGES:
        names = [Texts(language).say(build_name(months)) for months in threes]
        assert [read_build(name)[0] for name in names] == threes
