"""The format that makes an ordinary table one of a tournament's.

The saved tournament alone says who sits where, with what stack, and who is absent. A table's own seats are a
copy of that, which is renewed whenever any of it changes.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Any

from bot.games.hand import Hand
from bot.games.moves import LEAVE, TIME_OUT, Move
from bot.i18n import Refusal
from bot.state.table import NOBODY, TOURNAMENT, Seat, Sitting, TableState, TournamentTable
from bot.state.tournament import Tournament
from bot.store.db.connection import Session
from bot.store.play import tables
from bot.store.tournaments import saved
from bot.table import seating
from bot.table.formats import Deal, TableFormat, record_hand
from bot.table.schedule import COMPUTER_PAUSE, Schedule
from bot.tournament import changes, levels, play


class TableNotNeeded(Exception):
    """Its players were seated elsewhere, or the tournament ended, just before it would have opened."""


class TournamentFormat(TableFormat):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def require_players_in_charge(self) -> None:
        raise Refusal("tournament-runs-this-table")

    def schedule(self, state: TableState, hand: Hand[Any] | None) -> Schedule:
        waiting = {number: state.players[number] for number in hand.pending} if hand else {}
        return Schedule(
            {
                number: COMPUTER_PAUSE if seat.computer else state.setup.turn_seconds
                for number, seat in waiting.items()
            },
            reminds=any(not seat.computer for seat in waiting.values()),
            deals=not waiting and not _link(state).waits_for,
            closes_when_idle=False,
        )

    def forced_move(self, state: TableState, hand: Hand[Any]) -> Move | None:
        """Someone who has given up leaves the hand, and an absent player takes the default at once."""
        for number, seat in enumerate(state.players):
            if number not in hand.leavers and not state.seat_of(seat.person.id):
                return Move(number, LEAVE)
            if seat.away and number in hand.pending:
                return Move(number, TIME_OUT)
        return None

    def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        link = _link(state)
        tournament = changes.read(tx, link.id, now)
        if not (has_place_for(tournament, state) and play.may_deal(tournament, link.number)):
            raise Refusal("tournament-runs-this-table")
        state = _at_present_level(in_step_with(tournament, state), tournament)
        level_rose = _link(state).level > link.level
        state = replace(
            state, tournament=_link(state)._replace(level_rose=level_rose, gave_up=(), no_shows=())
        )
        stacks = [entrant.stack for entrant in tournament.tables[link.number]]
        deal = record_hand(tx, state, state.seats, stacks, now)
        hand_id = deal.state.hand_id
        assert hand_id
        changes.apply(tx, link.id, now, lambda each: play.begin_hand(each, link.number, hand_id))
        # Being dealt in does not make a seat active here, where that means having pressed a button.
        return deal._replace(state=replace(deal.state, seats=state.seats))

    def settle(self, tx: Session, state: TableState, hand: Hand[Any], now: float) -> TableState:
        stacks = {seat.person.id: stack for seat, stack in zip(state.players, hand.stacks, strict=True)}
        moved = {event.seat for event in hand.events if event.is_move and not event.forced}
        movers = [seat.person.id for number, seat in enumerate(state.players) if number in moved]
        tournament = changes.apply(
            tx,
            _link(state).id,
            now,
            lambda each: play.end_hand(play.note_moves(each, movers), stacks, self._rng),
        )
        # The standings take the place of a sitting's totals.
        return in_step_with(tournament, replace(state, sitting=Sitting()))

    def set_presence(
        self, tx: Session, state: TableState, seat: Seat, now: float, in_hand: Sequence[Seat]
    ) -> TableState:
        note = play.note_timeout if seat.away else play.note_click
        tournament = changes.apply(tx, _link(state).id, now, lambda each: note(each, seat.person))
        return in_step_with(tournament, state, in_hand)

    def refresh_seats(
        self, session: Session, state: TableState, now: float, in_hand: Sequence[Seat] = ()
    ) -> TableState:
        return in_step_with(saved.get(session, _link(state).id), state, in_hand)

    def deal_refused(self, tx: Session, state: TableState, now: float) -> TableState:
        return in_step_with(changes.apply(tx, _link(state).id, now), state)


def new_table(tournament_id: int, number: int, tx: Session) -> TableState:
    tournament = saved.get(tx, tournament_id)
    channel_id = tournament.channel_of(number)
    if channel_id is None or number not in tournament.tables:
        raise TableNotNeeded
    table_id = tables.create(tx, tournament.guild_id, channel_id)
    state = TableState(
        *(table_id, tournament.guild_id, channel_id, tournament.language, tournament.setup, NOBODY),
        seats=(),
        format=TOURNAMENT,
        tournament=TournamentTable(tournament.id, number),
    )
    return _at_present_level(in_step_with(tournament, state), tournament)


def has_place_for(tournament: Tournament, state: TableState) -> bool:
    number = _link(state).number
    return number in tournament.tables and tournament.channel_of(number) == state.channel_id


def in_step_with(tournament: Tournament, state: TableState, in_hand: Sequence[Seat] = ()) -> TableState:
    """The table with the seats that the tournament gives it. Between hands, one that has none closes."""
    players = {seat.person.id: number for number, seat in enumerate(state.players)}
    link = _link(state)._replace(
        gave_up=tuple(
            players[each.id] for each in tournament.entrants if each.gave_up and each.id in players
        ),
        no_shows=tuple(players[each.id] for each in tournament.no_shows if each.id in players),
    )
    state = replace(state, tournament=link)
    if not has_place_for(tournament, state):
        return state if in_hand else replace(state, seats=(), closed="tournament")
    seats = tuple(
        Seat(entrant.person, entrant.seat, entrant.computer, away=entrant.absent, active=entrant.has_clicked)
        for entrant in tournament.tables[link.number]
        if not entrant.gave_up
    )
    if in_hand:
        return reduce(seating.reseat, seats, replace(state, seats=seats))
    if play.holds_deals(tournament):
        link = link._replace(waits_for="resume" if tournament.pause_asked else "return")
    else:
        link = link._replace(waits_for="" if play.may_deal(tournament, link.number) else "players")
    return replace(state, seats=seats, tournament=link)


def _at_present_level(state: TableState, tournament: Tournament) -> TableState:
    level = levels.level_of(tournament)
    setup = tournament.setup.for_tournament(levels.stake_at(level))
    return replace(state, setup=setup, tournament=_link(state)._replace(level=level))


def _link(state: TableState) -> TournamentTable:
    assert state.tournament
    return state.tournament
