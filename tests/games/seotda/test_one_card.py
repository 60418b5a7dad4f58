import pytest

from bot.games.seotda import Rules, parse_cards
from bot.games.seotda.ranking import describe
from bot.ui.core.texts import Texts
from tests.support.playing import seotda_hand


def dealt_apart(**table):
    return seotda_hand("3G", "1R", thirds="8G 2A", deal="apart", **table)


def test_each_card_is_followed_by_betting():
    hand = dealt_apart()
    assert [seat.cards for seat in hand.seen_by(0).seats] == [parse_cards("3G"), (None,)]
    assert hand.stage().key == "stage-before-second-card"
    hand = hand.play("pping", "call")
    assert [seat.cards for seat in hand.seen_by(0).seats] == [parse_cards("3G 8G"), (None, None)]
    assert (hand.stage().key, hand.standing) == ("stage-after-second-card", 0)
    assert hand.play("pping", "call").gains == [300, -300]


def test_the_first_betting_is_one_round_of_one_lap():
    hand = dealt_apart(rounds=2).play("pping", "ttadang")
    assert hand.offered == {"call", "die"}
    hand = hand.play("call", "pping", "ttadang")
    assert "ttadang" in hand.offered
    assert hand.play("call", "pping", "call").result


def test_players_who_are_all_in_on_one_card_get_the_second_and_show():
    assert dealt_apart().play("all-in", "all-in").gains == [5000, -5000]


def test_a_replay_deals_both_cards_together():
    hand = seotda_hand("4R", "1G", thirds="9R 2A", deal="apart").play(*["pping", "call"] * 2, "rematch")
    assert hand.deal("3G 8G", "1R 2A").play("pping", "call").gains == [400, -400]


def test_three_card_play_ignores_the_rule():
    assert seotda_hand("3G 8G", "1R 2A", cards=3, deal="apart").phase == "show-one"


@pytest.mark.parametrize(
    ("card", "rules", "hands"),
    [
        ("5A", {}, "5-ttaeng with `5R`"),
        ("8G", {}, "38 gwangttaeng with `3G`, 18 gwangttaeng with `1G`, 8-ttaeng with `8A`"),
        ("7A", {}, "7-ttaeng with `7R`, Amhaengeosa with `4A`, Ttaengjabi with `3G`"),
        ("7A", {"specials": "none"}, "7-ttaeng with `7R`"),
        ("9R", {}, "9-ttaeng with `9A`, Gupping with `1R`, Gusa with `4R`"),
    ],
)
def test_one_card_is_described_by_the_good_hands_that_it_can_still_make(card, rules, hands):
    [note] = describe(parse_cards(card), Rules(**rules)).notes
    assert Texts("en").say(note) == f"It can still make: {hands}."
