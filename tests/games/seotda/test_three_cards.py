from bot.games.seotda import parse_cards
from bot.i18n import phrase
from tests.support.playing import seotda_hand


def three_card_hand(**table):
    """Seat 0 can make ali, 6-kkeut or 7-kkeut, and seat 1 gabo, 6-ttaeng or gabo again."""
    return seotda_hand("1G 2A", "6A 3R", thirds="5A 6R", cards=3, **table)


def at_the_last_pick(**table):
    return three_card_hand(**table).play("pick0", "pick0", "pping", "call", "pping", "call")


def face_up(hand):
    return [" ".join(str(card or "?") for card in seat.cards) for seat in hand.seen_by(None).seats]


def test_the_shown_cards_turn_over_together():
    hand = three_card_hand().play("pick1", seat=1)
    assert face_up(hand) == ["? ?", "? ?"]
    assert face_up(hand.play("pick0")) == ["1G ?", "3R ?"]


def test_the_first_card_dealt_is_shown_by_default():
    assert face_up(three_card_hand().time_out().time_out()) == ["1G ?", "6A ?"]


def test_the_owner_is_reminded_which_card_is_shown():
    holding = three_card_hand().play("pick1", "pick0").seen_by(0).holding
    assert holding.tags == {parse_cards("2A")[0]: phrase("tag-shown")}


def test_the_first_betting_is_one_round_of_one_lap_whatever_the_house_rules():
    hand = three_card_hand(rounds=2, laps=4).play("pick0", "pick0", "pping", "ttadang")
    assert hand.offered == {"call", "die"}
    assert face_up(hand.play("call")) == ["1G ? ?", "6A ? ?"]


def test_the_second_betting_has_all_its_rounds_and_laps():
    hand = three_card_hand(rounds=2).play("pick0", "pick0", "pping", "call")
    hand = hand.play("pping", "ttadang", "ttadang", "call", "pping", "call")
    assert hand.phase == "play-two"


def test_a_folded_player_gets_no_third_card():
    hand = seotda_hand("1G 2A", "6A 3R", "7A 8A", thirds="5A 6R", cards=3)
    hand = hand.play("pick0", "pick0", "pick0", "pping", "die", "call")
    assert hand.cards == (parse_cards("1G 2A 5A"), parse_cards("6A 3R"), parse_cards("7A 8A 6R"))


def test_each_pair_on_offer_is_named():
    assert {option.cards: option.name for option in at_the_last_pick().pending[0]} == {
        parse_cards("1G 2A"): phrase("hand-ali"),
        parse_cards("1G 5A"): phrase("hand-kkeut", points=6),
        parse_cards("2A 5A"): phrase("hand-kkeut", points=7),
    }


def test_the_best_plain_rank_is_played_by_default():
    hand = at_the_last_pick().time_out().time_out()
    assert hand.showdowns[0].shown == {0: parse_cards("1G 2A"), 1: parse_cards("6A 6R")}


def test_a_player_is_held_to_the_pair_they_picked():
    assert at_the_last_pick().play("pick0", "pick0").gains == [300, -300]


def test_the_pairs_turn_over_together_and_the_unused_card_stays_hidden_unless_it_was_shown():
    hand = at_the_last_pick().play("pick2")
    assert face_up(hand) == ["1G ? ?", "6A ? ?"]
    assert face_up(hand.play("pick1")) == ["1G 2A 5A", "6A 6R ?"]


def test_all_in_players_still_get_a_third_card_and_pick():
    hand = three_card_hand().play("pick0", "pick0", "all-in", "all-in")
    assert hand.play("pick0", "pick1").gains == [-5000, 5000]


def test_a_replay_is_a_two_card_deal_with_all_its_rounds():
    hand = seotda_hand("4R 9R", "1G 2A", thirds="5A 6R", cards=3, rounds=2, check="pass", rematch="auto")
    hand = hand.play("pick0", "pick0", *["check"] * 6, "pick0", "pick0").deal("3G 8G", "1G 2A")
    assert hand.play(*["check"] * 4).gains == [100, -100]
