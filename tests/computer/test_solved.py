"""Heads-up 2-card Seotda on the default rules."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from bot.computer import Level, choose
from bot.computer.seotda import heads_up
from bot.computer.seotda.__main__ import write_strategy
from bot.games.seotda import parse_cards
from tests.support.best_response import HANDS, Responder, Showdowns, new_hand
from tests.support.playing import seotda_hand


@cache
def showdowns():
    """The benchmark plays these through the engine, which takes too long for a test."""
    dealt, won = heads_up.showdown_tables()
    return Showdowns(dealt / dealt.sum(), won / dealt.sum(), replayed=0 * dealt, optional=0 * dealt)


class OneDealResponder(Responder):
    def winnings(self, hand):
        """Any further rematch counts as even."""
        return 0 if hand.showdowns != self.start.showdowns else super().winnings(hand)


def exploited(start, strategy=heads_up.strategy):
    """What the best response wins in one deal, in stakes, averaged over both seats."""
    responders = [OneDealResponder(seat, showdowns(), strategy) for seat in (0, 1)]
    for responder in responders:
        responder.start = start
    return sum(responder.winnings(start) for responder in responders) / 2 / start.terms.stake


def test_the_first_deal_gives_almost_nothing_away():
    assert 0 <= exploited(new_hand(100, 100)) < 0.002


def test_the_best_response_takes_the_ante_from_a_player_who_always_folds():
    assert exploited(new_hand(100, 100), lambda view: {"die": np.ones(len(HANDS))}) == pytest.approx(1)


def test_the_strategy_holds_at_a_stake_that_rounds_differently():
    assert exploited(new_hand(25, 25)) < 0.002


def test_a_rematch_is_solved_when_it_comes():
    rematch = seotda_hand("4R 9R", "1R 2A").play("full", "full", "full", "call", "rematch").hand
    assert 0 <= exploited(rematch) < 0.02 * rematch.pot / 100


@pytest.mark.parametrize("first", [0, 1])
def test_the_hard_computer_plays_each_action_as_often_as_the_strategy_says(first):
    hands = ("5A 6A", "1R 2A") if first == 0 else ("1R 2A", "5A 6A")
    view, rng = seotda_hand(*hands, first=first).play("pping").seen_by(1 - first), Random(1)
    counts = Counter(choose(view, Level.HARD, rng).action for _ in range(400))
    column = heads_up.HANDS[frozenset(parse_cards("1R 2A"))]
    for action, chances in heads_up.strategy(view).items():
        assert counts[action] / 400 == pytest.approx(chances[column], abs=0.08)


@pytest.mark.parametrize("table", [{"laps": 3}, {"ante": 0}, {"stacks": (5000, 4000)}, {"stake": 50}])
def test_the_strategy_is_not_used_for_another_game(table):
    assert heads_up.strategy(seotda_hand("1R 2A", "5A 6A", **table).seen_by(0)) is None


def test_the_shipped_strategy_is_small_and_fits_the_game_that_the_command_solves(tmp_path):
    write_strategy(tmp_path / "strategy.npz", iterations=2)
    with np.load(tmp_path / "strategy.npz") as fresh, np.load(heads_up.STRATEGY_FILE) as shipped:
        assert [table.shape for table in fresh.values()] == [table.shape for table in shipped.values()]
    assert heads_up.STRATEGY_FILE.stat().st_size < 1_000_000
