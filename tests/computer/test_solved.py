"""Heads-up play from a solution."""

from collections import Counter
from itertools import combinations
from random import Random

import numpy as np
import pytest

from bot.computer import Level, advise, choose
from bot.computer.catalog import SOLVED, model_of
from bot.computer.heads_up.position import position_of
from bot.computer.heads_up.sizes import share_of_smaller
from bot.computer.heads_up.solutions import FOLDER, SHIPPED_DEPTHS, Table
from bot.computer.seka.deck import deck_of
from bot.computer.seotda import five_cards
from bot.computer.solve import write_solutions
from bot.games import seka, seotda
from bot.games.moves import Move
from bot.games.seotda.ranking import five_card_rank
from tests.computer.test_play import actions
from tests.support.best_response import Responder, exploitability
from tests.support.playing import seka_hand, seotda_hand


def position(playing):
    return position_of(model_of(playing.seen_by(playing.waiting[0])))


@pytest.mark.parametrize(("game", "stack"), [("seotda", 20), ("seka", 11)])
def test_a_shipped_solution_gives_almost_nothing_away(game, stack):
    assert 0 <= exploitability(game, replays=False, stacks=(stack, stack)) < 0.02


@pytest.mark.parametrize("table", [{"stacks": (9, 30)}, {"stacks": (15, 15), "stake": 25}])
def test_a_solution_holds_at_other_stacks_and_stakes(table):
    assert exploitability("seotda", replays=False, **table) < 0.02


def test_the_best_response_takes_the_ante_from_a_player_who_always_folds():
    def always_folds(view):
        return {Move(view.seat, "die"): 1}

    assert exploitability("seotda", replays=False, strategy=always_folds) == pytest.approx(1)


def test_a_rematch_is_solved_when_it_comes():
    assert 0 <= sum(Responder("seotda", seat).winnings(ante=15) for seat in (0, 1)) / 2 < 0.02 * 30
    rematch = seotda_hand("4R 9R", "1R 2A").play("full", "call", "rematch").deal("1R 2A", "5A 6A")
    assert position(rematch).table == Table(SOLVED["seotda"], ante=3, depth=49)


@pytest.mark.parametrize("first", [0, 1])
def test_the_hard_computer_plays_each_move_as_often_as_its_hint_says(first):
    hands = ("5A 6A", "1R 2A") if first == 0 else ("1R 2A", "5A 6A")
    view, rng = seotda_hand(*hands, first=first).play("pping").seen_by(1 - first), Random(1)
    counts, frequencies = (
        Counter(choose(view, Level.HARD, rng) for _ in range(400)),
        advise(view, rng).frequencies,
    )
    assert counts.keys() <= frequencies.keys()
    for move, chance in frequencies.items():
        assert counts[move] / 400 == pytest.approx(chance, abs=0.08)


@pytest.mark.parametrize("table", [{"laps": 1}, {"ante": 200}, {"stacks": (5000, 4000)}, {"stake": 50}])
def test_only_the_very_table_that_was_solved_is_exact(table):
    assert position(seotda_hand("1R 2A", "5A 6A")).is_exact
    assert not position(seotda_hand("1R 2A", "5A 6A", **table)).is_exact


@pytest.mark.parametrize("table", [{"rounds": 2}, {"ante": 0}])
def test_some_tables_of_two_have_no_solution(table):
    assert position(seotda_hand("1R 2A", "5A 6A", **table)) is None


def test_a_bet_between_two_sizes_is_answered_as_a_mix_of_both():
    def folds(bet):
        playing = seka_hand("AS KS 10S", "9H 7H 6D").play(f"bet {bet}")
        return position(playing).frequencies().get(Move(1, "fold"), 0)

    # Bets of 100 and 200 into 200 are half a pot and a pot. 140 counts as the smaller 9 times in 17.
    assert share_of_smaller(0.7, 0.5, 1) == pytest.approx(9 / 17)
    assert folds(200) > folds(100) + 0.3
    assert folds(140) == pytest.approx((9 * folds(100) + 8 * folds(200)) / 17, abs=0.001)


def test_the_computer_still_moves_after_more_matches_than_its_tree_has():
    playing = seka_hand("AS AH AD", "9H 7H 6D").play("bet 100", *["match"] * 21)
    assert position(playing) is None
    assert "fold" not in actions(playing)


def test_only_the_player_who_need_not_open_asks_for_a_svara():
    tie = seka_hand("AS KS 6H", "AH KH 6S").play("bet 100", "reveal")
    assert [choose(tie.seen_by(seat), Level.HARD, Random(0)).action for seat in (0, 1)] == ["split", "svara"]


def test_two_seka_hands_meet_as_often_as_one_deck_allows():
    rules, cards = seka.Rules(), seka.parse_cards("AS 10S 7D")
    deck, others = deck_of(rules), combinations([card for card in rules.pack if card not in cards], 3)
    rivals = deck.rivals(deck.scores)[deck.number_of(cards)]
    assert dict(Counter(seka.score(other, rules) for other in others)) == {
        score: count for score, count in enumerate(rivals) if count
    }


def test_two_five_card_hands_meet_as_often_as_one_deck_allows():
    months = [card.month for card in seotda.Rules().pack]
    ranks = Counter(five_card_rank(five) for five in combinations(months, 5))
    deals = five_cards.deals(per_month=2)
    # Each hand leaves 15 cards, which make 3,003 hands. Only one player can hold both cards of month 10.
    assert list(deals.sum(axis=1)) == [ranks[rank] * 3003 for rank in five_cards.RANKS]
    assert deals[-1, -1] == 0
    assert np.array_equal(deals, deals.T)


@pytest.mark.parametrize("game", SOLVED)
def test_the_shipped_solutions_fit_the_games_that_the_command_solves(game, tmp_path):
    with (
        np.load(write_solutions(game, tmp_path, 2, [2])) as fresh,
        np.load(FOLDER / f"{game}.npz") as shipped,
    ):
        assert all(table.shape == shipped[name].shape for name, table in fresh.items())
        for depth in SHIPPED_DEPTHS:
            steps = sum(len(layer.steps) for layer in Table(SOLVED[game], 1, depth).tree())
            assert shipped[f"edges {depth}"].shape == (steps,)


def test_the_shipped_solutions_are_small():
    assert 0 < sum(path.stat().st_size for path in FOLDER.glob("*.npz")) < 5_000_000
