"""Players with one habit."""

from random import Random

import pytest

from bot.computer import Habit, Level, choose
from bot.games.view import view_of
from tests.computer.test_any_table import some_turns
from tests.computer.test_play import actions
from tests.support.playing import seka_hand, seotda_hand

STRONG, ACE_HIGH, WEAK = "AS KS 10S", "AH 7D 8C", "6H 7D 8C"


def test_one_calls_with_anything():
    playing = seka_hand(STRONG, WEAK).play("bet 100")
    assert actions(playing)["fold"] > 15
    assert "fold" not in actions(playing, Habit.CALLS_TOO_MUCH)


def test_one_folds_a_hand_that_is_worth_a_call():
    playing = seka_hand(STRONG, "9H 8H 6D").play("bet 100")
    assert (set(actions(playing)), set(actions(playing, Habit.FOLDS_TOO_MUCH))) == ({"reveal"}, {"fold"})


def test_one_raises_with_nothing():
    assert actions(seka_hand(STRONG, WEAK).play("bet 100"), Habit.BLUFFS_TOO_MUCH)["raise"] > 5


def test_one_never_raises_a_hand_that_is_behind():
    playing = seka_hand(STRONG, ACE_HIGH).play("bet 100")
    assert "raise" in actions(playing, Level.HARD, times=100)
    assert set(actions(playing, Habit.NEVER_BLUFFS, times=100)) <= {"fold", "reveal"}


def test_that_one_folds_a_middling_hand_where_it_must_bet_or_fold():
    playing = seka_hand("9H 8H 6D", STRONG)
    assert (set(actions(playing)), set(actions(playing, Habit.NEVER_BLUFFS))) == ({"bet"}, {"fold"})


@pytest.mark.parametrize("habit", Habit)
def test_every_habit_plays_the_best_hand_as_the_hard_level_does(habit):
    playing = seotda_hand("1R 2A", "3G 8G").play("pping")
    assert actions(playing, habit) == actions(playing)


def test_every_choice_is_legal():
    for seed, steps in enumerate(some_turns(2)):
        hand = steps[-1].after
        seat = next(iter(hand.pending))
        for habit in Habit:
            assert hand.play(choose(view_of(hand, seat), habit, Random(seed))) is not hand
