"""The pure rules of a tournament: levels, prizes, places, seats and pauses."""

from collections import Counter
from dataclasses import replace
from math import ceil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.tournaments import codec
from bot.store.tournaments.state import Tournament
from bot.tournament import levels, places, play, prizes, sign_up
from tests.support.directing import PEOPLE, SEOTDA
from tests.support.playing import refused

A, B, C, D, E = (person.id for person in PEOPLE[:5])
seeded = settings(max_examples=30, derandomize=True, database=None, deadline=None)


def signed_up(entrants, setup=SEOTDA, fee=100, **fields):
    tournament = Tournament(1, 7, 70, "en", A, setup, fee, "fast", opened_at=0, **fields)
    for person in PEOPLE[:entrants]:
        tournament = sign_up.enter(tournament, person)
    return tournament


def started(entrants, seed=0, clicking=True, **options):
    tournament = sign_up.start(signed_up(entrants, **options), Random(seed))
    for person in PEOPLE[: entrants if clicking else 0]:
        tournament = play.note_click(tournament, person)
    return tournament


def after_hand(tournament, stacks, absent=(), table=0, seed=0):
    """Those at the table who are not in `stacks` keep what they had."""
    ended = {player.id: player.stack for player in tournament.tables[table]} | stacks
    return play.follow_through(play.end_hand(tournament, ended, absent, Random(seed)))


def knocking_out(tournament, table, count):
    winner, *others = tournament.tables[table]
    stacks = {loser.id: 0 for loser in others[:count]}
    won = sum(loser.stack for loser in others[:count])
    return after_hand(tournament, stacks | {winner.id: winner.stack + won}, table=table)


def sizes(tournament):
    return {table: len(players) for table, players in tournament.tables.items()}


def outcome(tournament):
    return [(result.entrant.id, result.place, result.prize) for result in places.results(tournament)]


# Levels


def test_the_stake_doubles_every_second_level_until_the_largest_stake():
    assert list(map(levels.stake_at, range(1, 11))) == [100, 150, 200, 300, 400, 600, 800, 1200, 1600, 2400]
    assert levels.stake_at(500) == 1_000_000


@pytest.mark.parametrize(
    ("pace", "seconds", "level"), [("fast", 179, 1), ("fast", 180, 2), ("normal", 359, 1), ("normal", 720, 3)]
)
def test_a_level_lasts_three_minutes_or_six(pace, seconds, level):
    assert levels.level_of(play.pass_time(replace(started(2), pace=pace), seconds)) == level


# Prizes


@pytest.mark.parametrize(
    ("entrants", "paid"),
    [
        *((entrants, [1000]) for entrants in (2, 4)),
        *((entrants, [650, 350]) for entrants in (5, 8)),
        *((entrants, [500, 300, 200]) for entrants in (9, 20)),
        *((entrants, [400, 250, 150, 120, 80]) for entrants in (21, 60)),
    ],
)
def test_more_entrants_pay_more_places(entrants, paid):
    assert prizes.on_offer(1000, entrants) == paid


def test_players_who_share_places_divide_those_prizes_and_the_winner_gets_what_is_left():
    # 50% is 499.5. The next three share 30% + 20% + 0%, which is 166.5 each.
    assert prizes.divide(999, [1, 3, 5]) == [501, 166, 166, 166, 0, 0, 0, 0, 0]


@seeded
@given(st.integers(0, 60 * 10**9), st.lists(st.integers(1, 6), min_size=2, max_size=10))
def test_prizes_are_exactly_the_pool_and_never_rise_down_the_places(pool, ties):
    paid = prizes.divide(pool, ties)
    assert (len(paid), sum(paid)) == (sum(ties), pool)
    assert paid == sorted(paid, reverse=True) and paid[-1] >= 0


# Places


def test_of_those_out_in_one_hand_the_larger_starting_stack_places_higher_and_equal_stacks_share():
    uneven = after_hand(started(5), {A: 7000, B: 6000, C: 4000, D: 4000, E: 4000})
    ended = after_hand(uneven, {A: 25_000, B: 0, C: 0, D: 0, E: 0})
    assert ended.ending == "won"
    assert outcome(ended) == [(A, 1, 325), (B, 2, 175), (C, 3, 0), (D, 3, 0), (E, 3, 0)]


def test_someone_who_gives_up_in_a_hand_places_below_its_other_losers_and_their_chips_leave_play():
    in_hand = play.begin_hand(after_hand(started(4), {A: 9000, B: 1000}), 0, hand_id=5)
    giving_up = play.follow_through(play.give_up(in_hand, A))
    assert giving_up.still_has(A)
    ended = after_hand(giving_up, {A: 8900, B: 0, C: 6100})
    assert [each[:2] for each in outcome(ended)] == [(C, 1), (D, 2), (B, 3), (A, 4)]
    assert ended.chips_removed == 8900


