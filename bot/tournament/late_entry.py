"""Entering a tournament that has started."""

from dataclasses import replace

from bot.state.table import Person
from bot.state.tournament import Entrant, Tournament
from bot.tournament import balancing, levels, play


def is_open(tournament: Tournament) -> bool:
    """Until anyone goes, so that nobody buys a place above them or comes back with a new stack."""
    has_lost_anyone = tournament.no_shows or any(each.out or each.gave_up for each in tournament.entrants)
    return tournament.status == "playing" and levels.level_of(tournament) == 1 and not has_lost_anyone


def seat(tournament: Tournament, person: Person) -> Tournament:
    """Entering counts as a button, so they cannot look at a hand and then leave as a no-show with the fee."""
    table, seat = balancing.table_for_newcomer(tournament), tournament.next_seat
    entrant = Entrant(person, "", levels.STARTING_STACK, table, seat, has_clicked=True, is_newcomer=True)
    return replace(tournament, entrants=(*tournament.entrants, entrant), next_seat=seat + 1)


def without_a_thread(tournament: Tournament, table: int) -> Tournament:
    """No thread can be opened for that table. If only late entrants need it, they go and the rest play on.

    Otherwise anyone who was losing could have the tournament cancelled by asking a friend to enter.
    """
    if balancing.awaits_first_thread(tournament, table):
        return play.withdraw(tournament, tournament.tables[table])
    return play.lose_channel(tournament, tournament.channel_id)
