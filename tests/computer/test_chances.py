"""The chance of winning, checked against the rules engine's own verdicts."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from bot.computer import advise
from bot.games import seka, seotda
from tests.support.playing import seka_hand, seotda_hand


def chance(playing, seat=0):
    return advise(playing.seen_by(seat), Random(0)).chance


def share(game, hands, rules):
    """The first hand's share of the pot, with a rematch shared evenly."""
    verdict = game.judge(hands, rules)
    if any(verdict.winners != (place,) or rules.rematch == "auto" for place in verdict.rematch):
        return 1 / len(hands)
    return (0 in verdict.winners) / len(verdict.winners)


def unseen(playing, mine):
    return [card for card in playing.rules.pack if card not in mine]


@pytest.mark.parametrize("cards", ["3G 8G", "1G 8G", "9A 9R", "3G 7A", "4A 7A", "4A 9A", "4R 9A", "5A 8A"])
@pytest.mark.parametrize("rules", [{"laps": 1}, {"deck": 40, "specials": "loose", "rematch": "auto"}])
def test_heads_up_seotda_is_exact_with_special_hands(cards, rules):
    playing = seotda_hand(cards, "2A 6A", **rules)
    mine = playing.cards[0]
    shares = [share(seotda, [mine, other], playing.rules) for other in combinations(unseen(playing, mine), 2)]
    assert chance(playing) == pytest.approx(fmean(shares))


def test_heads_up_seka_is_exact_with_jokers():
    playing = seka_hand("7C 8S AD", "6H 9D JC", jokers=seka.parse_cards("7C 6C"), sixes=True)
    mine = playing.cards[0]
    shares = [share(seka, [mine, other], playing.rules) for other in combinations(unseen(playing, mine), 3)]
    assert chance(playing) == pytest.approx(fmean(shares))


@pytest.mark.parametrize("cards", ["1R 2A", "3G 7A", "4R 9A", "8G 8A"])
def test_a_table_of_four_is_judged_as_a_whole(cards):
    playing, rng = seotda_hand(cards, "5A 6A", "5R 6R", "10A 10R"), Random(1)
    mine = playing.cards[0]
    deals = [rng.sample(unseen(playing, mine), 6) for _ in range(1500)]
    shares = [share(seotda, [mine, deal[:2], deal[2:4], deal[4:]], playing.rules) for deal in deals]
    assert chance(playing) == pytest.approx(fmean(shares), abs=0.04)


def test_a_shown_card_counts():
    playing = seotda_hand("9A 9R", "10A 5A", cards=3)
    beside_a_ten, beside_a_five = playing.play("pick0", "pick0"), playing.play("pick0", "pick1")
    assert chance(beside_a_ten) < chance(beside_a_five) - 0.05


def test_the_larger_the_bet_the_smaller_the_chance_against_it():
    playing = seka_hand("6H 9D JC", "9S 8S AH")
    unopened, small, large = (chance(playing.play(*bet), 1) for bet in ([], ["bet 100"], ["bet 600"]))
    assert unopened > small > large


def test_a_long_hand_does_not_make_the_computer_certain():
    playing = seka_hand("6H 9D JC", "9S 8S AH", "7H 8D QC", stacks=(100_000,) * 3)
    assert chance(playing.play("bet 100", *["match"] * 902)) > 0.0001


def test_a_folded_hand_has_no_chance_and_the_last_one_in_has_won():
    playing = seka_hand("AS AH AD", "6H 9D JC", "7H 8D QC").play("fold")
    assert chance(playing, 0) == 0
    assert chance(playing.play("fold"), 2) == 1
