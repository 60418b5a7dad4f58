"""A match against a rung, below Discord."""

from random import Random

import pytest

from bot.computer import Habit, Level
from bot.games import seka
from bot.games.moves import Move
from bot.solo.ladder import RUNGS, Ladder, ante_in
from bot.state.solo import YOU
from bot.store.solo_saves import OldClick
from tests.support.solo_players import always_fold, play_match


@pytest.mark.parametrize("rungs", RUNGS.values(), ids=RUNGS)
def test_the_first_four_have_a_habit_each_and_the_last_is_the_solved_one(rungs):
    assert sorted(rung.plays for rung in rungs[:4]) == sorted(Habit) and rungs[4].plays == Level.HARD


def test_the_ante_rises_every_ten_hands_until_it_is_a_third_of_a_stack():
    assert [ante_in(number) for number in (1, 10, 11, 21, 31, 41, 99)] == [
        100,
        100,
        200,
        300,
        500,
        1000,
        1000,
    ]


def test_a_lost_match_tells_the_habit_and_the_next_starts_afresh_against_the_same_rung():
    lost, _ = play_match(Ladder(seka.GAME, beaten=1), always_fold, Random(1))
    assert (lost.has_won, lost.beaten, lost.lost_to) == (False, 1, (RUNGS["seka"][1].animal,))
    assert lost.hand.hand.stacks == (0, 6000)
    again = lost.deal(Random(1))
    assert (again.playing, again.hand_number, again.hand.terms.stacks) == (1, 1, (3000, 3000))


def test_a_hand_cannot_be_dealt_away_and_the_opening_alternates():
    rng = Random(1)
    ladder = Ladder(seka.GAME).deal(rng)
    opener = ladder.hand.terms.opener
    with pytest.raises(OldClick):
        ladder.deal(rng)
    second = ladder.move(Move(YOU, "fold"), rng).deal(rng)
    assert second.hand.terms == ((2900, 3100), 100, 100, 1 - opener)
