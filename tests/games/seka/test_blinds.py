from tests.support.playing import seka_hand

GOOD, FAIR, POOR = "AS KS 10S", "AH 9H 6C", "6D 7C 8H"


def blind_hand(*hands, **table):
    return seka_hand(*(hands or (GOOD, FAIR, POOR)), blind=True, **table)


def test_the_opener_chooses_before_anyone_has_cards():
    hand = blind_hand(first=1)
    assert (hand.phase, hand.waiting, hand.offered) == ("blind", [1], {"blind", "look"})
    assert hand.cost_of("blind") == 100
    assert [hand.seen_by(seat).holding for seat in range(3)] == [None] * 3


def test_with_no_blind_the_betting_starts_as_usual():
    hand = blind_hand().time_out()
    assert (hand.phase, hand.waiting, hand.offered) == ("betting", [0], {"bet", "fold", "all-in"})
    assert hand.seen_by(0).holding.rank == 31


def test_each_blind_doubles_the_last_and_staying_costs_twice_the_last():
    hand = blind_hand().play("blind")
    assert (hand.waiting, hand.cost_of("blind")) == ([1], 200)
    hand = hand.play("blind", "look")
    assert (hand.waiting, hand.cost_of("match")) == ([2], 400)
    assert hand.play("match").cost_of("match") == 400


def test_the_last_blind_wins_if_the_others_fold():
    assert blind_hand().play("blind", "blind", "look", "fold", "fold").gains == [-200, 300, -100]


def test_the_last_blind_pays_like_anyone_else_on_its_own_turn():
    hand = blind_hand().play("blind", "blind", "look", "match", "fold")
    assert (hand.waiting, hand.offered) == ([1], {"match", "raise", "reveal", "fold", "all-in"})
    assert hand.cost_of("match") == hand.cost_of("reveal") == 400


def test_the_last_blind_counts_as_paid_but_an_earlier_one_does_not():
    assert "reveal" in blind_hand(GOOD, FAIR).play("blind", "look").offered
    assert "reveal" not in blind_hand(open_reveal=1).play("blind", "blind", "look").offered


def test_the_last_blind_no_longer_counts_as_paid_once_it_is_raised():
    assert blind_hand(GOOD, FAIR, stacks=(5000, 300)).play("blind", "all-in").result
    hand = blind_hand(GOOD, FAIR, stacks=(5000, 301)).play("blind", "look", "all-in")
    assert (hand.waiting, hand.offered, hand.cost_of("reveal")) == ([0], {"reveal", "fold"}, 201)


def test_the_blinds_end_when_everyone_has_made_one():
    hand = blind_hand().play("blind", "blind", "blind")
    assert (hand.phase, hand.waiting, hand.cost_of("match"), hand.pot) == ("betting", [0], 800, 1000)


def test_the_blinds_end_at_a_player_whose_whole_stack_it_would_take():
    assert blind_hand(stacks=(5000, 301, 5000)).play("blind").phase == "blind"
    hand = blind_hand(stacks=(5000, 300, 5000)).play("blind")
    assert (hand.phase, hand.waiting, hand.offered) == ("betting", [1], {"all-in", "fold"})


def test_a_blind_is_not_one_of_a_players_turns():
    hand = blind_hand(open_reveal=2).play("blind", "look", "match", "match")
    assert hand.waiting == [0] and "reveal" not in hand.offered
    assert "reveal" in hand.play("match").offered


def test_a_player_with_no_chips_is_skipped_and_blinds_take_two_players_with_chips():
    assert blind_hand(stacks=(50, 5000, 5000)).waiting == [1]
    assert blind_hand(stacks=(50, 5000, 100)).gains == [100, 0, -100]


def test_a_svara_has_no_blinds():
    hand = blind_hand("AS KS 6D", "AH KH 6C").play("look", "bet 100", "reveal", "svara")
    assert hand.deal(GOOD, FAIR).phase == "betting"


def test_a_leaver_looks_and_then_folds():
    hand = blind_hand().leave(1).play("blind")
    assert (hand.live, hand.waiting, hand.cost_of("match")) == ((0, 2), [2], 200)
