"""Blinds, comparisons, one card at a time, the ttaeng bonus, five cards and short stacks."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from bot.computer import Level, advise
from bot.computer.catalog import model_of
from bot.computer.expected_value import bets_on_offer, expected_values
from bot.computer.hints import explain
from bot.computer.ranges import Ranges
from bot.games import seka, seotda
from bot.games.moves import Move
from tests.computer.test_chances import chance, share, unseen
from tests.computer.test_play import actions
from tests.support.playing import seka_hand, seotda_hand

STRONG, MIDDLING, WEAK = "AS KS 10S", "KH QH 8C", "6H 7D 9C"
ONE_LAP = ("bet 100", "match", "match", "match")


def value_of(playing, action):
    model = model_of(playing.seen_by(playing.waiting[0]))
    [bet] = [bet for bet in bets_on_offer(model) if bet.move.action == action]
    return expected_values(Ranges(model), [bet])[0]


def test_hard_goes_blind_only_against_one_player():
    heads_up = seka_hand(STRONG, WEAK, blind=True)
    assert set(actions(heads_up)) == {"blind"}
    assert set(actions(heads_up.play("blind"))) == {"blind"}
    assert set(actions(seka_hand(STRONG, WEAK, MIDDLING, blind=True))) == {"look"}


def test_easy_sometimes_goes_blind_but_not_on_a_short_stack():
    deep, short = (
        seka_hand(STRONG, WEAK, MIDDLING, blind=True, stacks=(stack, 5000, 5000)) for stack in (5000, 400)
    )
    assert set(actions(deep, Level.EASY)) == {"blind", "look"}
    assert set(actions(short, Level.EASY)) == {"look"}


def test_before_the_cards_come_everyone_has_the_same_chance():
    advice = advise(seka_hand(STRONG, WEAK, MIDDLING, blind=True).seen_by(0), Random(0))
    assert (advice.chance, advice.why.key) == (pytest.approx(1 / 3), "hint-look")


@pytest.mark.parametrize("level", Level)
def test_a_modest_hand_compares_rather_than_match_for_ever(level):
    playing = seka_hand("9H 8H AC", STRONG, WEAK, compare=True).play(*ONE_LAP[:3])
    assert actions(playing, level)["compare"] >= 5
    assert explain(playing.seen_by(0), Move(0, "compare"))[1].key == "hint-compare"


def test_a_strong_hand_keeps_its_neighbour_paying_rather_than_compare():
    assert "compare" not in actions(seka_hand(STRONG, MIDDLING, WEAK, compare=True).play(*ONE_LAP[:3]))


def test_the_cards_seen_in_a_comparison_cannot_be_in_another_hand():
    def chance_after_beating(neighbour):
        playing = seka_hand("KH QH JD", "6S 6D 6C", neighbour, compare=True)
        return chance(playing.play(*ONE_LAP[:3], "compare"))

    # Each neighbour scores 11 or less, but only one of them takes an ace out of the deck.
    assert chance_after_beating("AS 10D 10C") > chance_after_beating("7H 8D 7C") + 0.02


def test_a_comparison_between_two_others_does_not_give_their_cards_away():
    def advice_after_comparing(asker, neighbour):
        playing = seka_hand(asker, MIDDLING, "9S 8S 7C", neighbour, compare=True).play(*ONE_LAP, "compare")
        return advise(playing.seen_by(1), Random(0))

    assert advice_after_comparing(STRONG, WEAK) == advice_after_comparing("AH AD AC", "JD QD KD")


def test_whoever_won_a_comparison_is_taken_to_be_stronger():
    playing = seka_hand(STRONG, MIDDLING, "9S 8S 7C", WEAK, compare=True).play(*ONE_LAP)
    won_a_comparison = playing.play("compare")
    neighbour_folded = playing.play("match", "match", "match", "fold")
    ranges = [Ranges(model_of(each.seen_by(1))).by_seat[0] for each in (won_a_comparison, neighbour_folded)]
    winner, caller = [each.weights.sum(axis=0) @ each.holdings.kinds for each in ranges]
    assert winner > caller + 1


def test_the_chance_is_exact_with_32_cards_and_sevens():
    playing = seka_hand("7S 7H 9D", "8H 9S JC", deck=32, sevens=True, jokers=seka.parse_cards("7C"))
    mine = playing.cards[0]
    shares = [share(seka, [mine, other], playing.rules) for other in combinations(unseen(playing, mine), 3)]
    assert chance(playing) == pytest.approx(fmean(shares))


@pytest.mark.parametrize("cards", ["1G 2A 7A 8G 8A", "4A 6A 10A 2A 7A", "1G 1R 2A 2R 3G"])
def test_the_chance_is_exact_with_five_cards(cards):
    playing = seotda_hand(cards, "5A 5R 9A 9R 10R", cards=5)
    mine = playing.cards[0]
    winners = [
        seotda.judge([mine, other], playing.rules).winners for other in combinations(unseen(playing, mine), 5)
    ]
    assert chance(playing) == pytest.approx(fmean((0 in each) / len(each) for each in winners))


def test_with_one_card_the_chance_allows_for_the_second():
    playing = seotda_hand("1G", "5A", deal="apart")
    [first] = playing.cards[0]
    shares = [
        share(seotda, [(first, second), other], playing.rules)
        for second in unseen(playing, [first])
        for other in combinations(unseen(playing, [first, second]), 2)
    ]
    assert chance(playing) == pytest.approx(fmean(shares), abs=0.02)


def test_the_ttaeng_bonus_adds_to_a_ttaeng_and_takes_from_a_lesser_hand():
    def bonus_is_worth(cards):
        on, off = (seotda_hand("2A 6A", cards, ttaeng_bonus=rule).play("full") for rule in (True, False))
        return value_of(on, "call") - value_of(off, "call")

    # Half of the 300 put in, unless the loser holds a ttaeng too.
    assert bonus_is_worth("3G 8G") == pytest.approx(0.5 * 300, rel=0.4)
    assert -0.5 * 300 < bonus_is_worth("1R 2R") < 0


def test_a_short_stack_counts_only_the_pot_that_it_can_win():
    playing = seka_hand(STRONG, WEAK, stacks=(5000, 300)).play("bet 3000")
    assert set(actions(playing)) == {"fold"}
    reason = explain(playing.seen_by(1), Move(1, "fold"))[1]
    assert reason.values == {"cost": 200, "pot": 400, "percent": 33}


def test_a_stack_of_less_than_an_ante_goes_all_in_on_a_middling_hand():
    playing = seka_hand(STRONG, "7S 8S AH", stacks=(5000, 130)).play("bet 100")
    assert set(actions(playing)) == {"all-in"}


def test_the_chips_that_no_opponent_can_answer_are_not_at_risk():
    deep, level = (seka_hand(MIDDLING, WEAK, stacks=(stack, 300)) for stack in (5000, 300))
    assert value_of(deep, "all-in") == pytest.approx(value_of(level, "all-in"))


def test_a_player_who_has_called_is_not_expected_to_raise_where_that_is_barred():
    def may_raise(**rules):
        playing = seotda_hand("1R 2A", "5A 6A", "5R 6R", **rules).play("pping", "call", "ttadang")
        return [model_of(playing.seen_by(0)).may_raise(seat) for seat in (1, 2)]

    assert may_raise(no_raise_after_call=True) == [False, True]
    assert may_raise() == [True, True]


def test_a_weak_hand_that_may_not_check_behind_the_opener_bets_or_dies():
    assert set(actions(seotda_hand("1R 2A", "2R 8A", only_opener_checks=True).play("check"))) <= {
        *("die", "pping", "half", "full")
    }
    assert "die" not in actions(seotda_hand("1R 2A", "9A 9R", only_opener_checks=True).play("check"))
