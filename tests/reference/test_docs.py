"""The tables in docs/rules.md say what the engine does."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from bot.games import seka, seotda
from bot.games.catalog import GAMES
from bot.games.house_rules import spell
from bot.games.seotda.ranking import pair_of
from bot.reference.judging import judge_text

DOC = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")


def rows_under(heading):
    section = DOC.split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [[cell.strip(" `") for cell in row.split("|")] for row in re.findall(r"^\|(.*)\|$", section, re.M)]
    assert rows[2:]
    return rows[2:]


def test_the_ranking_counts_the_hands():
    rules = seotda.Rules()
    pairs = sorted((pair_of(two, rules) for two in combinations(rules.pack, 2)), key=lambda pair: -pair.rank)
    counts = Counter(pair.name.key for pair in pairs if not pair.special)
    assert [int(row[-1]) for row in rows_under("The ranking")] == list(counts.values())


def test_the_showdowns_come_out_as_told():
    for hands, outcome, _ in rows_under("Who wins"):
        verdict = judge_text(hands, None).verdict
        assert ("rematch" if verdict.rematch else f"hand {verdict.winners[0] + 1}") == outcome


def test_the_scores_are_right():
    for cards, jokers, points, _ in rows_under("Scoring"):
        assert seka.score(seka.parse_cards(cards), seka.Rules(jokers=seka.parse_cards(jokers))) == int(points)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_house_rule_is_listed_with_its_value_in_each_preset(game):
    rows = rows_under(f"{game.name.title()} house rules")
    assert [row[0] for row in rows] == list(game.default_rules.menu())
    for rule, _, *values in rows:
        for value, rules in zip(values, game.presets.values(), strict=True):
            assert (value or values[0]) == (spell(getattr(rules, rule)).strip("(,)") or "none")
