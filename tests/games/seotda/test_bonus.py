import pytest

from bot.games.moves import Event
from tests.support.playing import seotda_hand

SEVEN_TTAENG, THREE_TTAENG, ALI, GABO = "7A 7R", "3G 3R", "1R 2A", "4A 5A"


def with_bonus(*hands, **table):
    return seotda_hand(*hands, ttaeng_bonus=True, amounts="free", **table)


def test_a_loser_without_a_ttaeng_pays_and_a_lower_ttaeng_does_not():
    hand = with_bonus(SEVEN_TTAENG, ALI, THREE_TTAENG).play("bet 1150", "call", "call")
    assert hand.gains == [2625, -1375, -1250]
    assert hand.result.bonus[:2] == (0, ((1, 125),))
    assert hand.events[-1] == Event("bonus", 1, 125, other=0)


@pytest.mark.parametrize(
    ("winner", "chips"),
    [
        ("1G 1R", 99),
        ("9A 9R", 99),
        ("10A 10R", 199),
        ("1G 3G", 299),
        ("1G 8G", 299),
        ("3G 8G", 499),
        (ALI, 0),
    ],
)
def test_the_share_grows_with_the_winning_hand_and_is_rounded_down(winner, chips):
    assert with_bonus(winner, GABO).play("bet 899", "call").gains == [999 + chips, -999 - chips]


def test_there_is_no_bonus_without_the_house_rule():
    assert seotda_hand(SEVEN_TTAENG, ALI).play("pping", "call").gains == [200, -200]


def test_a_catcher_collects_nothing_and_pays_when_it_loses():
    assert with_bonus("3G 7A", "5A 5R", ALI).play("pping", "call", "call").gains == [400, -200, -200]
    assert with_bonus("3G 7A", "10A 10R").play("pping", "call").gains == [-240, 240]


def test_a_win_by_folds_collects_nothing_and_whoever_folded_pays_nothing():
    assert with_bonus(SEVEN_TTAENG, ALI).play("pping", "die").gains == [100, -100]
    assert with_bonus(SEVEN_TTAENG, ALI, GABO).play("pping", "call", "die").gains == [320, -220, -100]


def test_a_split_pot_collects_nothing():
    hand = with_bonus(SEVEN_TTAENG, "7P 7Q", ALI, deck=40).play("pping", "call", "call")
    assert hand.gains == [100, 100, -200]


def test_a_showdown_that_led_to_a_replay_collects_nothing():
    hand = with_bonus(SEVEN_TTAENG, "4A 9A").play("pping", "call", "rematch")
    assert hand.deal(SEVEN_TTAENG, ALI).play("pping", "die").gains == [200, -200]


def test_a_winner_who_is_all_in_collects_a_share_of_what_they_put_in():
    hand = with_bonus(SEVEN_TTAENG, ALI, GABO, stacks=(300, 5000, 5000)).play("all-in", "raise 900", "call")
    assert hand.gains == [600 + 30 + 30, 400 - 30, -1000 - 30]


@pytest.mark.parametrize(("stack", "lost"), [(1000, 1000), (1040, 1040), (1100, 1100), (1101, 1100)])
def test_nobody_loses_more_than_they_brought(stack, lost):
    hand = with_bonus(SEVEN_TTAENG, ALI, stacks=(5000, stack)).play("bet 900")
    assert hand.play("all-in" if stack == 1000 else "call").gains == [lost, -lost]


def test_every_deal_and_buy_in_counts():
    hand = with_bonus("4R 9R", ALI, GABO, buy_in=True).play("bet 300", "call", "die", "rematch", "buy-in")
    hand = hand.deal(ALI, GABO, SEVEN_TTAENG).play("pping", "call", "call")
    # The losers put in 400 + 100 each. The winner put in 100 + 100, and 450 for the buy-in.
    assert hand.result.bonus.payments == ((0, 50), (1, 50))


def test_the_part_of_a_bet_that_went_back_does_not_count():
    hand = with_bonus("4R 9R", ALI, GABO, buy_in=True, stacks=(5000, 200, 5000))
    hand = hand.play("bet 2000", "all-in", "die", "rematch", "buy-in")
    hand = hand.deal(ALI, GABO, SEVEN_TTAENG).play("pping", "call")
    # Of the first 2,100 only 200 was matched, so the loser put in 300. The winner put in 450.
    assert hand.result.bonus.payments == ((0, 30),)


def test_a_ttaeng_of_five_cards_collects_too():
    hand = with_bonus("1G 2A 7A 10A 10R", "1R 2R 3G 3R 8A", cards=5)
    assert hand.play("pping", "call").gains == [240, -240]
