"""The pure rules of a tournament: levels, prizes, places, seats and pauses."""

from collections import Counter
from dataclasses import replace
from math import ceil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.state.tournament import Tournament
from bot.store.tournaments import codec
from bot.tournament import levels, places, play, prizes, sign_up
from tests.simulation.tournaments.referee import division, prize_percentages
from tests.support.playing import refused
from tests.support.tables import PEOPLE, SEOTDA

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


def without_a_click(entrants, user_id):
    tournament = started(entrants)
    return tournament.with_entrants([tournament.entrant(user_id)._replace(has_clicked=False)])


def after_hand(tournament, stacks, absent=(), table=0, seed=0):
    """Those at the table who are not in `stacks` keep what they had."""
    ended = {player.id: player.stack for player in tournament.tables[table]} | stacks
    for user_id in absent:
        tournament = play.note_timeout(tournament, tournament.entrant(user_id).person)
    return play.follow_through(play.end_hand(tournament, ended, Random(seed)))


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


@pytest.mark.parametrize(
    ("pool", "stacks", "out", "paid"),
    [
        # Both are sure of 350, and the other 300 go three to one.
        (1000, [18_750, 6250], 3, [575, 425]),
        # Third prize is decided. Both are sure of 300, and share 200.
        (1000, [22_500, 22_500], 7, [400, 400, 200]),
        # Nine tenths would pass the first prize of 500, so the others share 500 by their stacks.
        (1000, [40_500, 2700, 900, 900], 5, [500, 300, 100, 100]),
        # The 500 that the first leaves would give the second more than first prize too.
        (1000, [60_000, 40_000, 500, 500, 500, 500], 15, [400, 400, 50, 50, 50, 50]),
        # 46.7, 33.3 and 20 are rounded down, and the smallest stack gets the odd chip.
        (100, [7000, 5000, 3000], 0, [46, 33, 21]),
    ],
)
def test_an_unfinished_tournament_pays_what_was_certain_and_the_rest_by_the_stacks(pool, stacks, out, paid):
    nothing = [0] * (len(stacks) + out - len(paid))
    assert prizes.divide_unfinished(pool, stacks, [1] * out) == paid + nothing


