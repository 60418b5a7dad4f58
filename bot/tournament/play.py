"""A tournament from its start to its end. Each function returns the next state, or raises a `Refusal`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.i18n import Refusal
from bot.state.table import Person
from bot.state.tournament import MAIN_TABLE, Cancellation, Entrant, Finish, Tournament
from bot.tournament import balancing, levels, places

LONGEST_ABSENCE = 3600
"""Seconds for which everyone left may be absent, before the prizes are divided."""
PAUSE_ALLOWANCE = 900
"""Seconds of pauses by command, in a whole tournament."""
MOST_PAUSES = 10
"""Each starts the countdown to a deal again, so short ones could otherwise hold up play for ever."""

# Hands


def may_deal(tournament: Tournament, table: int) -> bool:
    tables = tournament.tables
    awaits_finalists = table == MAIN_TABLE and len(tables) > 1 and balancing.tables_needed(tournament) == 1
    return len(tables.get(table, ())) >= 2 and not awaits_finalists and not holds_deals(tournament)


def begin_hand(tournament: Tournament, table: int, hand_id: int) -> Tournament:
    return tournament.with_entrants(
        entrant._replace(hand_id=hand_id, is_newcomer=False) for entrant in tournament.tables[table]
    )


def end_hand(tournament: Tournament, stacks: Mapping[int, int], rng: Random) -> Tournament:
    """`stacks` has what each of the hand's players ended it with, by user id."""
    if tournament.is_over:
        return tournament
    players = [entrant for entrant in tournament.entrants if entrant.id in stacks]
    if sum(stacks.values()) != sum(player.stack for player in players):
        raise ValueError(
            f"a hand of tournament {tournament.id} did not end with the chips that it began with"
        )
    losers = [player for player in players if player.gave_up or not stacks[player.id]]
    tournament = replace(
        tournament,
        chips_removed=tournament.chips_removed + sum(stacks[loser.id] for loser in losers),
        threads_lost=0,
    ).with_entrants(player._replace(stack=stacks[player.id], hand_id=None) for player in players)
    tournament = _end_if_decided(_withdraw_no_shows(places.knock_out(tournament, losers)))
    if tournament.is_over:
        return tournament
    table = players[0].table
    tournament = balancing.after_hand(tournament, table, rng)
    stayed = [entrant for entrant in tournament.tables.get(table, ()) if entrant.id in stacks]
    return tournament.with_entrants(entrant._replace(just_moved=False) for entrant in stayed)


def hands_in_play(tournament: Tournament) -> set[int]:
    return {entrant.hand_id for entrant in tournament.entrants if entrant.hand_id is not None}


def void_hands(tournament: Tournament, hand_ids: Collection[int]) -> Tournament:
    """Their players keep the stacks that they began with."""
    released = [
        entrant._replace(hand_id=None) for entrant in tournament.entrants if entrant.hand_id in hand_ids
    ]
    return tournament.with_entrants(released) if released else tournament


# What players do


def note_click(tournament: Tournament, person: Person) -> Tournament:
    """Any click brings a player back, and brings their name and language up to date."""
    entrant = tournament.entrant(person.id)
    if tournament.status != "playing" or entrant is None or entrant.out:
        return tournament
    return tournament.with_entrants([entrant._replace(person=person, absent=False, has_clicked=True)])


def note_moves(tournament: Tournament, user_ids: Collection[int]) -> Tournament:
    movers = [entrant for entrant in tournament.entrants if entrant.id in user_ids]
    return tournament.with_entrants(entrant._replace(has_acted=True) for entrant in movers)


def note_timeout(tournament: Tournament, person: Person) -> Tournament:
    entrant = tournament.entrant(person.id)
    if tournament.status != "playing" or entrant is None or entrant.gave_up:
        return tournament
    return tournament.with_entrants([entrant._replace(absent=True)])


def require_player(tournament: Tournament, user_id: int) -> Entrant:
    _require_play(tournament)
    entrant = tournament.entrant(user_id)
    if entrant is None:
        raise Refusal(
            "tournament-you-never-played" if tournament.is_no_show(user_id) else "tournament-not-entered"
        )
    if entrant.out or entrant.gave_up:
        raise Refusal("tournament-you-are-out")
    return entrant


def give_up(tournament: Tournament, user_id: int) -> Tournament:
    """They go out when their hand ends, or by `follow_through` if they are in none."""
    entrant = require_player(tournament, user_id)._replace(absent=False, has_clicked=True)
    return tournament.with_entrants([entrant._replace(gave_up=True, gave_up_at=places.next_out(tournament))])


# No-shows


def withdraw(tournament: Tournament, gone: Sequence[Entrant]) -> Tournament:
    """As if they had never entered, but for the chips that they have lost to others. They are in no hand."""
    if not gone:
        return tournament
    return replace(
        tournament,
        entrants=tuple(entrant for entrant in tournament.entrants if entrant not in gone),
        no_shows=(*tournament.no_shows, *(entrant.person for entrant in gone)),
        chips_removed=tournament.chips_removed + sum(each.stack - levels.STARTING_STACK for each in gone),
    )


