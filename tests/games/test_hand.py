import pytest

from tests.support.playing import refused, seka_hand, seotda_hand

BEST, GOOD, POOR = "3G 8G", "5A 5R", "2R 8A"
THREE = BEST, GOOD, POOR


@pytest.mark.parametrize("ante", [0, 30, 100])
def test_everyone_dealt_in_pays_the_ante(ante):
    hand = seotda_hand(*THREE, ante=ante)
    assert (hand.pot, hand.stacks) == (3 * ante, (5000 - ante,) * 3)


def test_to_be_dealt_in_takes_one_chip():
    assert seotda_hand(*THREE, stacks=(1, 101, 5000)).stacks == (0, 1, 4900)
    with pytest.raises(ValueError, match="cannot be dealt"):
        seotda_hand(BEST, GOOD, stacks=(0, 5000))


@pytest.mark.parametrize(
    ("dealt", "rules", "most"),
    [
        (seotda_hand, {}, 10),
        (seotda_hand, {"cards": 3}, 6),
        (seotda_hand, {"deck": 40}, 10),
        (seotda_hand, {"cards": 3, "deck": 40}, 10),
        (seotda_hand, {"cards": 5}, 4),
        (seotda_hand, {"cards": 5, "deck": 40}, 8),
        (seka_hand, {}, 12),
        (seka_hand, {"deck": 32}, 10),
    ],
)
def test_a_hand_seats_from_two_to_as_many_as_its_rules_allow(dealt, rules, most):
    assert len(dealt(stacks=(5000,) * most, **rules).live) == most
    for seats in (1, most + 1):
        with pytest.raises(ValueError, match="cannot be dealt"):
            dealt(stacks=(5000,) * seats, **rules)


def test_turns_go_left_from_the_opener_and_skip_the_folded_and_the_all_in():
    hand, order = seotda_hand(*THREE, "1G 2A", stacks=(150, 5000, 5000, 5000), first=2), []
    for move in ["pping", "die", "all-in", "ttadang", "ttadang", "call"]:
        order += hand.waiting
        hand = hand.play(move)
    assert order == [2, 3, 0, 1, 2, 1]


def test_the_last_player_left_wins_without_showing():
    hand = seotda_hand(*THREE).play("pping", "ttadang", "ttadang", "die", "die")
    assert hand.gains == [-200, -300, 500]
    assert [seat.cards for seat in hand.seen_by(None).seats] == [(None, None)] * 3


def test_folded_cards_stay_hidden_at_the_showdown():
    hand = seotda_hand(*THREE).play("die", "pping", "call")
    assert [None in seat.cards for seat in hand.seen_by(1).seats] == [True, False, False]
    assert None not in hand.seen_by(0).seats[0].cards


def test_a_move_out_of_turn_is_refused():
    with refused("move-not-your-turn"):
        seotda_hand(*THREE).play("pping", seat=1)


def test_a_choice_made_twice_counts_once():
    with refused("move-not-your-turn"):
        seotda_hand(*THREE, cards=3).play("pick0", "pick1", seat=0)


def test_a_finished_hand_takes_no_move_and_a_dealt_one_no_cards():
    with refused("move-not-your-turn"):
        seotda_hand(BEST, GOOD).play("die").leave(1)
    with refused("move-not-offered"):
        seotda_hand(BEST, GOOD).deal(GOOD, BEST)


def test_the_decision_changes_only_with_the_question():
    hand = seotda_hand(*THREE, cards=3)
    assert hand.play("pick0").decision == hand.leave(2).decision == hand.decision
    betting = hand.play("pick0", "pick0", "pick0")
    assert hand.decision < betting.decision == betting.leave(2).decision < betting.play("check").decision


def test_a_leaver_is_still_in_until_their_turn_and_then_folds_though_a_check_is_free():
    hand = seotda_hand(*THREE).leave(1)
    assert hand.live == (0, 1, 2)
    hand = hand.play("check")
    assert (hand.live, hand.waiting) == ((0, 2), [2])


def test_leaving_on_ones_turn_folds_at_once():
    assert seotda_hand(BEST, GOOD).leave(0).gains == [-100, 100]


def test_a_leaver_whose_turn_never_comes_can_still_win():
    assert seotda_hand(BEST, GOOD).play("pping").leave(0).play("call").gains == [200, -200]
    assert seotda_hand(BEST, GOOD).leave(1).play("die").gains == [-100, 100]


def test_a_leaver_takes_the_default_at_other_choices():
    hand = seotda_hand(*THREE, cards=3).leave(2).play("pick0", "pick0")
    assert [str(card) for card in hand.seen_by(None).seats[2].cards if card] == ["2R"]
    assert seotda_hand("4R 9R", "1G 2A").play("pping").leave(0).play("call").phase == "shuffle"
