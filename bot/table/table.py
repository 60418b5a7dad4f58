"""One channel's table: what people, admins and its own timer may do at it.

Every change is made under the table's lock, committed, and only then adopted and announced to the listeners.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot import computer
from bot.games.hand import Hand
from bot.games.moves import LEAVE, SHOW_CARDS, TIME_OUT, Move, Option
from bot.games.setup import Setup
from bot.games.view import View, view_of
from bot.i18n import Refusal
from bot.state.table import AdvanceMove, Cause, Person, Seat, TableState
from bot.store import bans, calls, first_times
from bot.store.db.connection import NotSaved, Session
from bot.store.economy import tombstones
from bot.store.play import setups
from bot.table import advance_moves, finding_players, host_controls, pauses, seating
from bot.table.clock import LONGEST_PAUSE, OPEN_AFTER_A_CALL, Clock
from bot.table.computer_moves import think
from bot.table.events import ChoseInAdvance, Dealt, Event, JoinedWaitingHost, Moved
from bot.table.formats import TableFormat
from bot.table.roles import Role
from bot.table.schedule import Schedule
from bot.table.services import Services
from bot.table.transaction import Transaction

log = logging.getLogger(__name__)

_MOST_DECISIONS_IN_A_HAND = 1_000_000


class Stale(Refusal):
    """The button belongs to a decision that is no longer pending."""

    def __init__(self) -> None:
        super().__init__("table-stale")


class Listener:
    """Follows tables. Its methods may run under a table's lock, so they start a task for anything slow."""

    def changed(self, table: "Table", events: Sequence[Event]) -> None:
        """The table has adopted a change. One that is only to its seats or settings has no events."""

    def reminder_due(self, table: "Table") -> None:
        """Someone is slow to move."""

    def check_prompt(self, table: "Table") -> bool:
        """The table is about to move for someone, or deal. True holds it until `Table.prompt_checked`."""
        return False

    def lost(self, guild_id: int, channel_id: int) -> None:
        """A saved table could not be read, and has been refunded and deleted."""


