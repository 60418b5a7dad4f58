"""What a table needs to tell of a hand: its names, its banner, its best cards and who is out for good."""

import pytest

from bot.games import seka, seotda
from bot.games.moves import SHOW_CARDS
from bot.ui.core.texts import Texts
from tests.support.playing import refused, seka_hand, seotda_hand

GUSA, ALI, GABO = "4R 9R", "1R 2A", "4A 5A"
say = Texts("en").plain.say


@pytest.mark.parametrize(
    ("game", "cards", "why", "summary"),
    [
        (seotda, "6A 4R", "4 + 6", "6A 4R (Seryuk)"),
        (seotda, "3R 5A", "3 + 5 = 8", "3R 5A (8-kkeut)"),
        (seotda, "7R 8A", "7 + 8 = 15, last digit 5", "7R 8A (5-kkeut)"),
        (seotda, "3G 8G", "3 + 8, both brights", "3G 8G (38 gwangttaeng)"),
        (
            seotda,
            "8A 7R 8G 2A 1R",
            "Ppirichil: 1 + 2 + 7 builds 10, which leaves 8 + 8",
            "Ppirichil 1R 2A 7R builds 10, then 8A 8G (8-ttaeng)",
        ),
        (seka, "AS KS 9D", "11 + 10", "A♠ K♠ 9♦ (21 points)"),
        (seka, "QS QC 8H", "the highest card alone", "Q♠ Q♣ 8♥ (10 points)"),
        (seka, "6C AC JH", "11 + 11", "6♣ A♣ J♥ (22 points, with the joker 6♣)"),
        (seka, "6S 6H 6D", "three sixes", "6♠ 6♥ 6♦ (34 points)"),
    ],
)
def test_a_hand_says_why_it_has_its_name_and_marks_its_jokers_and_its_build(game, cards, why, summary):
    rules = seka.Rules(jokers=seka.parse_cards("6C"), sixes=True) if game is seka else seotda.Rules()
    holding = game.GAME.hand.describe(game.parse_cards(cards), rules)
    assert (say(holding.why), say(holding.summary)) == (why, summary)


def test_after_playing_the_lower_pair_of_three_a_player_is_told_that_pair():
    hand = seotda_hand("3G 8G", ALI, thirds="5A 6A", cards=3).play("pick0", "pick0", *["pping", "call"] * 2)
    assert say(hand.seen_by(0).holding.name) == "38 gwangttaeng"
    for moves in (["pick1"], ["pick1", "pick0"]):
        holding = hand.play(*moves).seen_by(0).holding
        assert (say(holding.name), holding.counting) == ("8-kkeut", seotda.parse_cards("3G 5A"))


@pytest.mark.parametrize(
    ("hands", "banner"),
    [
        (("1G 8G", ALI), "18 gwangttaeng!"),
        (("3G 7A", "9A 9R"), "Caught by Ttaengjabi!"),
        (("3G 7A", ALI), None),
    ],
)
def test_a_gwangttaeng_and_a_catch_are_occasions(hands, banner):
    occasion = seotda_hand(*hands).play("pping", "call").result.occasion
    assert (occasion and say(occasion.name)) == banner


def test_a_replay_is_an_occasion_until_a_greater_one_follows():
    rematch = seotda_hand(GUSA, ALI).play("pping", "call", "rematch")
    assert say(rematch.showdowns[0].occasion.name) == "Rematch!"
    assert say(rematch.deal(ALI, GABO).play("die").result.occasion.name) == "Rematch!"
    svara = seka_hand("AS KS 6D", "AH KH 6C").play("bet 100", "reveal", "svara")
    assert say(svara.showdowns[0].occasion.name) == "Svara!"
    aces = svara.deal("AS AH AD", "6C 7D 8H").play("bet 100", "reveal")
    assert say(aces.result.occasion.name) == "Three aces!"


def test_the_best_hand_is_the_highest_that_everyone_saw_in_any_deal():
    hand = seotda_hand(GUSA, ALI, "3G 8G").play("pping", "call", "die", "rematch")
    seat, holding = hand.deal(GABO, "2R 6A").play("pping", "call").best_shown()
    assert (seat, say(holding.name)) == (1, "Ali")


def test_a_winner_by_folds_may_show_their_cards_once():
    won = seotda_hand(GABO, ALI).play("die")
    assert (won.seen_by(None).may_show, won.best_shown()) == (1, None)
    shown = won.play(SHOW_CARDS, seat=1)
    view = shown.seen_by(None)
    assert view.seats[1].cards == view.events[-1].cards == view.result.shown.cards == seotda.parse_cards(ALI)
    assert (shown.stacks, shown.decision, shown.best_shown()[0]) == (won.stacks, won.decision, 1)
    with refused("move-not-your-turn"):
        shown.play(SHOW_CARDS, seat=1)


@pytest.mark.parametrize(("moves", "seat"), [(["die"], 0), (["pping", "call"], 1), ([], 1)])
def test_nobody_else_may_show_cards(moves, seat):
    with refused("move-not-your-turn"):
        seotda_hand(GABO, ALI).play(*moves).play(SHOW_CARDS, seat=seat)


def offered_a_buy_in(stacks):
    hand = seotda_hand(GUSA, ALI, GABO, "2R 6A", "3R 5R", buy_in=True, stacks=(5000, 5000, *stacks))
    return hand.play("pping", "call", "die", "die", "die", "rematch")


def test_a_buy_in_names_who_is_priced_out_and_who_has_bought_so_far():
    hand = offered_a_buy_in((449, 450, 5000))
    assert (hand.waiting, hand.seen_by(None).buy_in) == ([3, 4], (350, (2,), ()))
    assert hand.play("buy-in").seen_by(None).buy_in.bought == (3,)


def test_the_price_is_still_told_when_nobody_could_pay_it():
    assert offered_a_buy_in((200, 200, 200)).deal(ALI, GABO).seen_by(None).buy_in == (350, (2, 3, 4), ())


def test_a_leaver_is_settled_once_folded_but_not_while_a_buy_in_is_due():
    hand = seotda_hand(GUSA, ALI, GABO).leave(1)
    assert (hand.settled_leavers, hand.play("pping").settled_leavers) == (set(), {1})
    assert offered_a_buy_in((5000,) * 3).play("buy-in").leave(2).leave(3).settled_leavers == {3}


def test_a_stack_below_the_ante_wins_that_much_from_each_opponent():
    hand = seotda_hand("3G 8G", ALI, GABO, stacks=(40, 5000, 5000))
    assert hand.waiting == [1]
    assert hand.play("pping", "call").gains == [80, 120, -200]


def test_with_fewer_than_two_who_can_bet_the_cards_are_shown_at_once_after_any_picks():
    assert seotda_hand(ALI, GABO, stacks=(40, 5000)).gains == [40, -40]
    assert seka_hand("6C 7D 8H", "AS KS 10S", stacks=(100, 5000)).gains == [-100, 100]
    hand = seotda_hand(ALI, GABO, thirds="6A 6R", cards=3, stacks=(40, 5000)).play("pick0", "pick0")
    assert (hand.phase, hand.play("pick0", "pick0").gains) == ("play-two", [40, -40])


def test_russian_has_sekas_own_words_and_verbs_for_moves_made():
    say = Texts("ru").say
    assert say(seka.GAME.move_label("raise", 300)) == "повышает до 300"
    assert say(seka.GAME.button_label("buy-in", 300)) == "Ввариться 300"
    assert say(seotda.GAME.button_label("raise", 300)) == "Повысить 300"
    assert say(seka.GAME.move_label("match", 100)) == "уравнивает 100"
