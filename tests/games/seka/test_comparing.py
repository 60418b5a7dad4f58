from bot.games.seka import parse_cards
from tests.support.playing import refused, seka_hand

GOOD, FAIR, POOR, ALSO_POOR = "AS KS 10S", "AH 9H 6C", "6D 7C 8H", "6H 7D 8C"


def after_one_lap(*hands, **table):
    return seka_hand(*hands, compare=True, **table).play("bet 100", *["match"] * (len(hands) - 1))


def test_a_player_may_compare_from_their_second_turn_with_the_player_before_them():
    assert "compare" not in seka_hand(GOOD, FAIR, POOR, compare=True).play("bet 100", "match").offered
    hand = after_one_lap(GOOD, FAIR, POOR)
    assert (hand.cost_of("compare"), hand.option("compare").other) == (100, 2)
    assert hand.play("raise 300").option("compare").other == 0


def test_nobody_compares_without_the_house_rule():
    with refused("move-not-offered"):
        seka_hand(GOOD, FAIR, POOR).play("bet 100", "match", "match", "compare")


def test_the_lower_score_is_out_and_the_turn_passes_on_from_the_asker():
    won = after_one_lap(GOOD, FAIR, POOR).play("compare")
    assert (won.live, won.waiting, won.pot) == ((0, 1), [1], 700)
    lost = after_one_lap(POOR, FAIR, GOOD).play("compare")
    assert (lost.live, lost.waiting, lost.pot) == ((1, 2), [1], 700)


def test_a_tie_puts_out_the_one_who_asked():
    assert after_one_lap(POOR, GOOD, ALSO_POOR).play("compare").live == (1, 2)


def test_it_takes_three_players_with_chips():
    assert "compare" not in after_one_lap(GOOD, FAIR, POOR).play("compare").offered
    hand = seka_hand(GOOD, FAIR, POOR, compare=True, stacks=(5000, 5000, 150))
    assert "compare" not in hand.play("bet 100", "match", "all-in").offered


def test_the_neighbour_is_the_nearest_who_is_still_in_and_has_chips():
    hand = seka_hand(GOOD, FAIR, POOR, ALSO_POOR, "QD JD 9C", compare=True, stacks=(5000,) * 4 + (150,))
    assert hand.play("bet 100", "match", "match", "fold", "all-in").option("compare").other == 2


def test_the_neighbour_must_have_paid_the_present_standing_bet():
    hand = seka_hand(GOOD, FAIR, POOR, ALSO_POOR, compare=True, stacks=(5000, 5000, 5000, 400))
    hand = hand.play("bet 100", "match", "match", "all-in")
    assert "compare" not in hand.offered
    assert hand.play("match").option("compare").other == 0


def test_it_is_not_offered_for_the_whole_stack():
    assert "compare" in after_one_lap(GOOD, FAIR, POOR, stacks=(301, 5000, 5000)).offered
    assert "compare" not in after_one_lap(GOOD, FAIR, POOR, stacks=(300, 5000, 5000)).offered


def test_the_two_see_each_others_cards_and_the_others_learn_only_who_is_out():
    hand = after_one_lap(GOOD, FAIR, POOR).play("compare")
    assert hand.seen_by(0).seats[2].cards == parse_cards(POOR)
    assert {seat: holding.rank for seat, holding in hand.seen_by(2).compared.items()} == {0: 31}
    for onlooker in (1, None):
        view = hand.seen_by(onlooker)
        assert view.seats[0].cards == view.seats[2].cards == (None, None, None)
        assert [(event.action, event.seat, event.other) for event in view.events[-2:]] == [
            ("compare", 0, 2),
            ("outscored", 2, 0),
        ]


def test_whoever_lost_a_comparison_may_buy_in_to_a_svara_and_sees_nothing_of_its_cards():
    hand = after_one_lap(GOOD, "AH KH 10H", POOR, buy_in=True).play("compare", "reveal", "svara", "buy-in")
    view = hand.deal(GOOD, FAIR, POOR).seen_by(2)
    assert (view.seats[2].live, view.seats[0].cards, view.compared) == (True, (None, None, None), {})
