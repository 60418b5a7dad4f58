from itertools import permutations

import pytest

from bot.games.seotda import Rules, judge, parse_cards
from bot.i18n import phrase
from tests.support.playing import refused

TTAENGJABI, AMHAENGEOSA, MEONG_GUSA, GUSA = "3G 7A", "4A 7A", "4A 9A", "4R 9R"


def verdict_on(*hands, **rules):
    return judge([parse_cards(cards) for cards in hands], Rules(**rules))


@pytest.mark.parametrize(
    ("shown", "winner", "entitled"),
    [
        ((TTAENGJABI, "9A 9R", "1G 2A"), TTAENGJABI, []),
        ((TTAENGJABI, "10A 10R", "5A 5R"), "10A 10R", []),
        ((TTAENGJABI, "2A 10A"), "2A 10A", []),
        ((AMHAENGEOSA, "1G 3G", "10A 10R"), AMHAENGEOSA, []),
        ((AMHAENGEOSA, "3G 8G"), "3G 8G", []),
        ((GUSA, "1G 2A"), "1G 2A", [GUSA]),
        ((GUSA, TTAENGJABI, "2A 2R"), TTAENGJABI, []),
        ((MEONG_GUSA, TTAENGJABI, "2A 2R"), TTAENGJABI, [MEONG_GUSA]),
    ],
)
def test_the_showdown_table_holds_in_every_seat_order(shown, winner, entitled):
    for seated in permutations(shown):
        verdict = verdict_on(*seated)
        assert [seated[place] for place in verdict.winners] == [winner]
        assert [seated[place] for place in verdict.rematch] == entitled


def test_three_hands_that_beat_each_other_in_a_circle_have_one_winner_in_any_order():
    ttaeng, kkeut = "4A 4R", "1R 5A"
    for winner, loser in [(TTAENGJABI, ttaeng), (ttaeng, kkeut), (kkeut, TTAENGJABI)]:
        assert verdict_on(winner, loser).winners == (0,)
    for seated in permutations([TTAENGJABI, ttaeng, kkeut]):
        assert verdict_on(*seated).winners == (seated.index(TTAENGJABI),)


@pytest.mark.parametrize(
    ("catcher", "other", "caught"),
    [
        (TTAENGJABI, "1G 2A", False),
        (TTAENGJABI, "1G 1R", True),
        (TTAENGJABI, "1G 8G", False),
        (AMHAENGEOSA, "1G 8G", True),
        (AMHAENGEOSA, "10A 10R", False),
    ],
)
def test_a_catcher_catches_only_its_prey(catcher, other, caught):
    assert verdict_on(catcher, other).winners == ((0,) if caught else (1,))


def test_gusa_has_no_rematch_against_the_lowest_ttaeng():
    assert verdict_on(GUSA, "1G 1R").rematch == ()


@pytest.mark.parametrize(
    ("ceiling", "highest", "too_high"),
    [("nine", "9P 9Q", "10A 10R"), ("jang", "10A 10R", "1G 3G"), ("gwang", "1G 8G", "3G 8G")],
)
def test_meongteongguri_gusa_has_a_rematch_up_to_its_ceiling(ceiling, highest, too_high):
    assert verdict_on(MEONG_GUSA, highest, deck=40, meong_ceiling=ceiling).rematch == (0,)
    assert verdict_on(MEONG_GUSA, too_high, deck=40, meong_ceiling=ceiling).rematch == ()


def test_powers_that_are_turned_off_do_nothing():
    assert verdict_on(AMHAENGEOSA, "1G 8G", amhaengeosa=False).winners == (1,)
    assert verdict_on(TTAENGJABI, "2A 2R", specials="none").winners == (1,)
    assert verdict_on(GUSA, "1G 2A", specials="none").rematch == ()


def test_two_loose_catchers_share_the_catch():
    assert verdict_on("3R 7R", "5A 5R", TTAENGJABI, specials="loose").winners == (0, 2)


def test_a_catcher_with_no_prey_ties_with_its_plain_rank():
    assert verdict_on(TTAENGJABI, "2A 8A").winners == (0, 1)


def test_the_verdict_says_why():
    catcher, ali = phrase("hand-ttaengjabi"), phrase("hand-ali")
    nines = phrase("hand-ttaeng", month=9)
    idle_catcher = phrase("why-counts-as", hand=catcher, rank=phrase("hand-mangtong"))
    assert verdict_on("1G 2A", TTAENGJABI, "9A 9R").why == phrase("why-catches", winner=catcher, loser=nines)
    assert verdict_on("1G 2A", "9A 9R").why == phrase("why-beats", winner=nines, loser=ali)
    assert verdict_on("1G 2A", TTAENGJABI).why == phrase("why-beats", winner=ali, loser=idle_catcher)
    assert verdict_on("1G 2A", "1R 2R").why == phrase("why-tie", hand=ali)


def test_only_hands_of_two_cards_are_judged():
    with refused("card-count", count=3, size=2):
        verdict_on("1G 2A", "3G 4A 5A")
