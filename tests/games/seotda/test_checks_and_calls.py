"""The house rules on who may check, and on raising after a call."""

import pytest

from bot.games import seotda
from tests.support.playing import refused, seotda_hand

THREE = ("1G 2A", "5A 5R", "7R 10A")


def opener_checks(**table):
    return seotda_hand(*THREE, only_opener_checks=True, **table)


def callers_stay(*hands, **table):
    return seotda_hand(*hands or THREE, no_raise_after_call=True, **table)


@pytest.mark.parametrize("check", ["defer", "pass"])
@pytest.mark.parametrize("first", [0, 2])
def test_after_the_opener_checks_the_others_must_bet_or_die(check, first):
    hand = opener_checks(check=check, first=first).play("check")
    assert hand.offered == {"die", "pping", "half", "full", "all-in"}
    assert "check" not in hand.play("die").offered
    with refused("move-not-offered"):
        hand.play("check")


def test_a_player_who_may_not_check_dies_when_time_runs_out():
    assert opener_checks().time_out().time_out().time_out().gains == [200, -100, -100]


def test_the_next_player_may_check_for_an_opener_who_is_all_in():
    hand = opener_checks(stacks=(100, 5000, 5000))
    assert hand.waiting == [1]
    assert "check" not in hand.play("check").offered


def test_the_next_player_may_check_for_an_opener_who_is_out():
    assert "check" in opener_checks().play("die").offered
    next_round = opener_checks(rounds=2).play("check", "pping", "call", "die")
    assert next_round.waiting == [1]
    assert "check" not in next_round.play("check").offered


def test_what_follows_a_round_of_checks_is_hidden_when_there_can_be_none():
    assert seotda.Rules().applies("check")
    assert not seotda.Rules(only_opener_checks=True).applies("check")


@pytest.mark.parametrize("amounts", ["named", "free"])
def test_whoever_has_called_can_only_call_or_die(amounts):
    moves = ("pping", "call", "ttadang", "call")
    assert callers_stay(amounts=amounts).play(*moves).offered == {"call", "die"}
    assert "ttadang" in seotda_hand(*THREE).play(*moves).offered


def test_a_bet_or_a_check_leaves_the_right_to_raise():
    assert "ttadang" in callers_stay().play("pping", "call", "ttadang").offered
    assert "ttadang" in callers_stay().play("check", "pping", "call").offered


def test_a_caller_who_is_short_can_still_call_all_in():
    hand = callers_stay(stacks=(5000, 300, 5000)).play("pping", "call", "full", "call")
    assert hand.offered == {"all-in", "die"}
    assert hand.option("all-in").is_call


def test_a_caller_may_raise_again_in_the_next_round():
    assert "ttadang" in callers_stay(rounds=2).play("pping", "call", "call", "pping").offered


def test_a_caller_may_raise_again_in_a_rematch():
    hand = callers_stay("4R 9R", "1R 2A").play("pping", "call", "rematch").deal(*THREE[:2])
    assert "ttadang" in hand.play("pping").offered
