"""A short run of the tournament simulation, and proof that it notices faults."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.tournament import balancing, prizes
from tests.simulation.tournaments.world import run

SEEDS = range(1, 9)


def test_tournaments_end_and_pay_their_pools_through_faults():
    tally = sum(map(run, SEEDS), Counter())
    assert tally["finished"] >= 7
    assert all(tally[each] for each in ("changes of table", "disk faults", "clean restarts", "shared places"))


def test_it_notices_prizes_that_add_up_but_go_to_the_wrong_places(monkeypatch):
    monkeypatch.setattr(prizes, "percentages", lambda entrants: (60, 40))
    with pytest.raises(AssertionError, match=r"user .* has"):
        list(map(run, SEEDS))


def test_it_notices_a_stack_that_changes_on_the_way_to_another_table(monkeypatch):
    move = balancing._move

    def losing_a_chip(tournament, entrant, table):
        tournament = replace(tournament, chips_removed=tournament.chips_removed + 1)
        return move(tournament, entrant._replace(stack=entrant.stack - 1), table)

    monkeypatch.setattr(balancing, "_move", losing_a_chip)
    with pytest.raises(AssertionError, match="The referee objects"):
        list(map(run, SEEDS))