class Table:
    def __init__(
        self,
        services: Services,
        listeners: Sequence[Listener],
        state: TableState,
        hand: Hand[Any] | None = None,
        steps: int = 0,
    ) -> None:
        self._services, self._listeners = services, listeners
        self._lock = asyncio.Lock()
        self._hand, self._steps = hand, steps
        self._shown: int | None = None
        self._reading: set[int] = set()
        """The seats that have been given time to read in this decision."""
        self.state = state
        self.clock = Clock(services, self._on_timer)

    # Reading

    @property
    def decision(self) -> int:
        """Numbers what the table is waiting for. Buttons carry it, so that a late click can be refused."""
        return self.state.fresh_starts * _MOST_DECISIONS_IN_A_HAND + (
            self._hand.decision if self._hand else 0
        )

    @property
    def playing(self) -> bool:
        return bool(self._hand and not self._hand.result)

    @property
    def cards_id(self) -> str:
        """Changes each time that cards are handed out."""
        return f"{self.state.hand_id}.{self._hand.dealings}" if self._hand else ""

    @property
    def phase(self) -> str:
        return self._hand.phase if self._hand else ""

    @property
    def standing(self) -> int:
        return self._hand.standing if self._hand else 0

    def view(self, seat: int | None = None) -> View | None:
        return view_of(self._hand, seat) if self._hand else None

    def still_in(self, user_id: int) -> bool:
        """Whether they are in the hand in play, and have not folded."""
        return bool(self._hand and self.playing and self.state.seat_number(user_id) in self._hand.live)

    def dealt_in(self, user_id: int) -> bool:
        """Whether they have chips in the hand in play, even if they have folded or left."""
        return self.playing and self.state.seat_number(user_id) is not None

    def offered(self, user_id: int, decision: int, action: str) -> Option:
        """The move that a button stands for, if that player may make it now."""
        if decision != self.decision:
            raise Stale
        seat = self._seat_in_hand(user_id)
        if not self._hand or seat not in self._hand.pending:
            raise Refusal("move-not-your-turn")
        for option in self._hand.pending[seat]:
            if option.action == action:
                return option
        raise Refusal("move-not-offered")

    def may_bet(self, seat: int) -> bool:
        return bool(self._hand and self._hand.may_bet(seat))

    def way_to_stay(self, seat: int) -> Option | None:
        return self._hand.way_to_stay(seat) if self._hand else None

    def chosen_in_advance(self, user_id: int) -> AdvanceMove | None:
        """Only that user may be told."""
        moves, players = self.state.advance_moves, self.state.players
        return next((move for move in moves if players[move.seat].person.id == user_id), None)

    def waiting(self) -> list[Seat]:
        return [self.state.players[seat] for seat in self._hand.pending] if self._hand else []

    # What players do

    async def refresh_player(self, person: Person) -> None:
        """Any click brings a player back, and brings their name and language up to date."""
        seat = self.state.seat_of(person.id)
        if seat:
            self.clock.note_click()
        if seat and (seat.away or not seat.active or seat.person != person):
            async with self._lock:
                if (seat := self.state.seat_of(person.id)) and not self.state.closed:
                    back = seat._replace(person=person, away=False, active=True)
                    await self._commit(self.state, lambda tx: tx.set_presence(back))
        if seat and seat.broke:
            await self.refresh_seats()

    async def join(self, person: Person, terms_version: int | None = None) -> None:
        """Someone who pressed Join under older terms is seated, but has yet to accept the new ones."""

        def admit(tx: Transaction) -> None:
            _require_not_barred(tx.session, tx.state, person.id)
            tx.format.admit(tx.session, tx.state, person, tx.now)
            if finding_players.host_has_waited(before, bool(tx.in_hand), tx.now):
                tx.state = replace(tx.state, host_waits_since=None)
                tx.events.append(JoinedWaitingHost(person))

        async with self._locked_for_players():
            before = self.state
            state = seating.join(
                self.state, person, accepted=terms_version in (None, self.state.terms_version)
            )
            # Someone who was only sitting out may have all their chips in the hand in play.
            await self._commit(state, None if self.state.seat_of(person.id) else admit)

    async def call_players(self, user_id: int, busy: Collection[int] = ()) -> list[int]:
        """Returns whom to mention. The `busy` are left out, as is anyone seated here or removed."""
        called: list[int] = []

        def call(tx: Transaction) -> None:
            state = tx.state
            left_out = {
                *busy,
                *(seat.person.id for seat in state.seats),
                *(each.id for each in state.removed),
            }
            called[:] = calls.make(tx.session, state.guild_id, user_id, tx.now, left_out, state.removed_marks)
            tx.state = replace(state, open_until=tx.now + OPEN_AFTER_A_CALL)

        async with self._locked_for_players():
            if not self.state.seat_of(user_id):
                raise Refusal("call-join-first")
            if obstacle := finding_players.obstacle_to_calling(self.state):
                raise obstacle
            await self._commit(self.state, call)
        return called

    async def sit_out(self, user_id: int) -> None:
        async with self._locked_for_players():
            await self._commit(seating.sit_out(self.state, user_id))

    async def leave(self, user_id: int) -> None:
        async with self._locked_for_players():
            seating.require_seat(self.state, user_id)
            await self._unseat(self.state, user_id)

    async def accept(self, user_id: int, terms_version: int) -> None:
        async with self._locked():
            seat = seating.require_seat(self.state, user_id)
            if seat.accepted:
                raise Refusal("table-already-accepted")
            if terms_version != self.state.terms_version:
                raise Stale
            await self._commit(seating.reseat(self.state, seat._replace(accepted=True)))

    async def deal(self, user_id: int, decision: int) -> None:
        await self._services.db.wait_to_deal(self._may_still_deal)
        async with self._locked(decision, between_hands=True):
            self._format.require_players_in_charge()
            seat = seating.require_seat(self.state, user_id)
            if not seat.accepted:
                raise Refusal("deal-accept-first")
            if self.clock.seconds_paused and user_id != self.state.host_id:
                raise Refusal("deal-paused")
            state = finding_players.note_play_by(self.state, user_id, self._services.now())
            await self._commit(pauses.cut_short_to_deal(state), lambda tx: tx.deal(user_id))

    async def move(self, user_id: int, decision: int, action: str, amount: int = 0) -> None:
        async with self._locked(decision):
            seat = self._seat_in_hand(user_id)
            if action in (LEAVE, TIME_OUT):  # The engine takes these, but only the table may make them.
                raise Refusal("move-not-offered")
            state = finding_players.note_play_by(self.state, user_id, self._services.now())
            try:
                await self._play([Move(seat, action, amount)], state)
            except NotSaved:
                self.clock.restart_turn_when_due()
                raise

    async def move_in_advance(self, user_id: int, cards_id: str, call_price: int | None) -> bool:
        """Auto-call at that price, or with no price Auto-fold. True if it is their turn, and so played."""
        async with self._locked():
            if cards_id != self.cards_id or not self._hand:
                raise Stale
            move = AdvanceMove(self._seat_in_hand(user_id), call_price)
            state = advance_moves.choose(self.state, self._hand, move)
            is_their_turn = move.seat in self._hand.pending
            await self._commit(state, Transaction.play, ChoseInAdvance(move.seat))
            return is_their_turn

    async def withdraw_advance_move(self, user_id: int) -> None:
        async with self._locked():
            state = advance_moves.withdraw(self.state, seat := self._seat_in_hand(user_id))
            if state is self.state:
                raise Refusal("advance-gone")
            await self._commit(state, None, ChoseInAdvance(seat))

    async def give_time_to_read(self, user_id: int) -> bool:
        """Another turn's time, if theirs is running. It is given once for each game, and in no tournament."""
        async with self._locked():
            state, seat = self.state, self.state.seat_number(user_id)
            if state.tournament or seat is None or self.clock.seconds_left(seat) is None:
                return False
            take, game = first_times.take_time_to_read, state.setup.game.name
            if not await self._services.db.write_move(lambda tx: take(tx, state.guild_id, user_id, game)):
                return False
            self._reading.add(seat)
            self.announce([], new_decision=False)
            return True

    async def show_cards(self, user_id: int, decision: int) -> None:
        async with self._locked(decision):
            seat = self.state.seat_number(user_id)
            if not self._hand or seat is None or seat != self._hand.may_show:
                raise Refusal("show-winner-only")
            await self._commit(self.state, lambda tx: tx.play(Move(seat, SHOW_CARDS)))
            self.clock.reset()  # So that the others have time to look before the next deal.

    async def close(self, user_id: int, role: Role = Role.MEMBER, void: bool = False) -> None:
        """Close now or, during a hand, once it is over. A moderator may void the hand instead."""
        async with self._locked_for_players():
            if role is Role.MEMBER and user_id != self.state.host_id:
                raise Refusal("table-close-not-allowed")
            if void and self.playing:
                if role is Role.MEMBER:
                    raise Refusal("table-void-not-allowed")
                if role is not Role.ADMIN and self.dealt_in(user_id) and not self.state.practice:
                    raise Refusal("table-void-own-hand")
                await self._void(replace(self.state, closing=True), "admin")
            else:
                await self._commit(replace(self.state, closing=True, closed="" if self.playing else "asked"))

    # What only the host does

    async def change_setup(self, user_id: int, change: Callable[[Setup], Setup]) -> None:
        async with self._locked_for_host(user_id, between_hands=True):
            state = host_controls.change_setup(self.state, change(self.state.setup))
            await self._commit(
                state, lambda tx: setups.choose(tx.session, state.guild_id, state.channel_id, state.setup)
            )

    async def add_computer(self, user_id: int, level: computer.Level, name: str) -> None:
        async with self._locked_for_host(user_id, between_hands=True):
            await self._commit(host_controls.add_computer(self.state, level, name))

    async def remove_computer(self, user_id: int) -> None:
        async with self._locked_for_host(user_id, between_hands=True):
            await self._commit(host_controls.remove_computer(self.state))

    async def remove_player(self, user_id: int, player_id: int) -> None:
        async with self._locked_for_host(user_id):
            await self._commit(host_controls.remove(self.state, player_id, self.dealt_in(player_id)))

    async def let_back(self, user_id: int, who: str) -> None:
        async with self._locked_for_host(user_id):
            await self._commit(host_controls.let_back(self.state, who))

    async def set_locked(self, user_id: int, locked: bool) -> None:
        async with self._locked_for_host(user_id):
            await self._commit(replace(self.state, locked=locked))

    async def set_auto_deal(self, user_id: int, auto_deal: bool) -> None:
        async with self._locked_for_host(user_id):
            await self._commit(replace(self.state, auto_deal=auto_deal))

    async def pause(self, user_id: int, seconds: int) -> None:
        """Hold the next deal. A hand in play goes on, and a pause of no time ends the one in force."""
        async with self._locked_for_host(user_id):
            until = self._services.now() + min(seconds, LONGEST_PAUSE)
            state = (
                pauses.begin(self.state, until, self.playing)
                if seconds > 0
                else pauses.end(self.state, self.playing)
            )
            await self._commit(state)

    # What moderators do

    async def remove_as_moderator(self, user_id: int, role: Role, player_id: int) -> None:
        async with self._locked_for_players():
            host_controls.require_may_moderate(self.state, user_id, role, player_id)
            state = host_controls.remove(self.state, player_id, self.dealt_in(player_id), by_moderator=True)
            await self._commit_as_moderator(state, user_id, role)

    async def let_back_as_moderator(self, user_id: int, role: Role, who: str) -> None:
        async with self._locked_for_players():
            host_controls.require_may_moderate(self.state, user_id, role, None)
            await self._commit_as_moderator(host_controls.let_back(self.state, who, True), user_id, role)

    async def _commit_as_moderator(self, state: TableState, user_id: int, role: Role) -> None:
        """One who has been removed here may neither hit back nor undo it, unless they are an admin."""
        if role is not Role.ADMIN:
            await self._services.db.read(_require_not_barred, self.state, user_id)
        await self._commit(state)

    # What admins and the rest of the bot do

    async def unseat_banned(self) -> None:
        async with self._lock:
            if not self.state.closed:
                await self._commit(self.state, Transaction.unseat_banned)

    async def void(self, why: Cause) -> None:
        async with self._locked():
            if not self.playing:
                raise Refusal("table-no-hand")
            await self._void(self.state, why)

    async def abandon(self, why: Cause) -> None:
        """Close at once, refunding any hand in play."""
        async with self._lock:
            await self._abandon(why)

    async def update(self, change: Callable[[TableState], TableState]) -> None:
        """Change something that does not affect the hand, such as the language."""
        async with self._lock:
            await self._commit(change(self.state))

    async def refresh_seats(self) -> None:
        """Ask the format again who is seated, and who can afford the next hand."""
        async with self._lock:
            state, now, ask = self.state, self._services.now(), self._format.refresh_seats
            in_hand = state.players if self.playing else ()
            if not state.closed and await self._services.db.read(ask, state, now, in_hand) != state:
                await self._commit(state, Transaction.refresh_seats)

    # What the front end reports

    def prompt_appeared(self, decision: int) -> None:
        """Nobody's time runs until they can see what they are asked."""
        self._shown = decision
        if decision == self.decision:
            self.clock.start()

    def prompt_unreachable(self) -> bool:
        """The turn begins again when a prompt next appears. Returns whether it had begun."""
        return self.clock.reset()

    def prompt_checked(self) -> None:
        self.clock.release()

    def player_is_busy(self) -> None:
        """A reminder would delete the message that their form belongs to, or scroll away what they read."""
        self.clock.skip_reminder()

    def asked_to_confirm(self) -> None:
        self.clock.postpone_reminder()

    # Committing

    @asynccontextmanager
    async def _locked(self, decision: int | None = None, between_hands: bool = False) -> AsyncIterator[None]:
        async with self._lock:
            if self.state.closed:
                raise Refusal("table-gone")
            if decision is not None and decision != self.decision:
                raise Stale
            if between_hands and self.playing:
                raise Refusal("table-between-hands-only")
            yield

    @asynccontextmanager
    async def _locked_for_players(self) -> AsyncIterator[None]:
        async with self._locked():
            self._format.require_players_in_charge()
            yield

    @asynccontextmanager
    async def _locked_for_host(self, user_id: int, between_hands: bool = False) -> AsyncIterator[None]:
        async with self._locked_for_players():
            host_controls.require_host(self.state, user_id)
            # New terms replace the reveal with a lobby, which must not happen before anyone has seen it.
            if between_hands and (self.playing or (self._hand and self._shown != self.decision)):
                raise Refusal("table-between-hands-only")
            yield

    async def _commit(
        self, state: TableState, change: Callable[[Transaction], None] | None = None, *events: Event
    ) -> None:
        """The only way in which a table changes. `change` may do more to `state` before it is saved."""
        services, before, hand, decision = self._services, self.state, self._hand, self.decision
        now, steps = services.now(), self._steps

        def run(session: Session) -> Transaction:
            tx = Transaction(services, session, now, state, hand, steps, [*events])
            if change:
                change(tx)
            tx.save(before)
            return tx

        tx = await (services.db.write_move(run) if self.playing else services.db.write(run))
        self.state, self._hand, self._steps = tx.state, tx.hand if tx.state.hand_id else None, tx.steps
        self.announce(tx.events, decision != self.decision)

    def announce(self, events: Sequence[Event], new_decision: bool = True) -> None:
        if self.state.closed:
            self.clock.stop()
        else:
            played = any(isinstance(event, Dealt | Moved) for event in events)
            if new_decision:
                self._reading.clear()
            self.clock.follow(self._schedule(), new_decision, played)
        for listener in self._listeners:
            try:
                listener.changed(self, events)
            except Exception:  # The change is committed, and must not look as if it had failed.
                log.exception("A listener of table %d failed", self.state.id)

    def _may_still_deal(self) -> bool:
        return not (self.state.closed or self.playing)

    @property
    def _format(self) -> TableFormat:
        return self._services.formats[self.state.format]

    def _schedule(self) -> Schedule:
        schedule = self._format.schedule(self.state, self._hand)
        if not self._reading:
            return schedule
        more, turns = self.state.setup.turn_seconds, schedule.turns.items()
        return schedule._replace(turns={seat: time + more * (seat in self._reading) for seat, time in turns})

    def _seat_in_hand(self, user_id: int) -> int:
        seat = self.state.seat_number(user_id)
        if seat is None or not self.playing:
            raise Refusal("table-not-in-hand")
        return seat

    async def _unseat(self, state: TableState, user_id: int) -> None:
        state, seat = seating.unseat(state, [user_id]), state.seat_number(user_id)
        if self.playing and state.closed and state.practice:
            await self._void(state, "")
        elif self.playing and seat is not None:
            await self._play([Move(seat, LEAVE)], state)
        else:
            await self._commit(state)

    async def _play(self, moves: Sequence[Move], state: TableState) -> None:
        try:
            await self._commit(state, lambda tx: tx.play(*moves))
        except Refusal:
            raise  # An illegal move, or a disk that would not take it. The hand is as it was.
        except Exception:
            log.exception("Hand %s cannot be continued", state.hand_id)
            await self._void(self.state, "fault")

    async def _void(self, state: TableState, why: Cause) -> None:
        await self._commit(state, lambda tx: tx.void(why))

    async def _abandon(self, why: Cause) -> None:
        if not self.state.closed:
            state = replace(self.state, closed=why, closing=False, voided="")
            await (self._void(state, why) if self.playing else self._commit(state))

    # The timer

    async def _on_timer(self) -> None:
        a_person_is_due = any(not self.state.players[seat].computer for seat in self.clock.due_seats)
        is_last_call = (a_person_is_due or self.clock.deal_is_due) and self.clock.take_last_call()
        if is_last_call and [listener for listener in self._listeners if listener.check_prompt(self)]:
            self.clock.hold()
            return
        if self.clock.deal_is_due:
            await self._services.db.wait_to_deal(self._may_still_deal)
        decision, hand, players = self.decision, self._hand, self.state.players
        # Computers think outside the lock, so people can join and leave meanwhile.
        computer_moves = [
            await think(hand, seat, computer.Level(players[seat].computer), self._services.computer_rng)
            for seat in self.clock.due_seats
            if hand and players[seat].computer
        ]
        async with self._lock:
            if self.state.closed or decision != self.decision:
                return
            if self.clock.pause_has_run_out:
                await self._commit(pauses.run_out(self.state))
            elif self.clock.is_idle:
                unseen = self.playing and not self.clock.has_started
                await self._abandon("unreachable" if unseen else "idle")
            elif self.clock.deal_is_due:
                await self._deal_by_itself()
            elif self.clock.due_seats:
                late = [seat for seat in self.clock.due_seats if not self.state.players[seat].computer]
                if moves := computer_moves + [Move(seat, TIME_OUT) for seat in late]:
                    await self._play(moves, self.state)
            elif self.clock.take_reminder():
                for listener in self._listeners:
                    listener.reminder_due(self)

    async def _deal_by_itself(self) -> None:
        def give_up(tx: Transaction) -> None:
            tx.state = tx.format.deal_refused(tx.session, tx.state, tx.now)

        try:
            await self._commit(self.state, lambda tx: tx.deal(None))
        except NotSaved:
            raise
        except Refusal:
            await self._commit(self.state, give_up)


def _require_not_barred(session: Session, state: TableState, user_id: int) -> None:
    """Refuse someone who is banned or has been removed, even if they have deleted their data since."""
    bans.require_not_banned(session, state.guild_id, user_id)
    if state.has_removed(user_id):
        raise seating.removed_refusal(state, user_id)
    mark = tombstones.read_mark(session, state.guild_id, user_id)
    if mark and mark.hex() in state.removed_marks:
        raise seating.removed_refusal(state, mark.hex())
