from tests.support.playing import seka_hand

BEST, EQUAL, GOOD, POOR = "AS KS QS", "AC KC QC", "AH KH 6D", "6C 7D 8H"


def tied(*others, **table):
    """Seats 0 and 1 pay 200 each and tie, after the others have folded their antes."""
    hand = seka_hand(BEST, EQUAL, *others, first=2 if others else 0, **table)
    return hand.play(*["fold"] * len(others), "bet 100", "reveal")


def test_tied_players_split_by_default():
    hand = tied(POOR)
    assert (hand.waiting, hand.offered) == ([0, 1], {"split", "svara"})
    assert hand.time_out().time_out().gains == [50, 50, -100]


def test_one_svara_is_enough():
    assert tied().play("svara").phase == tied().play("split", "svara").phase == "shuffle"


def test_only_the_tied_players_are_dealt_into_a_svara():
    hand = seka_hand(BEST, POOR, EQUAL, open_reveal=1).play("bet 100", "match", "reveal", "svara")
    assert hand.deal(GOOD, BEST).play("bet 100", "reveal").gains == [-300, -200, 500]


def test_a_svara_can_tie_again():
    hand = tied().play("svara").deal(BEST, EQUAL).play("bet 100", "reveal", "svara").deal(GOOD, BEST)
    assert hand.play("bet 100", "reveal").gains == [-400, 400]


def test_a_tied_player_with_no_chips_replays_for_free_and_the_hand_ends():
    hand = seka_hand(BEST, EQUAL, stacks=(300, 5000)).play("all-in", "reveal", "svara")
    assert hand.deal(BEST, GOOD).gains == [300, -300]


def test_two_short_all_ins_tie_while_a_third_keeps_the_pot_above_them():
    hand = seka_hand(POOR, GOOD, BEST, EQUAL, stacks=(5000, 5000, 200, 200))
    hand = hand.play("bet 500", "match", "all-in", "all-in", "fold", "svara").deal(GOOD, BEST)
    assert hand.gains == [-600, 200, -200, 600]


def test_a_tie_splits_when_a_contested_side_pot_has_another_winner():
    hand = seka_hand(BEST, EQUAL, GOOD, POOR, stacks=(200, 200, 5000, 5000))
    assert hand.play("all-in", "all-in", "raise 500", "reveal").gains == [200, 200, 200, -600]


def test_a_tie_for_a_side_pot_alone_splits():
    hand = seka_hand("AH AD AS", "10S KS QS", "10C KC QC", stacks=(200, 5000, 5000))
    assert hand.play("all-in", "raise 500", "reveal").gains == [400, -200, -200]


def test_a_tie_for_every_pot_between_the_same_players_is_replayed_without_the_others():
    hand = seka_hand(POOR, BEST, EQUAL, stacks=(200, 5000, 5000)).play(
        "all-in", "raise 500", "reveal", "svara"
    )
    assert hand.betting.carried == ((600, (1, 2)), (800, (1, 2)))


def test_nobody_buys_in_without_the_house_rule():
    assert tied(POOR).play("svara").phase == "shuffle"


def test_two_buyers_pay_the_same():
    hand = tied(GOOD, POOR, buy_in=True).play("svara")
    assert hand.cost_of("buy-in") == hand.play("buy-in").cost_of("buy-in") == 300
    hand = hand.play("buy-in", "buy-in")
    assert (hand.stacks[2:], hand.pot, hand.live) == ((4600, 4600), 1200, (2, 3, 0, 1))


def test_the_default_is_to_pass():
    hand = tied(POOR, buy_in=True).play("svara").time_out()
    assert (hand.live, hand.stacks[2]) == ((0, 1), 4900)


def test_only_those_who_can_afford_it_are_asked_to_buy_in():
    assert tied(GOOD, POOR, stacks=(5000, 5000, 399, 400), buy_in=True).play("svara").waiting == [3]


def test_a_buyer_who_spends_their_last_chip_contends_for_the_whole_carried_pot():
    hand = tied(POOR, stacks=(5000, 5000, 350), buy_in=True).play("svara", "buy-in").deal(GOOD, POOR, BEST)
    assert hand.play("bet 100", "reveal").gains == [-100, -300, 400]


def test_a_buy_in_against_two_all_in_players_is_lost_with_the_replay():
    hand = seka_hand(BEST, EQUAL, POOR, stacks=(200, 200, 5000), buy_in=True)
    hand = hand.play("all-in", "all-in", "fold", "svara", "buy-in").deal(BEST, GOOD, POOR)
    assert hand.gains == [550, -200, -350]


def test_a_buyer_who_sits_first_opens_the_svara():
    hand = seka_hand(POOR, BEST, EQUAL, buy_in=True).play("fold", "bet 100", "reveal", "svara", "buy-in")
    assert hand.deal(BEST, GOOD, POOR).waiting == [0]


def test_a_player_who_has_left_splits_and_passes():
    hand = tied(POOR, buy_in=True).leave(0).leave(2)
    assert hand.waiting == [1]
    assert hand.play("svara").deal(BEST, GOOD).gains == [-200, 300, -100]
