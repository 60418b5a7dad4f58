import pytest

from bot.games.seka import parse_cards
from tests.support.playing import refused, seka_hand

BEST, GOOD, POOR = "AS KS QS", "AH KH 6D", "6C 7D 8H"
TWO, THREE = (BEST, GOOD), (BEST, GOOD, POOR)


def test_the_first_player_to_stay_bets_from_the_stake_up_and_cannot_check():
    hand = seka_hand(*THREE).play("fold")
    assert hand.offered == {"bet", "fold", "all-in"}
    assert hand.option("bet").amounts == range(100, 4900)


def test_every_turn_costs_the_whole_standing_bet_again():
    hand = seka_hand(*THREE).play("bet 100", "raise 250", "match")
    assert hand.cost_of("match") == 250
    assert hand.play("match", "match", "raise 251").stacks == (4550, 4400, 4399)


def test_betting_goes_round_and_round_with_no_reveal_among_three():
    hand = seka_hand(*THREE).play("bet 100", *["match"] * 20)
    assert hand.offered == {"match", "raise", "fold", "all-in"}


def test_of_two_players_either_may_pay_the_bet_to_reveal():
    assert seka_hand(*TWO).play("bet 100", "reveal").gains == [200, -200]
    assert seka_hand(*TWO).play("bet 100", "raise 300", "reveal").gains == [400, -400]


def test_a_fold_that_leaves_two_allows_a_reveal():
    assert seka_hand(*THREE).play("bet 100", "fold", "reveal").gains == [300, -100, -200]


def test_reveal_needs_a_bet():
    assert "reveal" not in seka_hand(*TWO).offered


def test_no_reveal_after_an_all_in_until_the_third_player_has_paid():
    hand = seka_hand(*THREE, stacks=(400, 5000, 5000)).play("all-in")
    assert "reveal" not in hand.offered
    assert "reveal" in hand.play("match").offered


def test_having_paid_an_earlier_bet_does_not_allow_a_reveal():
    hand = seka_hand(*THREE, stacks=(900, 5000, 5000)).play("bet 100", "match", "match", "all-in")
    assert "reveal" not in hand.offered


@pytest.mark.parametrize("stack", [250, 400])
def test_an_action_that_takes_the_whole_stack_is_offered_only_as_all_in(stack):
    assert seka_hand(*TWO, stacks=(5000, stack)).play("bet 300").offered == {"fold", "all-in"}


def test_an_opening_all_in_below_the_stake_makes_the_bet_the_stake():
    assert seka_hand(*THREE, stacks=(130, 5000, 5000)).play("all-in").cost_of("match") == 100


def test_the_last_player_with_chips_gets_a_turn_if_they_have_not_paid_the_bet():
    hand = seka_hand(*TWO, stacks=(400, 5000)).play("all-in")
    assert hand.offered == {"reveal", "fold"}
    assert hand.play("reveal").gains == [400, -400]


def test_a_last_player_who_is_short_may_go_all_in():
    hand = seka_hand(GOOD, BEST, stacks=(400, 250)).play("all-in")
    assert hand.offered == {"all-in", "fold"}
    assert hand.play("all-in").gains == [-250, 250]


def test_the_cards_are_shown_at_once_if_the_last_player_with_chips_has_paid():
    assert seka_hand(*TWO, stacks=(5000, 250)).play("bet 300", "all-in").gains == [250, -250]


def test_what_an_all_in_winner_cannot_collect_goes_back():
    hand = seka_hand(*TWO, stacks=(700, 5000)).play("bet 100", "raise 200", "all-in", "reveal")
    assert hand.payouts == ((1400, (0,), False), (100, (1,), True))


def test_a_player_with_chips_contends_for_everything_though_they_paid_less():
    hand = seka_hand(GOOD, BEST, stacks=(300, 5000)).play("bet 100", "match", "all-in")
    assert hand.gains == [-300, 300]


@pytest.mark.parametrize(("open_reveal", "turns_before"), [(1, 2), (2, 3), (3, 6)])
def test_by_house_rule_any_number_may_reveal_from_a_turn_on_once_all_have_paid(open_reveal, turns_before):
    hand = seka_hand(*THREE, open_reveal=open_reveal).play("bet 100")
    for _ in range(turns_before - 1):
        assert "reveal" not in hand.offered
        hand = hand.play("match")
    assert hand.play("reveal").result.winners == (0,)


def test_jokers_and_sixes_count_at_the_showdown():
    assert seka_hand(BEST, "7C AH KH", jokers=parse_cards("7C")).play("bet 100", "reveal").gains == [
        -200,
        200,
    ]
    assert seka_hand("AS AH AD", "6S 6H 6D", sixes=True).play("bet 100", "reveal").gains == [-200, 200]


def test_the_one_tap_sizes_are_those_that_the_player_can_afford():
    hand = seka_hand(*TWO, stacks=(5000, 700))
    assert hand.option("bet").sizes == (100, 200, 500)
    assert hand.play("bet 200").option("raise").sizes == (300, 400)


@pytest.mark.parametrize("amount", [-300, 0, 200, 4900, 10**40])
def test_an_amount_out_of_range_is_refused_with_the_range(amount):
    with refused("move-amount-range", least=201, most=4899):
        seka_hand(*TWO).play("bet 200", f"raise {amount}")


def test_a_player_out_of_time_folds():
    assert seka_hand(*TWO).time_out().gains == [-100, 100]
