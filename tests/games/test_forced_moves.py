"""A hand records which moves were made for a player, and why."""

from bot.games.moves import TIME_OUT
from tests.support.playing import refused, seka_hand, seotda_hand

SEOTDA, SEKA = ("1R 2A", "4A 5A", "3G 8G"), ("AS KS 10S", "AH 9H 6C", "6D 7C 8H")


def moves(hand):
    return [(event.seat, event.action, event.forced) for event in hand.events if event.is_move]


def test_a_timeout_checks_if_it_can_and_otherwise_folds():
    hand = seotda_hand(*SEOTDA).time_out().play("pping").time_out()
    assert moves(hand) == [(0, "check", "time"), (1, "pping", ""), (2, "die", "time")]


def test_a_leavers_fold_is_recorded_when_their_turn_comes():
    hand = seka_hand(*SEKA).leave(1)
    assert moves(hand) == []
    assert moves(hand.play("bet 100")) == [(0, "bet", ""), (1, "fold", "left")]


def test_a_choice_that_was_made_for_a_player_is_marked_too():
    assert moves(seka_hand(*SEKA, blind=True).time_out()) == [(0, "look", "time")]
    assert moves(seka_hand(*SEKA, blind=True).leave(0)) == [(0, "look", "left"), (0, "fold", "left")]


def test_a_card_that_was_picked_for_a_player_adds_no_move_that_could_give_it_away():
    assert moves(seotda_hand(*SEOTDA, cards=3).time_out()) == []


def test_nobody_runs_out_of_time_on_another_players_turn():
    with refused("move-not-your-turn"):
        seotda_hand(*SEOTDA).play(TIME_OUT, seat=1)
