from dataclasses import asdict, replace
from enum import StrEnum

import pytest

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.i18n import phrase
from tests.support.playing import refused

# Each rule's values, then its value in `classic` and in `online`.
SEOTDA_RULES = {
    "cards": ({2, 3, 5}, 2, 2),
    "deal": ({"together", "apart"}, "together", "together"),
    "deck": ({20, 40}, 20, 20),
    "specials": ({"exact", "loose", "none"}, "exact", "exact"),
    "amhaengeosa": ({True, False}, True, True),
    "meong_ceiling": ({"nine", "jang", "gwang"}, "jang", "nine"),
    "rematch": ({"ask", "auto"}, "ask", "auto"),
    "ties": ({"split", "replay"}, "split", "replay"),
    "buy_in": ({False, True}, False, True),
    "ttaeng_bonus": ({False, True}, False, False),
    "sizing": ({"pot", "raise"}, "pot", "raise"),
    "amounts": ({"named", "free"}, "named", "named"),
    "check": ({"defer", "pass"}, "defer", "pass"),
    "only_opener_checks": ({False, True}, False, True),
    "no_raise_after_call": ({False, True}, False, True),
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
        "deck": 36,
        "jokers": (),
        "sixes": False,
        "sevens": False,
        "blind": False,
        "compare": False,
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


def test_tazza_is_online_with_one_card_at_a_time_and_the_bonus():
    presets = seotda.GAME.presets
    assert presets["tazza"] == replace(presets["online"], deal="apart", ttaeng_bonus=True)


def test_seka_has_the_presets_of_the_rule_book():
    shared = {"jokers": seka.parse_cards("7C"), "blind": True, "buy_in": True}
    assert seka.GAME.presets == {
        "classic": seka.Rules(),
        "online": seka.Rules(sixes=True, compare=True, **shared),
        "svara": seka.Rules(deck=32, sevens=True, open_reveal=2, **shared),
    }


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"sixes": True, "sevens": True}, "rules-sixes-and-sevens"),
        ({"deck": 32, "sixes": True}, "rules-sixes-not-in-deck"),
        ({"deck": 32, "jokers": seka.parse_cards("7C 6C")}, "rules-joker-not-in-deck"),
    ],
)
def test_rules_that_cannot_work_together_are_refused_with_the_cause(rules, cause):
    with refused(cause):
        seka.Rules(**rules)
    with refused(cause):
        seka.Rules().changed(**rules)


def test_choosing_32_cards_turns_sixes_off():
    online = Setup(seka.GAME, seka.GAME.presets["online"])
    assert online.with_rules(deck=32).rules.differences(online.rules) == ["deck", "sixes"]


@pytest.mark.parametrize(
    ("rules", "hidden"),
    [
        (seotda.Rules(), set()),
        (seotda.Rules(cards=3), {"deal"}),
        (
            seotda.Rules(cards=5, ties="replay"),
            {"deal", "specials", "amhaengeosa", "meong_ceiling", "rematch"},
        ),
        (seotda.Rules(specials="none"), {"amhaengeosa", "meong_ceiling", "rematch", "buy_in"}),
        (seka.Rules(), set()),
        (seka.Rules(deck=32), {"sixes"}),
    ],
)
def test_a_rule_that_can_make_no_difference_does_not_apply(rules, hidden):
    assert {name for name in rules.menu() if not rules.applies(name)} == hidden


@pytest.mark.parametrize("game", [seotda.GAME, seka.GAME], ids=lambda game: game.name)
def test_a_tournament_level_sets_the_stake_and_the_ante_and_allows_no_buy_in(game):
    online = Setup(game, game.presets["online"], ante=0)
    level = online.for_tournament(150)
    assert (level.stake, level.ante, level.rules.differences(online.rules)) == (150, 150, ["buy_in"])
    assert online.for_tournament(10**9).stake == 1_000_000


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
        table().with_rules(cards=4)
    with refused("setup-stake-range"):
        table().at_stake(-5)