def test_someone_who_gives_up_between_hands_is_out_at_once_and_keeps_that_places_prize():
    heads_up = after_hand(started(5), {A: 20_000, C: 0, D: 0, E: 0})
    assert outcome(play.follow_through(play.give_up(heads_up, A)))[:2] == [(B, 1, 325), (A, 2, 175)]


def test_someone_who_never_pressed_a_button_places_last_even_with_all_the_chips():
    tournament = play.note_click(play.note_click(started(3, clicking=False), PEOPLE[1]), PEOPLE[2])
    tournament = after_hand(tournament, {B: 10_000, C: 0}, absent=[A])
    assert outcome(after_hand(tournament, {A: 15_000, B: 0}, absent=[A])) == [
        (B, 1, 300),
        (C, 2, 0),
        (A, 3, 0),
    ]


def test_giving_up_before_the_other_player_has_had_a_turn_does_not_win():
    ended = play.follow_through(play.give_up(started(2, clicking=False), A))
    assert outcome(ended) == [(B, 1, 200), (A, 2, 0)]


# Pauses


def test_a_pause_starts_when_the_hands_have_ended_and_only_then_stops_the_clock():
    asked = play.pause(play.begin_hand(started(3), 0, hand_id=5))
    assert not play.may_deal(asked, 0)
    paused = play.pass_time(after_hand(play.pass_time(asked, 20), {}), 1000)
    assert (paused.seconds_played, paused.seconds_paused) == (20, 1000)
    resumed = play.follow_through(play.resume(paused))
    assert play.may_deal(resumed, 0) and resumed.seconds_paused == 0


def test_it_pauses_when_everyone_left_is_absent_and_anyones_return_lifts_that():
    paused = after_hand(started(3), {A: 10_000, C: 0}, absent=[A, B])
    assert play.is_paused(paused)
    assert play.is_paused(play.note_click(paused, PEOPLE[2])), "they are out"
    with refused("tournament-all-absent"):
        play.resume(paused)
    assert play.may_deal(play.note_click(paused, PEOPLE[1]), 0)


def test_after_an_hours_pause_larger_stacks_place_higher_and_the_earliest_entrant_gets_the_odd_chip():
    paused = play.pause(after_hand(started(3, fee=7), {A: 3000, B: 6000, C: 6000}))
    assert not play.follow_through(play.pass_time(paused, 3599)).is_over
    ended = play.follow_through(play.pass_time(paused, 3600))
    assert (ended.ending, outcome(ended)) == ("paused", [(B, 1, 11), (C, 1, 10), (A, 3, 0)])


def test_it_is_cancelled_if_nobody_ever_pressed_a_button():
    paused = after_hand(started(2, clicking=False), {}, absent=[A, B])
    ended = play.follow_through(play.pass_time(paused, 3600))
    assert (ended.status, ended.ending) == ("cancelled", "unplayed")


# The sign-up


def test_it_takes_two_to_sixty_entrants_or_one_tables_worth_without_threads():
    with refused("tournament-too-few"):
        started(1)
    with refused("tournament-full", most=60):
        signed_up(61)
    with refused("tournament-full", most=4):
        signed_up(5, SEOTDA.with_rules(cards=5), thread_obstacle="create")


def test_computers_fill_only_a_free_tournament_which_ends_when_only_they_are_left():
    with refused("tournament-computers-need-no-fee"):
        sign_up.fill_with_computers(signed_up(1), str)
    assert len(sign_up.fill_with_computers(signed_up(8, fee=0), str).entrants) == 12
    alone = sign_up.start(sign_up.fill_with_computers(signed_up(1, fee=0), str), Random(0))
    ended = after_hand(play.note_click(alone, PEOPLE[0]), {A: 0, -2: 10_000})
    assert (ended.ending, outcome(ended)[0], outcome(ended)[-1]) == ("computers", (-2, 1, 0), (A, 6, 0))


@pytest.mark.parametrize(
    ("entrants", "starts_at", "now", "becomes"),
    [
        (2, None, 3599, ("sign-up", None)),
        (2, None, 3600, ("cancelled", "expired")),
        (2, 7200, 7199, ("sign-up", None)),
        (2, 7200, 7200, ("playing", None)),
        (1, 7200, 7200, ("cancelled", "too-few")),
        (2, 7200, 7801, ("cancelled", "missed")),
    ],
)
def test_a_sign_up_starts_or_closes_by_itself(entrants, starts_at, now, becomes):
    tournament = sign_up.meet_deadline(signed_up(entrants, starts_at=starts_at), now, Random(0))
    assert (tournament.status, tournament.ending) == becomes


