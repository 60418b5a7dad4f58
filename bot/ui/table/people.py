"""The names that a table's messages use for its people and computers."""

from dataclasses import replace
from functools import lru_cache

from bot.names import distinct_names
from bot.state.table import NOBODY, Person, Seat, TableState
from bot.ui.core.markup import clip
from bot.ui.core.texts import Texts
from bot.ui.table.formats import display_of


def with_distinct_names(state: TableState) -> TableState:
    """A copy to draw from, in which no two names look alike and none shows as nothing."""
    return _renamed(state, _clarified(tuple(state.people), state.language))


def with_short_names(state: TableState, length: int) -> TableState:
    """A copy to draw from, for a message that whole names would make too long."""
    return _renamed(state, {each.id: each._replace(name=clip(each.name, length)) for each in state.people})


def next_computer_name(state: TableState) -> str:
    return computer_name(state.language, sum(bool(seat.computer) for seat in state.seats) + 1)


def in_language(state: TableState, language: str) -> TableState:
    """The table in another language, which its computers' names follow."""
    computers = [seat.person for seat in state.seats if seat.computer]
    renamed = {
        person.id: Person(person.id, name, name, language)
        for number, person in enumerate(computers, 1)
        if (name := computer_name(language, display_of(state).computer_number(person, number)))
    }
    return _renamed(replace(state, language=language), renamed)


def language_of_host(state: TableState) -> str:
    """A table with no host, as in a tournament, keeps the language that it has."""
    host = state.seat_of(state.host_id)
    return host.person.language if host else state.language


def computer_name(language: str, number: int) -> str:
    return str(Texts(language).plain("computer-name", number=number))


@lru_cache(maxsize=2048)
def _clarified(people: tuple[Person, ...], language: str) -> dict[int, Person]:
    former = str(Texts(language).plain("former-player"))
    names = distinct_names(
        (former, "") if each.id == NOBODY else (each.name, each.username) for each in people
    )
    return {
        each.id: each._replace(name=name)
        for each, name in zip(people, names, strict=True)
        if name != each.name
    }


def _renamed(state: TableState, renamed: dict[int, Person]) -> TableState:
    if not renamed:
        return state

    def seats(old: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(seat._replace(person=renamed.get(seat.person.id, seat.person)) for seat in old)

    totals, best = state.sitting.totals, state.sitting.best
    sitting = state.sitting._replace(
        totals=tuple(total._replace(person=renamed.get(total.person.id, total.person)) for total in totals),
        best=best and best._replace(person=renamed.get(best.person.id, best.person)),
    )
    return replace(
        state,
        seats=seats(state.seats),
        players=seats(state.players),
        unseated=seats(state.unseated),
        sitting=sitting,
        removed=tuple(renamed.get(person.id, person) for person in state.removed),
    )
