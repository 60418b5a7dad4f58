from bot.games import seka, seotda


def test_seotda_hands_are_judged_by_their_public_names():
    verdict = seotda.judge([seotda.parse_cards("3G 7A"), seotda.parse_cards("9A 9R")], seotda.Rules())
    assert (verdict.winners, verdict.rematch) == ((0,), ())


def test_a_seka_hand_is_scored_by_its_public_names():
    assert seka.score(seka.parse_cards("7C AS KS"), seka.Rules(jokers=seka.parse_cards("7C"))) == 32


def test_five_card_hands_are_judged_by_their_public_names():
    hands = [seotda.parse_cards("4A 6A 10A 2R 7R"), seotda.parse_cards("1G 2A 7A 8G 8A")]
    assert seotda.judge(hands, seotda.Rules(cards=5, deal="together", ttaeng_bonus=True)).winners == (1,)


def test_sekas_rules_take_the_32_card_deck_and_its_customs():
    rules = seka.Rules(deck=32, sevens=True, blind=True, compare=True)
    assert seka.score(seka.parse_cards("7S 7H 9D"), rules) == 23
