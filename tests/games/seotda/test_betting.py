import pytest

from tests.support.playing import refused, seotda_hand

ALI, FIVES, SEVEN_KKEUT, MANGTONG = "1G 2A", "5A 5R", "7R 10A", "2R 8A"
TWO, THREE = (ALI, FIVES), (ALI, FIVES, SEVEN_KKEUT)


def test_the_opener_may_check_or_bet_but_has_nothing_to_call():
    hand = seotda_hand(*THREE, MANGTONG)
    costs = {action: hand.cost_of(action) for action in hand.offered}
    assert costs == {
        "check": 0,
        "die": 0,
        "pping": 100,
        "quarter": 100,
        "half": 200,
        "full": 400,
        "all-in": 4900,
    }


def test_a_caller_pays_only_the_difference():
    hand = seotda_hand(*TWO).play("pping", "ttadang")
    assert hand.cost_of("call") == 100
    assert hand.play("call").gains == [-300, 300]


def test_after_a_check_there_is_nothing_to_double():
    assert seotda_hand(*TWO).play("check").offered == {"check", "die", "pping", "half", "full", "all-in"}


def test_a_share_of_the_pot_is_offered_only_above_the_standing_bet():
    hand = seotda_hand(*TWO).play("full")
    assert hand.offered == {"call", "die", "ttadang", "full", "all-in"}


@pytest.mark.parametrize(("sizing", "cost"), [("pot", 200), ("raise", 350)])
def test_half_of_a_pot_of_400_over_a_bet_of_100(sizing, cost):
    hand = seotda_hand(*THREE, sizing=sizing).play("pping")
    assert (hand.pot, hand.standing) == (400, 100)
    assert hand.cost_of("half") == cost


def test_a_raise_by_a_share_counts_only_the_call_that_is_still_owed():
    hand = seotda_hand(*TWO, sizing="raise").play("pping", "ttadang")
    assert hand.cost_of("full") == 100 + 600


def test_a_share_of_the_pot_is_rounded_down():
    assert seotda_hand(*THREE, stake=1, ante=5).cost_of("quarter") == 3


def test_a_bet_that_takes_the_whole_stack_is_offered_only_as_all_in():
    assert seotda_hand(*TWO, stacks=(300, 5000)).offered == {"check", "die", "pping", "half", "all-in"}


@pytest.mark.parametrize("stack", [150, 200])
def test_a_call_that_takes_the_whole_stack_is_offered_only_as_all_in(stack):
    assert seotda_hand(*TWO, stacks=(5000, stack)).play("pping").offered == {"die", "all-in"}


def test_nobody_raises_when_no_opponent_has_chips_to_answer():
    assert seotda_hand(*TWO, stacks=(500, 5000)).play("all-in").offered == {"call", "die"}


def test_an_opening_all_in_below_the_stake_makes_the_bet_the_stake():
    assert seotda_hand(*THREE, stacks=(130, 5000, 5000)).play("all-in").cost_of("call") == 100


def test_a_short_all_in_does_not_lower_the_bet():
    assert seotda_hand(*THREE, stacks=(5000, 130, 5000)).play("full", "all-in").cost_of("call") == 300


def test_an_all_in_raises_to_the_players_total_in_the_round():
    hand = seotda_hand(*TWO, stacks=(700, 5000)).play("pping", "ttadang", "all-in")
    assert (hand.standing, hand.cost_of("call")) == (600, 400)


def test_a_deferred_check_must_pay_or_die_even_if_everyone_checked():
    hand = seotda_hand(*TWO).play("check", "check")
    assert hand.waiting == [0]
    assert hand.offered == {"die", "pping", "half", "full", "all-in"}


def test_a_round_of_passing_checks_ends():
    assert seotda_hand(*THREE, check="pass").play("check", "die", "check").gains == [200, -100, -100]


@pytest.mark.parametrize("check", ["defer", "pass"])
def test_a_player_who_checked_must_answer_a_bet(check):
    hand = seotda_hand(*TWO, check=check).play("check", "pping")
    assert hand.play("call").gains == [-200, 200]


@pytest.mark.parametrize("laps", [1, 2, 3, 4])
def test_after_the_last_lap_a_player_may_only_call_or_die(laps):
    hand = seotda_hand(*TWO, stake=1, laps=laps).play("pping", *["ttadang"] * (2 * laps - 1))
    assert hand.offered == {"call", "die"}


def test_a_call_uses_up_a_lap_and_a_check_does_not():
    hand = seotda_hand(*THREE, laps=1).play("check", "pping", "call", "ttadang", "call")
    assert (hand.waiting, hand.offered) == ([2], {"call", "die"})


def test_a_short_player_may_go_all_in_after_the_last_lap():
    hand = seotda_hand(*TWO, stacks=(250, 5000), laps=1).play("pping", "ttadang")
    assert hand.offered == {"die", "all-in"}


@pytest.mark.parametrize("rounds", [1, 2, 3, 4])
def test_each_round_starts_from_nothing_at_the_opener(rounds):
    hand = seotda_hand(*TWO, rounds=rounds, laps=1)
    for _ in range(rounds):
        assert (hand.waiting, hand.standing) == ([0], 0)
        hand = hand.play("check", "pping", "call")
    assert hand.gains == [-100 - 100 * rounds, 100 + 100 * rounds]


def test_rounds_are_skipped_once_only_one_player_has_chips():
    assert seotda_hand(*TWO, stacks=(300, 5000), rounds=4).play("all-in", "call").gains == [-300, 300]


def test_free_amounts_run_from_the_stake_to_just_short_of_the_stack():
    hand = seotda_hand(*TWO, amounts="free")
    assert hand.option("bet").amounts == range(100, 4900)
    assert hand.play("bet 137").option("raise").amounts == range(138, 4900)


def test_a_free_raise_costs_the_difference():
    hand = seotda_hand(*TWO, amounts="free").play("bet 137", "raise 150", "raise 400")
    assert hand.stacks == (4500, 4750)


def test_named_amounts_allow_no_other():
    with refused("move-not-offered"):
        seotda_hand(*TWO).play("bet 137")


def test_a_player_out_of_time_checks_where_they_can_and_otherwise_dies():
    hand = seotda_hand(*TWO).time_out().time_out()
    assert hand.live == (0, 1)
    assert hand.time_out().gains == [-100, 100]


@pytest.mark.parametrize(("opener", "next_opener"), [("rotate", None), ("winner", 1)])
def test_the_winner_opens_next_only_by_house_rule(opener, next_opener):
    assert seotda_hand(*TWO, opener=opener).play("pping", "call").result.next_opener == next_opener


def test_it_is_the_winner_of_the_main_pot_who_opens_next():
    hand = seotda_hand(*THREE, stacks=(5000, 150, 5000), opener="winner").play("full", "all-in", "call")
    assert hand.result.next_opener == 1


def test_the_opening_rotates_after_a_split_or_an_empty_pot():
    assert seotda_hand(ALI, "1R 2R", opener="winner").play("pping", "call").result.next_opener is None
    assert seotda_hand(*TWO, opener="winner", ante=0).play("die").result.next_opener is None
