from tests.support.playing import seotda_hand

GUSA, OTHER_GUSA, ALI, OTHER_ALI = "4R 9A", "4A 9R", "1G 2A", "1R 2R"
SAMPAL, FIVES, MANGTONG = "3G 8G", "5A 5R", "3R 7R"


def test_a_losing_gusa_chooses_between_a_rematch_and_standing():
    hand = seotda_hand(ALI, GUSA).play("pping", "call")
    assert (hand.waiting, hand.offered) == ([1], {"rematch", "stand"})
    assert hand.play("stand").gains == [200, -200]


def test_a_rematch_has_no_ante_and_is_played_for_the_same_pot():
    hand = seotda_hand(ALI, GUSA).play("pping", "call", "rematch").deal(ALI, FIVES)
    assert (hand.pot, hand.standing, hand.stacks) == (400, 0, (4800, 4800))
    assert hand.play("pping", "call").gains == [-300, 300]


def test_the_default_is_a_rematch():
    assert seotda_hand(ALI, GUSA).play("pping", "call").time_out().phase == "shuffle"


def test_a_gusa_that_wins_alone_is_not_asked():
    assert seotda_hand(MANGTONG, GUSA).play("pping", "call").gains == [-200, 200]


def test_an_automatic_rematch_happens_even_when_gusa_would_win():
    assert seotda_hand(MANGTONG, GUSA, rematch="auto").play("pping", "call").phase == "shuffle"


def test_one_rematch_is_enough():
    hand = seotda_hand(ALI, GUSA, OTHER_GUSA).play("pping", "call", "call")
    assert hand.waiting == [1, 2]
    assert hand.play("rematch").phase == hand.play("stand", "rematch").phase == "shuffle"


def test_if_all_stand_the_showdown_goes_on_with_its_ties():
    moves = "pping", "call", "call", "stand", "stand"
    assert seotda_hand(MANGTONG, GUSA, OTHER_GUSA).play(*moves).gains == [-200, 100, 100]
    replay = seotda_hand(MANGTONG, GUSA, OTHER_GUSA, ties="replay").play(*moves)
    assert (replay.phase, replay.live) == ("shuffle", (1, 2))


def test_everyone_who_has_not_folded_plays_the_rematch_from_the_first_of_them():
    hand = seotda_hand(GUSA, ALI, FIVES, MANGTONG, first=2).play("die", "pping", "call", "call", "rematch")
    hand = hand.deal(ALI, FIVES, SAMPAL)
    assert (hand.live, hand.waiting, hand.cards[2]) == ((3, 0, 1), [3], ())


def test_a_folded_gusa_has_no_rematch():
    assert seotda_hand(GUSA, ALI, MANGTONG).play("die", "pping", "call").gains == [-100, 300, -200]


def test_a_rematch_is_never_asked_for_a_side_pot_alone():
    hand = seotda_hand(FIVES, GUSA, ALI, stacks=(200, 5000, 5000)).play("all-in", "ttadang", "call")
    assert hand.gains == [400, -300, -100]


def test_a_catcher_needs_its_prey_in_the_same_pot():
    hand = seotda_hand(FIVES, "3G 7A", ALI, stacks=(200, 5000, 5000)).play("all-in", "ttadang", "call")
    assert hand.gains == [-200, 300, -100]


def test_side_pots_are_kept_through_a_rematch():
    hand = seotda_hand(GUSA, ALI, MANGTONG, stacks=(200, 5000, 5000))
    hand = hand.play("all-in", "ttadang", "call", "rematch").deal(SAMPAL, ALI, FIVES)
    assert hand.waiting == [1]
    assert hand.play("pping", "call").gains == [400, -400, 0]


def test_a_carried_side_pot_goes_to_its_last_contender():
    hand = seotda_hand(GUSA, ALI, MANGTONG, stacks=(200, 5000, 5000))
    hand = hand.play("all-in", "ttadang", "call", "rematch").deal(SAMPAL, FIVES, ALI).play("die")
    assert hand.gains == [400, -300, -100]
    assert not any(payout.returned for payout in hand.payouts)


def test_a_pot_with_one_contender_is_paid_before_the_rematch():
    hand = seotda_hand(GUSA, ALI, stacks=(5000, 300)).play("all-in", "all-in", "rematch")
    assert (hand.stacks, hand.pot) == ((4700, 0), 600)
    assert hand.deal(ALI, FIVES).gains == [-300, 300]


def test_an_empty_pot_has_no_replay_of_any_kind():
    table = {"ante": 0, "check": "pass", "rematch": "auto", "ties": "replay"}
    assert seotda_hand(GUSA, ALI, **table).play("check", "check").gains == [0, 0]
    assert seotda_hand(ALI, OTHER_ALI, **table).play("check", "check").gains == [0, 0]


def test_a_tie_splits_unless_the_house_replays_it():
    moves = "pping", "call", "call"
    assert seotda_hand(ALI, MANGTONG, OTHER_ALI).play(*moves).gains == [100, -200, 100]
    hand = seotda_hand(ALI, MANGTONG, OTHER_ALI, ties="replay").play(*moves).deal(ALI, FIVES)
    assert hand.play("pping", "call").gains == [-300, -200, 500]


def test_a_folded_player_may_buy_into_a_rematch():
    hand = seotda_hand(GUSA, ALI, FIVES, buy_in=True).play("pping", "call", "die", "rematch")
    assert (hand.waiting, hand.cost_of("buy-in")) == ([2], 250)
    assert hand.play("buy-in").deal(ALI, FIVES, SAMPAL).play("pping", "call", "call").gains == [
        -300,
        -300,
        600,
    ]


def test_a_buyer_adds_half_of_each_carried_pot_rounded_down_and_contends_for_all():
    hand = seotda_hand(GUSA, ALI, MANGTONG, FIVES, stacks=(201, 5000, 5000, 5000), buy_in=True)
    hand = hand.play("all-in", "ttadang", "call", "die", "rematch")
    assert hand.betting.carried == ((703, (0, 1, 2)), (202, (1, 2)))
    assert hand.cost_of("buy-in") == 351 + 101
    assert hand.play("buy-in").betting.carried == ((1054, (0, 1, 2, 3)), (303, (1, 2, 3)))