# Tables


@pytest.mark.parametrize(("setup", "most"), [(SEOTDA, 6), (SEOTDA.with_rules(cards=5), 4)])
def test_the_draw_uses_the_fewest_tables_as_evenly_as_possible(setup, most):
    for entrants in range(2, 61):
        counts = list(sizes(started(entrants, clicking=False, setup=setup)).values())
        assert (sum(counts), len(counts)) == (entrants, ceil(entrants / most))
        assert max(counts) <= most and max(counts) - min(counts) <= 1


def test_seats_are_drawn_at_random():
    firsts = Counter(started(3, seed, clicking=False).tables[0][0].id for seed in range(300))
    assert len(firsts) == 3 and min(firsts.values()) > 70


def test_a_table_is_broken_up_when_the_others_have_room_for_all_its_players():
    tournament = started(14)
    assert sizes(tournament) == {1: 5, 2: 5, 3: 4}
    assert sizes(knocking_out(tournament, 1, 1)) == {1: 4, 2: 5, 3: 4}
    assert sizes(knocking_out(tournament, 1, 2)) == {2: 6, 3: 6}


def test_a_table_gives_players_to_the_smallest_only_when_its_own_hand_ends():
    uneven = knocking_out(started(18), 1, 4)
    assert sizes(uneven) == {1: 2, 2: 6, 3: 6}
    assert sizes(after_hand(uneven, {}, table=2)) == {1: 4, 2: 4, 3: 6}


def test_someone_who_has_just_moved_is_spared():
    uneven = knocking_out(started(12), 1, 2)
    spared = uneven.tables[2][1:]
    uneven = uneven.with_entrants(player._replace(just_moved=True) for player in spared)
    for seed in range(10):
        stayed = after_hand(uneven, {}, table=2, seed=seed).tables[2]
        assert stayed == [player._replace(just_moved=False) for player in spared]


def test_a_table_with_one_player_waits():
    alone = knocking_out(started(12), 1, 5)
    assert sizes(alone) == {1: 1, 2: 6} and not play.may_deal(alone, 1)


def test_the_final_table_waits_for_finalists_who_are_still_in_a_hand():
    gathering = knocking_out(play.begin_hand(started(8), 2, hand_id=5), 1, 2)
    assert sizes(gathering) == {0: 2, 2: 4} and not play.may_deal(gathering, 0)
    gathered = after_hand(gathering, {}, table=2)
    assert sizes(gathered) == {0: 6} and play.may_deal(gathered, 0)


@seeded
@given(st.integers(2, 60), st.sampled_from([2, 5]), st.integers(0, 2**32))
def test_whatever_the_order_of_hands_it_ends_with_everyone_placed_and_no_chip_lost(entrants, cards, seed):
    rng, most, hands = Random(seed), {2: 6, 5: 4}[cards], {}
    tournament = started(entrants, seed, setup=SEOTDA.with_rules(cards=cards), fee=333)
    while not tournament.is_over:
        ready = [table for table in tournament.tables if play.may_deal(tournament, table) or table in hands]
        assert ready, "no table can deal"
        table, before = rng.choice(ready), tournament
        if rng.random() < 0.03 and (stayers := [each for each in tournament.remaining if not each.gave_up]):
            tournament = play.give_up(tournament, rng.choice(stayers).id)
        elif table not in hands:
            hands[table] = {player.id: player.stack for player in tournament.tables[table]}
            tournament = play.begin_hand(tournament, table, hand_id=table + 1)
        else:
            stacks = hands.pop(table)
            winner, *losers = rng.sample(sorted(stacks), rng.randint(1, len(stacks)))
            for loser in losers:
                lost = rng.choice([stacks[loser], stacks[loser] // 2])
                stacks[winner], stacks[loser] = stacks[winner] + lost, stacks[loser] - lost
            tournament = play.end_hand(tournament, stacks, (), rng)
            if len(counts := sizes(tournament)) > 1 and table in counts and 0 not in counts:
                assert counts[table] - min(counts.values()) <= 1
                assert sum(counts.values()) > most * (len(counts) - 1)
        tournament = play.follow_through(tournament)
        assert sum(each.stack for each in tournament.entrants) + tournament.chips_removed == 5000 * entrants
        assert max(sizes(tournament).values(), default=0) <= most
        for player in tournament.remaining:
            assert not player.hand_id or player.table == before.entrant(player.id).table
    results = places.results(tournament)
    assert sorted(result.entrant.id for result in results) == [person.id for person in PEOPLE[:entrants]]
    assert sum(result.prize for result in results) == 333 * entrants
    assert codec.load_tournament(codec.dump_tournament(tournament)) == tournament
