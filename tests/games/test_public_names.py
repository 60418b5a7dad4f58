from bot.games import seka, seotda


def test_seotda_hands_are_judged_by_their_public_names():
    verdict = seotda.judge([seotda.parse_cards("3G 7A"), seotda.parse_cards("9A 9R")], seotda.Rules())
    assert (verdict.winners, verdict.rematch) == ((0,), ())


def test_a_seka_hand_is_scored_by_its_public_names():
    assert seka.score(seka.parse_cards("7C AS KS"), seka.Rules(jokers=seka.parse_cards("7C"))) == 32