def test_any_division_is_the_whole_pool_between_the_certain_prize_and_first_prize():
    rng = Random(1)
    for _ in range(2000):
        left = rng.randint(2, rng.choice([3, 6, 40]))
        stacks = sorted((rng.choice([1, 5000, rng.randint(1, 10**5)]) for _ in range(left)), reverse=True)
        ties_out = [rng.randint(1, 2) for _ in range(rng.randint(0, 10))]
        entrants = left + sum(ties_out)
        pool = entrants * rng.choice([0, 1, 7, 333, 10**9])
        by_place = [pool * share // 100 for share in prize_percentages(entrants)] + [0] * entrants
        first = pool - sum(by_place[1:])

        paid = prizes.divide_unfinished(pool, stacks, ties_out)
        assert (len(paid), sum(paid)) == (entrants, pool)
        assert all(by_place[left - 1] <= prize <= first for prize in paid[:left])
        assert paid[left:] == prizes.divide(pool, [1] * left + ties_out)[left:], "decided prizes stand"
        assert paid[:left] == division(sum(paid[:left]), by_place[left - 1], first, stacks)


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


def test_someone_who_gives_up_in_a_long_hand_places_below_those_who_go_out_elsewhere_meanwhile():
    in_hand = play.begin_hand(started(12), 1, hand_id=5)
    leaver, loser = in_hand.tables[1][0], in_hand.tables[2][1]
    later = after_hand(knocking_out(play.give_up(in_hand, leaver.id), 2, 1), {}, table=1)
    assert [places.certain_place(later, later.entrant(each.id)) for each in (loser, leaver)] == [11, 12]


def test_giving_up_while_all_in_does_not_win_even_with_the_better_cards():
    giving_up = play.give_up(play.begin_hand(started(2), 0, hand_id=5), A)
    assert outcome(after_hand(giving_up, {A: 10_000, B: 0})) == [(B, 1, 200), (A, 2, 0)]


def test_a_place_is_not_told_while_a_withdrawal_could_change_it():
    gone = play.follow_through(play.give_up(without_a_click(4, D), A))
    assert places.certain_place(gone, gone.entrant(A)) is None
    played, withdrawn = play.note_click(gone, PEOPLE[3]), after_hand(gone, {}, absent=[D])
    assert [places.certain_place(each, each.entrant(A)) for each in (played, withdrawn)] == [4, 3]


def test_no_place_is_told_for_someone_who_went_out_without_a_turn_and_will_be_withdrawn():
    out = after_hand(without_a_click(3, C), {A: 10_000, C: 0})
    assert places.certain_place(out, out.entrant(C)) is None


# No-shows


def test_a_no_show_is_withdrawn_between_hands_once_the_first_level_has_ended():
    timed_out = after_hand(without_a_click(3, C), {A: 5100, C: 4900}, absent=[C])
    assert play.follow_through(play.pass_time(timed_out, 179)).still_has(C)
    in_hand = play.follow_through(play.pass_time(play.begin_hand(timed_out, 0, hand_id=5), 180))
    assert in_hand.still_has(C)
    withdrawn = after_hand(in_hand, {}, absent=[C])
    assert (withdrawn.no_shows, withdrawn.pool) == ((PEOPLE[2],), 200)
    assert [player.stack for player in withdrawn.remaining] == [5100, 5000]


def test_a_no_show_is_withdrawn_once_someone_is_out_and_the_prizes_are_those_for_the_rest():
    withdrawn = after_hand(without_a_click(5, E), {A: 10_000, D: 0}, absent=[E])
    assert withdrawn.is_no_show(E)
    ended = after_hand(withdrawn, {A: 20_000, B: 0, C: 0})
    assert outcome(ended) == [(A, 1, 400), (B, 2, 0), (C, 2, 0), (D, 4, 0)]


def test_neither_someone_who_has_played_nor_someone_whose_time_has_not_run_out_is_withdrawn():
    late = after_hand(play.pass_time(without_a_click(3, C), 500), {}, absent=[B])
    assert late.still_has(B) and late.still_has(C)


def test_someone_who_never_pressed_a_button_gets_no_place_even_with_all_the_chips():
    uneven = after_hand(without_a_click(3, A), {B: 6000, C: 4000})
    assert outcome(after_hand(uneven, {A: 15_000, B: 0, C: 0})) == [(B, 1, 200), (C, 2, 0)]


@pytest.mark.parametrize("absent", [[], [B]])
def test_giving_up_against_someone_who_never_played_cancels_it(absent):
    ended = play.follow_through(play.give_up(after_hand(without_a_click(2, B), {}, absent), A))
    assert (ended.status, ended.ending) == ("cancelled", "unplayed")


# Pauses


def test_a_pause_starts_when_the_hands_have_ended_and_only_then_stops_the_clock():
    asked = play.pause(play.begin_hand(started(3), 0, hand_id=5))
    assert not play.may_deal(asked, 0)
    paused = play.pass_time(after_hand(play.pass_time(asked, 20), {}), 500)
    assert (paused.seconds_played, paused.seconds_paused) == (20, 500)
    resumed = play.follow_through(play.resume(paused))
    assert play.may_deal(resumed, 0)


def test_pauses_by_command_add_up_to_fifteen_minutes_and_then_play_goes_on():
    again = play.pause(play.resume(play.pass_time(play.pause(started(3)), 600)))
    assert play.is_paused(play.pass_time(again, 299))
    used_up = play.follow_through(play.pass_time(again, 300))
    assert play.may_deal(used_up, 0)
    with refused("tournament-no-pauses-left"):
        play.pause(used_up)


def test_pauses_that_take_no_time_run_out_too():
    tournament = started(2)
    for _ in range(10):
        tournament = play.resume(play.pause(tournament))
    with refused("tournament-no-pauses-left"):
        play.pause(tournament)


@pytest.mark.parametrize("absent", [[], [A, B, C]])
def test_a_pause_by_command_never_ends_it(absent):
    leading = play.pass_time(after_hand(started(3), {A: 5200, B: 4900, C: 4900}, absent), 3599)
    assert play.follow_through(play.pass_time(play.pause(leading), 3600)).status == "playing"


def test_it_pauses_when_everyone_left_is_absent_and_anyones_return_lifts_that():
    paused = after_hand(started(3), {A: 10_000, C: 0}, absent=[A, B])
    assert play.is_paused(paused)
    assert play.is_paused(play.note_click(paused, PEOPLE[2])), "they are out"
    with refused("tournament-all-absent"):
        play.resume(paused)
    assert play.may_deal(play.note_click(paused, PEOPLE[1]), 0)


def test_after_an_hours_absence_it_is_divided_and_places_follow_the_stacks():
    left = after_hand(started(4, fee=5000), {A: 4900, B: 5300, C: 4900, D: 4900}, absent=[A, B, C, D])
    assert not play.follow_through(play.pass_time(left, 3599)).is_over
    ended = play.follow_through(play.pass_time(left, 3600))
    assert (ended.ending, outcome(ended)) == (
        "divided",
        [(B, 1, 5300), (A, 2, 4900), (C, 2, 4900), (D, 2, 4900)],
    )


def test_a_return_starts_the_hour_again():
    left = play.pass_time(after_hand(started(2), {}, absent=[A, B]), 3000)
    left_again = after_hand(play.follow_through(play.note_click(left, PEOPLE[0])), {}, absent=[A, B])
    assert not play.follow_through(play.pass_time(left_again, 3599)).is_over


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


def test_a_table_in_the_channel_sends_even_the_final_table_to_a_thread():
    tournament = sign_up.start(signed_up(2), Random(0), channel_has_table=True)
    assert tournament.channel_of(0) is None and play.use_thread(tournament, 0, 71).channel_of(0) == 71


def test_without_threads_a_timed_start_waits_ten_minutes_for_the_table_to_close():
    timed = signed_up(2, starts_at=7200, thread_obstacle="create")
    with refused("tournament-cannot-start"):
        sign_up.start(timed, Random(0), channel_has_table=True)
    waiting = sign_up.meet_deadline(timed, 7200, Random(0), channel_has_table=True)
    assert sign_up.meet_deadline(waiting, 7800, Random(0), channel_has_table=True).status == "sign-up"
    assert sign_up.meet_deadline(waiting, 7800, Random(0)).status == "playing"
    assert sign_up.meet_deadline(waiting, 7801, Random(0), channel_has_table=True).ending == "table"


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
            tournament = play.end_hand(tournament, stacks, rng)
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