def _withdraw_no_shows(tournament: Tournament) -> Tournament:
    nobody_has_gone = len(tournament.remaining) == len(tournament.entrants) and not tournament.no_shows
    if levels.level_of(tournament) == 1 and nobody_has_gone:
        return tournament
    absent = [each for each in tournament.entrants if each.absent and each.hand_id is None]
    return withdraw(tournament, list(filter(places.has_not_played, absent)))


# Pauses and time


def everyone_is_absent(tournament: Tournament) -> bool:
    return all(entrant.absent for entrant in tournament.entrants if not (entrant.out or entrant.computer))


def holds_deals(tournament: Tournament) -> bool:
    """Whether it is paused, or will be once the hands in play have ended."""
    return tournament.status == "playing" and (tournament.pause_asked or everyone_is_absent(tournament))


def is_paused(tournament: Tournament) -> bool:
    return holds_deals(tournament) and not hands_in_play(tournament)


def pause(tournament: Tournament) -> Tournament:
    _require_play(tournament)
    if tournament.pause_asked:
        raise Refusal("tournament-already-paused")
    if tournament.seconds_paused >= PAUSE_ALLOWANCE or tournament.pauses >= MOST_PAUSES:
        raise Refusal("tournament-no-pauses-left", minutes=PAUSE_ALLOWANCE // 60, most=MOST_PAUSES)
    return replace(tournament, pause_asked=True, pauses=tournament.pauses + 1)


def resume(tournament: Tournament) -> Tournament:
    _require_play(tournament)
    if not tournament.pause_asked:
        raise Refusal("tournament-all-absent" if everyone_is_absent(tournament) else "tournament-not-paused")
    return replace(tournament, pause_asked=False)


def pass_time(tournament: Tournament, seconds: float) -> Tournament:
    if is_paused(tournament) and tournament.pause_asked:
        paused = tournament.seconds_paused + seconds
        return replace(tournament, seconds_paused=paused, pause_asked=paused < PAUSE_ALLOWANCE)
    if is_paused(tournament):
        return replace(tournament, seconds_absent=tournament.seconds_absent + seconds)
    if tournament.status == "playing":
        return replace(tournament, seconds_played=tournament.seconds_played + seconds)
    return tournament


# Threads


def use_thread(tournament: Tournament, table: int, thread_id: int) -> Tournament:
    return replace(tournament, threads={**tournament.threads, table: thread_id})


def give_way(tournament: Tournament, channel_id: int) -> Tournament:
    """An ordinary table is where one of the tournament's should be, and is never closed for it."""
    if channel_id == tournament.channel_id:
        return replace(tournament, in_threads=True)
    return lose_channel(tournament, channel_id)


def lose_channel(tournament: Tournament, channel_id: int) -> Tournament:
    """A table that loses its thread will get another, unless the new ones keep being lost too."""
    if tournament.is_over:
        return tournament
    if channel_id == tournament.channel_id:
        return cancel(tournament, "unreachable")
    if channel_id not in map(tournament.channel_of, tournament.tables):
        return tournament
    threads = {table: thread for table, thread in tournament.threads.items() if thread != channel_id}
    if tournament.threads_lost >= 2 * len(tournament.tables):
        return cancel(tournament, "unreachable")
    return replace(tournament, threads=threads, threads_lost=tournament.threads_lost + 1)


# The end


def cancel(tournament: Tournament, why: Cancellation) -> Tournament:
    if tournament.is_over:
        raise Refusal("tournament-over")
    return replace(tournament, status="cancelled", ending=why)


def follow_through(tournament: Tournament) -> Tournament:
    """Apply all that follows from a change: leavers and no-shows go, tables merge, and play may end."""
    if tournament.status != "playing":
        return tournament
    if leavers := [each for each in tournament.remaining if each.gave_up and each.hand_id is None]:
        removed = tournament.chips_removed + sum(leaver.stack for leaver in leavers)
        tournament = places.knock_out(replace(tournament, chips_removed=removed), leavers)
    if tournament.seconds_absent and not everyone_is_absent(tournament):
        tournament = replace(tournament, seconds_absent=0)
    tournament = _end_if_decided(_withdraw_no_shows(tournament))
    return tournament if tournament.is_over else balancing.between_hands(tournament)


def _end_if_decided(tournament: Tournament) -> Tournament:
    remaining = tournament.remaining
    if len(remaining) <= 1:
        return _finish(tournament, "won")
    if all(entrant.computer for entrant in remaining):
        return _finish(tournament, "computers")
    return _finish(tournament, "divided") if tournament.seconds_absent >= LONGEST_ABSENCE else tournament


def _finish(tournament: Tournament, why: Finish) -> Tournament:
    tournament = withdraw(tournament, list(filter(places.has_not_played, tournament.entrants)))
    if len(tournament.entrants) < 2 or all(entrant.computer for entrant in tournament.entrants):
        return cancel(tournament, "unplayed")
    return replace(tournament, status="finished", ending=why if len(tournament.remaining) > 1 else "won")


def _require_play(tournament: Tournament) -> None:
    if tournament.status != "playing":
        raise Refusal("tournament-over" if tournament.is_over else "tournament-not-started")
