"""What the pages say of each hand, against counts worked out by hand and a plain count of every deal."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.reference.catalog import TOPICS
from bot.reference.odds import EveryHand, Outcome
from bot.reference.seotda.odds import hand_counts
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import page_message


def page(key, **rules):
    game = seka.GAME if key.startswith("seka") else seotda.GAME
    table = Setup(game, game.default_rules).with_rules(**rules)
    return page_message(TOPICS[key], table, Texts("en")).embed.description.replace("**", "")


@pytest.mark.parametrize(
    ("key", "rules", "odds"),
    [
        ("seotda-sampal", {}, "1 of the 190 possible hands, or 0.53%"),
        ("seotda-ali", {}, "4 of the 190"),
        ("seotda-ttaeng", {}, "10 of the 190"),
        ("seotda-gusa", {}, "3 of the 190"),
        ("seotda-ttaeng-9", {"deck": 40}, "6 of the 780"),
        ("seotda-ttaengjabi", {"specials": "loose"}, "4 of the 190"),
        ("seotda-amhaengeosa", {"specials": "loose", "deck": 40}, "9 of the 780"),
        # 18 of the 1,140 sets of three hold both cards.
        ("seotda-sampal", {"cards": 3}, "Three cards can make it 1.6% of the time"),
        ("seka-33", {}, "4 of the 7,140 possible hands, or 0.06%"),
        # An ace and two of the four ten-point cards, in each suit.
        ("seka-31", {}, "24 of the 7,140"),
        ("seka-aces", {}, f"{6 * 32} of the 7,140"),
        ("seka-set", {}, f"{9 * 4} of the 7,140"),
        ("seka-34", {"sixes": True}, "4 of the 7,140"),
        ("seka-34", {"deck": 32, "sevens": True}, "4 of the 4,960"),
        # Two of the four sevens, and any of the other 28 cards.
        ("seka-23", {"deck": 32, "sevens": True}, f"{6 * 28} of the 4,960"),
    ],
)
def test_the_odds_are_those_of_the_tables_deck_and_rules(key, rules, odds):
    assert odds in page(key, **rules)


def test_five_card_odds_agree_with_trying_every_hand():
    hands = list(combinations([*range(1, 11)] * 2, 5))
    hwang = sum(all(sum(three) % 10 for three in combinations(hand, 3)) for hand in hands)
    assert f"{hwang:,} of the {len(hands):,} possible hands" in page("seotda-hwang", cards=5)


def test_five_card_heads_up_odds_cover_every_deal_once():
    counts = hand_counts(seotda.Rules(cards=5, deck=40))
    best = max(counts.examples, key=lambda pair: pair.rank)
    assert counts.total == comb(40, 5)
    assert counts.heads_up([best]).total() == counts.count([best]) * comb(35, 5)


def test_heads_up_odds_leave_out_the_cards_that_are_held():
    # Of the 153 hands left, three gwangttaeng, jangttaeng and ttaengjabi beat 9-ttaeng.
    assert "wins 96.7%, loses 3.3%." in page("seotda-ttaeng-9")


def test_counting_by_kinds_agrees_with_judging_every_deal():
    def duel(*hands):
        return Outcome.of(seka.judge(hands, seka.Rules()).winners)

    pack = seka.parse_cards("AS KS 9S 6S AH KH 9H AD 9D 6C")
    counts = EveryHand(pack, 3, lambda cards: seka.score(cards, seka.Rules()), duel)
    for points, hands in counts.examples.items():
        deals = [(mine, other) for mine in hands for other in combinations(set(pack) - set(mine), 3)]
        assert +counts.heads_up([points]) == Counter(duel(*deal) for deal in deals)


@pytest.mark.parametrize(
    ("key", "rules", "line"),
    [
        ("seotda-ttaeng-5", {}, "Beats: 4-ttaeng down to Mangtong"),
        ("seotda-ttaeng-5", {}, "Loses to: 38 gwangttaeng down to 6-ttaeng, Ttaengjabi"),
        ("seotda-ttaeng-5", {"specials": "none"}, "Loses to: 38 gwangttaeng down to 6-ttaeng"),
        ("seotda-ttaeng-5", {"deck": 40}, "Ties with: 5-ttaeng"),
        ("seotda-ttaeng-10", {}, "Open to a rematch against: Meongteongguri gusa"),
        (
            "seotda-ttaeng-9",
            {},
            "Open to a rematch against: Meongteongguri gusa (though the deck cannot deal both)",
        ),
        ("seotda-ttaengjabi", {}, "Beats: 9-ttaeng down to 1-ttaeng"),
        ("seotda-amhaengeosa", {}, "Beats: Gwangttaeng, Mangtong"),
        ("seotda-gwangttaeng-18", {"amhaengeosa": False}, "Beats: Jangttaeng down to Mangtong"),
        ("seotda-gusa", {}, "Open to a rematch against: Ali down to 3-kkeut"),
        ("seotda-gusa", {"rematch": "auto"}, "Open to a rematch against: Ali down to Mangtong"),
        ("seotda-meong-gusa", {"meong_ceiling": "gwang"}, "Loses to: 38 gwangttaeng"),
        ("seotda-mangtong", {}, "Cards: any 2 + 8, any 3 + 7 (except 3 bright + 7 animal)"),
        ("seotda-mangtong", {"specials": "loose"}, "Cards: any 2 + 8"),
        ("seka-31", {}, "Loses to: 33 points"),
        ("seka-31", {"sixes": True}, "Loses to: 34 down to 33 points"),
        ("seka-32", {}, "No hand makes this score under these house rules."),
        (
            "seotda-amhaengeosa",
            {"amhaengeosa": False},
            "These house rules leave this hand out. Its cards are plain 1-kkeut.",
        ),
    ],
)
def test_what_a_hand_beats_and_loses_to_follows_the_house_rules(key, rules, line):
    assert line in page(key, **rules).splitlines()


def test_a_hand_that_cannot_be_dealt_twice_ties_with_nothing():
    assert "Ties with" not in page("seotda-ttaeng-5")


def ranked(key, **rules):
    return [line[2:].partition(" (")[0] for line in page(key, **rules).splitlines() if line.startswith("- ")]


def test_the_ranking_lists_the_hands_best_first_and_then_the_specials_in_play():
    plain = "38 gwangttaeng,Gwangttaeng,Ttaeng,Ali,Doksa,Gupping,Jangpping,Jangsa,Seryuk,Gabo,Kkeut,Mangtong"
    assert ranked("seotda-ranking", specials="none") == plain.split(",")
    assert ranked("seotda-ranking")[12:] == ["Ttaengjabi", "Amhaengeosa", "Meongteongguri gusa", "Gusa"]


def test_sekas_chart_is_scored_under_the_house_rules():
    assert ranked("seka-ranking")[:2] == ["33 points", "31 points"]
    rules = {"sixes": True, "jokers": seka.parse_cards("7C")}
    assert ranked("seka-ranking", **rules)[:3] == ["34 points", "33 points", "32 points"]
