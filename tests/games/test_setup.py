from dataclasses import asdict
from enum import StrEnum

import pytest

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.i18n import phrase
from tests.support.playing import refused

# Each rule's values, then its value in `classic` and in `online`.
SEOTDA_RULES = {
    "cards": ({2, 3}, 2, 2),
    "deck": ({20, 40}, 20, 20),
    "specials": ({"exact", "loose", "none"}, "exact", "exact"),
    "amhaengeosa": ({True, False}, True, True),
    "meong_ceiling": ({"nine", "jang", "gwang"}, "jang", "nine"),
    "rematch": ({"ask", "auto"}, "ask", "auto"),
    "ties": ({"split", "replay"}, "split", "replay"),
    "buy_in": ({False, True}, False, True),
    "sizing": ({"pot", "raise"}, "pot", "raise"),
    "amounts": ({"named", "free"}, "named", "named"),
    "check": ({"defer", "pass"}, "defer", "pass"),
    "laps": ({1, 2, 3, 4}, 4, 2),
    "rounds": ({1, 2, 3, 4}, 1, 1),
    "opener": ({"rotate", "winner"}, "rotate", "winner"),
}


def table(**terms):
    return Setup(seotda.GAME, seotda.Rules(), **terms)


def test_seotda_has_the_house_rules_and_presets_of_the_rule_book():
    classic, online = seotda.GAME.presets["classic"], seotda.GAME.presets["online"]
    assert classic == seotda.GAME.default_rules == seotda.Rules()
    assert {
        name: (set(values), getattr(classic, name), getattr(online, name))
        for name, values in seotda.Rules.menu().items()
    } == SEOTDA_RULES


def test_seka_plays_without_house_rules_by_default():
    assert asdict(seka.GAME.default_rules) == {
        "jokers": (),
        "sixes": False,
        "buy_in": False,
        "open_reveal": None,
    }


@pytest.mark.parametrize(
    ("game", "rule", "value"),
    [
        (seotda, "cards", 4),
        (seotda, "laps", 0),
        (seotda, "laps", True),
        (seotda, "deck", 20.0),
        (seotda, "buy_in", "on"),
        (seotda, "ties", "svara"),
        (seka, "sixes", 1),
        (seka, "open_reveal", 0),
    ],
)
def test_a_value_that_a_rule_does_not_have_is_refused(game, rule, value):
    with refused("rules-unknown-value", rule=rule):
        game.Rules(**{rule: value})


def test_a_rule_may_be_given_as_a_string_enum():
    assert seotda.Rules(ties=StrEnum("Ties", "replay").replay) == seotda.Rules(ties="replay")


def test_jokers_are_at_most_two_different_french_cards():
    with refused("rules-too-many-jokers", most=2, count=3):
        seka.Rules(jokers=seka.parse_cards("6C 7C 8C"))
    with refused("card-repeated"):
        seka.Rules(jokers=seka.parse_cards("7C") * 2)
    with refused("card-unknown-french"):
        seka.Rules(jokers=seotda.parse_cards("3G"))


def test_a_rule_in_force_can_be_put_into_words():
    rules = seka.Rules(jokers=seka.parse_cards("7C"))
    assert rules.in_words("buy_in") == phrase("rule-buy-in-is", value="off")
    assert rules.in_words("open_reveal") == phrase("rule-open-reveal-is", value="never")
    assert rules.in_words("jokers") == phrase("rule-jokers-is", count=1, cards=rules.jokers)


def test_by_default_the_ante_is_one_stake_and_the_limit_fifty():
    setup = table()
    assert (setup.stake, setup.ante, setup.limit, setup.turn_seconds) == (100, 100, 5000, 60)


def test_the_ante_and_the_limit_follow_a_change_of_stake():
    assert table(ante=50).at_stake(10) == table(stake=10, ante=5, limit=500)
    assert table(ante=100, limit=101).at_stake(1) == table(stake=1, ante=1, limit=2)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"stake": 0}, "setup-stake-range"),
        ({"stake": 1_000_001}, "setup-stake-range"),
        ({"limit": 99}, "setup-limit-below-stake"),
        ({"limit": 100_001}, "setup-limit-too-high"),
        ({"ante": -1}, "setup-ante-range"),
        ({"ante": 5000}, "setup-ante-range"),
        ({"turn_seconds": 14}, "setup-turn-range"),
        ({"turn_seconds": 301}, "setup-turn-range"),
    ],
)
def test_terms_that_cannot_work_are_refused_with_the_cause(terms, cause):
    with refused(cause):
        table(**terms)


def test_changes_to_a_table_are_checked_like_a_new_one():
    assert table().with_rules(cards=3).rules == seotda.Rules(cards=3)
    with refused("rules-unknown-value"):
        table().with_rules(cards=5)
    with refused("setup-stake-range"):
        table().at_stake(-5)
