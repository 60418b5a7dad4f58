"""A short run of the tournament simulation, and proof that it notices faults."""

import asyncio
from collections import Counter
from dataclasses import replace

import pytest

from bot.games.moves import TIME_OUT, Move
from bot.tournament import actions, balancing, late_entry, play, prizes, table_format
from tests.simulation.tournaments.world import World, run

SEEDS = range(1, 41)
MORE_SEEDS = range(1, 100)
"""A run with a planted fault stops at the first seed that shows it."""


def test_tournaments_end_and_pay_their_pools_through_faults():
    tally = sum(map(run, SEEDS), Counter())
    assert tally["finished"] >= 30
    wanted = ["changes of table", "disk faults", "clean restarts", "shared places", "no-shows"]
    wanted += [
        "finished: divided",
        "wholly in threads",
        "late entries refused",
        "late entries that needed a new table",
        "selfish: started early",
        "selfish: paused in the lead",
    ]
    assert [each for each in wanted if not tally[each]] == []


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


def test_it_notices_an_hours_pause_that_pays_the_pool_to_the_leader(monkeypatch):
    end_if_decided = play._end_if_decided

    def ending_after_an_hours_pause(tournament):
        if tournament.seconds_paused >= 3600:
            return play._finish(tournament, "paused")
        return end_if_decided(tournament)

    monkeypatch.setattr(play, "PAUSE_ALLOWANCE", 10**6)
    monkeypatch.setattr(play, "_end_if_decided", ending_after_an_hours_pause)
    with pytest.raises(AssertionError, match="a pause ended the tournament"):
        list(map(run, MORE_SEEDS))


def test_it_notices_an_organiser_who_starts_early_gives_up_and_wins_an_absent_entrants_fee(monkeypatch):
    finish, withdraw = play._finish, play._withdraw_no_shows

    def has_left(tournament):
        return any(each.gave_up and each.id == tournament.organiser_id for each in tournament.entrants)

    def placing_no_shows_last(tournament, why):
        if has_left(tournament) and len(tournament.remaining) == 1:
            return replace(tournament, status="finished", ending=why)
        return finish(tournament, why)

    # A late entrant would keep play going, and the referee would object to a no-show's being dealt in first.
    monkeypatch.setattr(World, "try_late_entries", lambda world: asyncio.sleep(0))
    monkeypatch.setattr(play, "_finish", placing_no_shows_last)
    monkeypatch.setattr(play, "_withdraw_no_shows", lambda each: each if has_left(each) else withdraw(each))
    with pytest.raises(AssertionError, match="never played, and lost their fee"):
        list(map(run, MORE_SEEDS))


def test_it_notices_a_player_who_is_folded_while_present(monkeypatch):
    def hurrying_the_last_seat(chips, state, hand):
        last = len(state.players) - 1
        return Move(last, TIME_OUT) if last in hand.pending else None

    monkeypatch.setattr(table_format.TournamentFormat, "forced_move", hurrying_the_last_seat)
    with pytest.raises(AssertionError, match="The referee objects") as objection:
        list(map(run, MORE_SEEDS))
    assert "was present, and was folded" in str(objection.value.__cause__)


def test_it_notices_a_moderator_who_cancels_a_tournament_that_they_are_losing(monkeypatch):
    monkeypatch.setattr(actions, "_require_may_cancel", lambda tournament, member: tournament)
    with pytest.raises(AssertionError, match="wrongly cancelled"):
        list(map(run, MORE_SEEDS))


def test_it_notices_an_entry_after_the_first_level_or_a_knockout(monkeypatch):
    monkeypatch.setattr(late_entry, "is_open", lambda tournament: True)
    with pytest.raises(AssertionError, match="entered too late"):
        list(map(run, MORE_SEEDS))


def test_it_notices_a_division_that_ignores_the_stacks(monkeypatch):
    def equally(pool, stacks, ties_out):
        return prizes.divide(pool, [len(stacks), *ties_out])

    monkeypatch.setattr(prizes, "divide_unfinished", equally)
    with pytest.raises(AssertionError, match=r"user .* has"):
        list(map(run, MORE_SEEDS))
