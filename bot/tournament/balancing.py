"""Who sits at which table: the draw, and the moves that keep the tables even."""

from dataclasses import replace
from math import ceil
from random import Random

from bot.state.tournament import MAIN_TABLE, Entrant, Tournament

LARGEST_TABLE = 6


def table_size(tournament: Tournament) -> int:
    return min(LARGEST_TABLE, tournament.setup.rules.max_seats)


def tables_needed(tournament: Tournament) -> int:
    return ceil(len(tournament.remaining) / table_size(tournament))


def draw_seats(tournament: Tournament, rng: Random) -> Tournament:
    count = tables_needed(tournament)
    drawn = rng.sample(tournament.entrants, len(tournament.entrants))
    return replace(tournament, next_seat=len(drawn)).with_entrants(
        entrant._replace(table=MAIN_TABLE if count == 1 else seat % count + 1, seat=seat)
        for seat, entrant in enumerate(drawn)
    )


def table_for_newcomer(tournament: Tournament) -> int:
    """The smallest or, if all are full, a new one, to which the others send players as their hands end."""
    tables = tournament.tables
    smallest = min(tables, key=lambda table: len(tables[table]))
    return smallest if len(tables[smallest]) < table_size(tournament) else max(1, *tables) + 1


def awaits_first_thread(tournament: Tournament, table: int) -> bool:
    """Whether it is a table for late entrants that has nowhere to play yet."""
    players = tournament.tables.get(table)
    return bool(players and not tournament.channel_of(table) and all(each.is_newcomer for each in players))


def after_hand(tournament: Tournament, table: int, rng: Random) -> Tournament:
    """Break the table up if the others have room, and otherwise move players until it is even with them."""
    if tables_needed(tournament) == 1:
        return _gather_at_the_final_table(tournament)
    if table not in tournament.tables:
        return tournament
    if tables_needed(tournament) < len(tournament.tables):
        return _break_up(tournament, table)
    while True:
        tables = tournament.tables
        smallest = _smallest_other(tables, table)
        if len(tables[table]) - len(tables[smallest]) < 2 or awaits_first_thread(tournament, smallest):
            return tournament
        settled = [entrant for entrant in tables[table] if not entrant.just_moved]
        tournament = _move(tournament, rng.choice(settled or tables[table]), smallest)


def between_hands(tournament: Tournament) -> Tournament:
    """The moves that wait for no hand to end: to the final table, and of a player who has been left alone."""
    if tables_needed(tournament) == 1:
        return _gather_at_the_final_table(tournament)
    for table in tournament.tables:
        tables = tournament.tables
        if len(tables[table]) == 1 and tables_needed(tournament) < len(tables):
            tournament = _break_up(tournament, table)
    return tournament


def _gather_at_the_final_table(tournament: Tournament) -> Tournament:
    """Those who are in a hand follow when it ends."""
    for entrant in tournament.remaining:
        if entrant.table != MAIN_TABLE and entrant.hand_id is None:
            tournament = _move(tournament, entrant, MAIN_TABLE)
    return tournament


def _break_up(tournament: Tournament, table: int) -> Tournament:
    for entrant in tournament.tables[table]:
        tournament = _move(tournament, entrant, _smallest_other(tournament.tables, table))
    return tournament


def _smallest_other(tables: dict[int, list[Entrant]], table: int) -> int:
    return min((other for other in tables if other != table), key=lambda other: len(tables[other]))


def _move(tournament: Tournament, entrant: Entrant, table: int) -> Tournament:
    moved = entrant._replace(table=table, seat=tournament.next_seat, just_moved=True)
    return replace(tournament, next_seat=tournament.next_seat + 1).with_entrants([moved])
