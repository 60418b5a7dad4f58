from tests.support.playing import seka_hand, seotda_hand

BEST, GOOD, FAIR, POOR = "3G 8G", "5A 5R", "1G 2A", "2R 8A"


def test_an_all_in_player_with_the_best_hand_wins_only_what_they_matched():
    hand = seotda_hand(BEST, GOOD, FAIR, stacks=(300, 5000, 5000)).play("all-in", "ttadang", "call")
    assert hand.payouts == ((900, (0,), False), (400, (1,), False))


def test_each_all_in_cuts_a_pot_of_its_own():
    hand = seotda_hand(BEST, GOOD, FAIR, POOR, stacks=(200, 500, 900, 5000))
    hand = hand.play("all-in", "all-in", "all-in", "call")
    assert [(payout.amount, payout.winners) for payout in hand.payouts] == [
        (800, (0,)),
        (900, (1,)),
        (800, (2,)),
    ]


def test_equal_all_ins_cut_one_pot():
    hand = seotda_hand(BEST, GOOD, FAIR, stacks=(300, 300, 5000)).play("all-in", "all-in", "call")
    assert hand.payouts == ((900, (0,), False),)


def test_a_bet_that_nobody_could_answer_goes_back():
    hand = seotda_hand(POOR, BEST, stacks=(5000, 300)).play("all-in", "all-in")
    assert hand.payouts == ((600, (1,), False), (4700, (0,), True))


def test_a_side_pot_left_to_one_player_by_a_fold_is_won_and_not_taken_back():
    hand = seotda_hand(BEST, POOR, GOOD, stacks=(200, 5000, 5000))
    hand = hand.play("all-in", "ttadang", "ttadang", "ttadang", "die")
    assert hand.payouts == ((600, (0,), False), (1000, (1,), False))


def test_folding_to_an_all_in_player_does_not_lift_their_cap():
    hand = seka_hand("AS KS QS", "AH KH 6D", "6C 7D 8H", stacks=(200, 5000, 5000))
    assert hand.play("all-in", "raise 1000", "match", "fold").gains == [400, -1100, 700]


def test_odd_chips_go_one_each_to_the_winners_in_order_from_the_opener():
    hand = seotda_hand("1G 7R", "2A 6A", "3R 5A", POOR, "5R 6R", ante=1, check="pass", first=2)
    assert hand.play(*["check"] * 5).gains == [1, 0, 1, -1, -1]
