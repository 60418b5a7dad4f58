"""A tournament before its start. Each function returns the next state, or raises a `Refusal`."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from random import Random

from bot.computer import Level
from bot.i18n import Refusal, phrase
from bot.state.table import Person
from bot.state.tournament import Entrant, Tournament
from bot.tournament import balancing, late_entry
from bot.tournament.levels import STARTING_STACK
from bot.tournament.play import cancel

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 60
OPEN_SECONDS = 3600
"""How long a sign-up with no starting time waits for Start."""
LATEST_START = 600
"""Seconds after the starting time, by when the entrants have probably gone."""
REMINDER_SECONDS = 600
"""How long before a timed start its entrants are mentioned."""


def capacity(tournament: Tournament) -> int:
    return balancing.table_size(tournament) if tournament.thread_obstacle else MOST_ENTRANTS


def deadline(tournament: Tournament) -> float:
    """When the sign-up starts or closes by itself."""
    return tournament.starts_at or tournament.opened_at + OPEN_SECONDS


def reminder_time(tournament: Tournament) -> float | None:
    """None if no reminder is to come. A sign-up that opens this close to its start has none."""
    if tournament.status != "sign-up" or tournament.starts_at is None or tournament.reminded:
        return None
    due = tournament.starts_at - REMINDER_SECONDS
    return due if due > tournament.opened_at else None


def enter(tournament: Tournament, person: Person) -> Tournament:
    if tournament.entrant(person.id) and not tournament.is_over:
        raise Refusal("tournament-already-entered")
    is_late = tournament.status == "playing"
    if not is_late:
        _require_sign_up(tournament)
    elif not late_entry.is_open(tournament):
        raise Refusal("tournament-too-late")
    if len(tournament.entrants) >= capacity(tournament):
        raise Refusal("tournament-full", most=capacity(tournament))
    if is_late:
        return late_entry.seat(tournament, person)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(person)))


def withdraw(tournament: Tournament, user_id: int) -> Tournament:
    _require_sign_up(tournament)
    if not tournament.entrant(user_id):
        raise Refusal("tournament-not-entered")
    return replace(tournament, entrants=tuple(each for each in tournament.entrants if each.id != user_id))


def fill_with_computers(tournament: Tournament, name_of: Callable[[int], str]) -> Tournament:
    """A computer takes each empty seat of the tables that the entrants need. The levels take turns."""
    _require_sign_up(tournament)
    if tournament.fee:
        raise Refusal("tournament-computers-need-no-fee")
    if not tournament.entrants:
        raise Refusal("tournament-enter-first")
    empty_seats = -len(tournament.entrants) % balancing.table_size(tournament)
    computers = [
        Entrant(computer(number, name_of, tournament.language), level)
        for number, level in zip(range(1, empty_seats + 1), cycle(Level))
    ]
    return replace(tournament, entrants=(*tournament.entrants, *computers))


def computer(number: int, name_of: Callable[[int], str], language: str) -> Person:
    return Person(-number, name_of(number), name_of(number), language)


def start(tournament: Tournament, rng: Random, channel_has_table: bool = False) -> Tournament:
    _require_sign_up(tournament)
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise Refusal("tournament-too-few", computers="no" if tournament.fee else "yes")
    if channel_has_table and tournament.thread_obstacle:
        raise Refusal("tournament-cannot-start", why=phrase("no-threads", why=tournament.thread_obstacle))
    entrants = tuple(entrant._replace(stack=STARTING_STACK) for entrant in tournament.entrants)
    started = replace(
        tournament,
        status="playing",
        entrants=entrants,
        in_threads=channel_has_table,
        waits_for_channel=False,
        last_champion=None,
    )
    return balancing.draw_seats(started, rng)


def meet_deadline(
    tournament: Tournament, now: float, rng: Random, channel_has_table: bool = False
) -> Tournament:
    if tournament.status != "sign-up" or now < deadline(tournament):
        return tournament
    if tournament.starts_at is None:
        return cancel(tournament, "expired")
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        return cancel(tournament, "too-few")
    if now > tournament.starts_at + LATEST_START:
        return cancel(tournament, "table" if tournament.waits_for_channel else "missed")
    if channel_has_table and tournament.thread_obstacle:
        return replace(tournament, waits_for_channel=True)
    return start(tournament, rng, channel_has_table)


def after_restore(tournament: Tournament, now: float) -> Tournament:
    """What fell due after a backup was made may have been done already, and is not done again."""
    if tournament.status != "sign-up":
        return tournament
    if tournament.is_weekly and now >= deadline(tournament):
        return cancel(tournament, "missed")
    due = reminder_time(tournament)
    return replace(tournament, reminded=True) if due and now >= due else tournament


def _require_sign_up(tournament: Tournament) -> None:
    if tournament.status != "sign-up":
        raise Refusal("tournament-over" if tournament.is_over else "tournament-has-started")
