"""Sensible play."""

from collections import Counter
from random import Random

import pytest

from bot.computer import Level, choose
from bot.games import seka
from tests.support.matches import VARIANTS, TimedHard, duplicate, per_hundred
from tests.support.opponents import always_call
from tests.support.playing import seka_hand, seotda_hand


def actions(playing, level=Level.HARD, times=20):
    view, rng = playing.seen_by(playing.waiting[0]), Random(1)
    return Counter(choose(view, level, rng).action for _ in range(times))


@pytest.mark.parametrize("level", Level)
def test_the_best_hand_never_folds(level):
    assert set(actions(seotda_hand("1R 2A", "3G 8G", "5A 6A").play("all-in"), level)) == {"all-in"}
    assert set(actions(seka_hand("6H 9D JC", "AS AH AD").play("all-in"), level)) == {"all-in"}


def test_a_middling_hand_pays_a_small_price_but_not_a_large_one():
    playing = seka_hand("6H 9D JC", "9S 8S AH")
    assert "fold" not in actions(playing.play("bet 100"))
    assert set(actions(playing.play("all-in"))) == {"fold"}


def test_a_small_pot_is_not_worth_the_whole_stack():
    assert "all-in" not in actions(seotda_hand("9A 9R", "5A 6A", "5R 6R"))


def test_a_strong_hand_bets_into_an_empty_pot():
    assert set(actions(seotda_hand("1R 2A", "3G 8G", ante=0, check="pass").play("check"))) == {"pping"}


def test_a_strong_hand_makes_the_other_pay_again():
    assert set(actions(seka_hand("6H 9D JC", "AS KS 10S").play("bet 100"))) <= {"match", "raise", "all-in"}


def test_a_hopeless_hand_bluffs_some_of_the_time():
    counts = actions(seka_hand("9S 9H 9D", "AS KS 10S", "6H 7D 8C").play("fold", "bet 200"), times=200)
    assert set(counts) == {"fold", "raise"}
    assert counts["raise"] < 40


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("bet", [100, 101, 149, 333, 2010])
def test_a_free_amount_is_a_round_number_well_above_the_last_bet(level, bet):
    deep = {"stacks": (50_000, 50_000)}
    for playing in (
        seka_hand("6H 9D JC", "AS KS 10S", **deep),
        seotda_hand("2A 8A", "10A 10R", amounts="free", **deep),
    ):
        view, rng = playing.play(f"bet {bet}").seen_by(1), Random(1)
        amounts = {choose(view, level, rng).amount for _ in range(20)} - {0}
        assert amounts or view.rules.pack != seka.Rules().pack, "Seka has no named bets to make instead"
        assert all(amount % 100 == 0 and amount >= bet + 50 for amount in amounts)


def test_nobody_folds_when_a_check_is_free():
    assert "die" not in actions(seotda_hand("2A 8A", "5A 6A", "5R 6R"))


def test_the_easy_level_ignores_an_all_in():
    playing = seka_hand("6H 9D JC", "KS 9S AH").play("all-in")
    assert actions(playing, Level.EASY)["all-in"] > 10
    assert set(actions(playing)) == {"fold"}


def test_the_two_cards_played_are_the_best():
    playing = seotda_hand("5A 2A", "1R 9R", thirds="5R 6A", cards=3, check="pass")
    playing = playing.play("pick0", "pick0", *["check"] * 4)
    [pick] = actions(playing)
    assert [card.code for card in playing.option(pick).cards] == ["5A", "5R"]


def test_a_beaten_gusa_takes_its_rematch():
    assert set(actions(seotda_hand("4R 9R", "1R 2A").play("pping", "call"))) == {"rematch"}


def test_a_gusa_stands_on_half_the_pot_rather_than_play_for_a_third():
    playing = seotda_hand("4R 9R", "5A 8A", "2A 10A").play("pping", "call", "call")
    assert set(actions(playing)) == {"stand"}


def test_hard_beats_a_player_who_always_calls():
    samples = [duplicate(VARIANTS["seka"], TimedHard(), always_call, 2, deal) for deal in range(150)]
    mean, margin = per_hundred(samples)
    assert mean > margin


def test_a_player_breaks_even_against_itself_when_deals_are_duplicated():
    for setup in VARIANTS.values():
        assert duplicate(setup, always_call, always_call, 3, deal=1) == pytest.approx(0)
