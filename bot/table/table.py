"""One channel's table: what people, admins and its own timer may do at it.

Every change is made under the table's lock, committed, and only then adopted and announced to the listeners.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot import computer
from bot.games.hand import Hand
from bot.games.moves import LEAVE, SHOW_CARDS, TIME_OUT, Move, Option
from bot.games.setup import Setup
from bot.games.view import View, view_of
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import NotSaved
from bot.store.economy import accounts
from bot.store.play import hands, setups, tables
from bot.store.play.table_state import AdvanceMove, Cause, Person, Seat, TableState
from bot.table import advance_moves, host_controls, pauses, seating
from bot.table.bankroll import Bankroll
from bot.table.clock import LONGEST_PAUSE, Clock
from bot.table.computer_moves import think
from bot.table.roles import Role
from bot.table.services import Services
from bot.table.transaction import Transaction

log = logging.getLogger(__name__)

_DECISIONS_IN_AN_EPOCH = 1_000_000


class Stale(Refusal):
    """The button belongs to a decision that is no longer pending."""

    def __init__(self) -> None:
        super().__init__("table-stale")


class Listener:
    """Follows tables. The methods that are not async may run under a table's lock."""

    def changed(self, table: "Table") -> None:
        """The table has adopted a change, or has just been opened or restored."""

    def reminder_due(self, table: "Table") -> None:
        """Someone is slow to move."""

    async def before_timeout(self, table: "Table") -> None:
        """The table is about to move for someone, or deal. `Table.prompt_unreachable` can still stop it."""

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
        self.state = state
        self.version = 0
        """Rises with every change that is not secret."""
        self.clock = Clock(services, self._on_timer)

    # Reading

    @property
    def decision(self) -> int:
        """Numbers what the table is waiting for. Buttons carry it, so that a late click can be refused."""
        return self.state.epoch * _DECISIONS_IN_AN_EPOCH + (self._hand.decision if self._hand else 0)

    @property
    def playing(self) -> bool:
        return bool(self._hand and not self._hand.result)

    @property
    def dealing(self) -> str:
        """Changes each time that cards are handed out."""
        return f"{self.state.hand_id}.{self._hand.dealings}" if self._hand else ""

    @property
    def private_showings(self) -> Mapping[int, tuple[int, ...]]:
        """For each seat, the seats whose cards it has been shown in private."""
        return self._hand.seen if self._hand else {}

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
                    async with self._commit(seating.reseat(self.state, back)) as tx:
                        await tx.bankroll.note_return(tx.session, tx.state, person)
        if seat and seat.broke:
            await self.refresh_seats()

    async def join(self, person: Person, revision: int | None = None) -> None:
        """Someone who pressed Join on an older `revision` is seated, but has yet to accept this one."""
        async with self._locked_for_players():
            state = seating.join(self.state, person, accepted=revision in (None, self.state.revision))
            async with self._commit(state) as tx:
                # Someone who was only sitting out may have all their chips in the hand in play.
                if not self.state.seat_of(person.id):
                    if state.removed_marks:
                        mark = await accounts.mark_of(tx.session, state.guild_id, person.id)
                        if mark.hex() in state.removed_marks:
                            raise Refusal("table-removed")
                    await tx.bankroll.admit(tx.session, state, person, self._services.now())

    async def sit_out(self, user_id: int) -> None:
        async with self._locked_for_players():
            await self._save(seating.sit_out(self.state, user_id))

    async def leave(self, user_id: int) -> None:
        async with self._locked_for_players():
            seating.require_seat(self.state, user_id)
            await self._unseat(self.state, user_id)

    async def accept(self, user_id: int, revision: int) -> None:
        async with self._locked():
            seat = seating.require_seat(self.state, user_id)
            if seat.accepted:
                raise Refusal("table-already-accepted")
            if revision != self.state.revision:
                raise Stale
            await self._save(seating.reseat(self.state, seat._replace(accepted=True)))

    async def deal(self, user_id: int, decision: int) -> None:
        async with self._locked(decision, between_hands=True):
            self._bankroll.require_players_in_charge()
            seat = seating.require_seat(self.state, user_id)
            if not seat.accepted:
                raise Refusal("deal-accept-first")
            if self.clock.seconds_paused and user_id != self.state.host_id:
                raise Refusal("deal-paused")
            async with self._commit(pauses.cut_short_to_deal(self.state)) as tx:
                await tx.deal(user_id)

    async def move(self, user_id: int, decision: int, action: str, amount: int = 0) -> None:
        async with self._locked(decision):
            seat = self._seat_in_hand(user_id)
            if action in (LEAVE, TIME_OUT):  # The engine takes these, but only the table may make them.
                raise Refusal("move-not-offered")
            try:
                await self._play([Move(seat, action, amount)], self.state)
            except NotSaved:
                self.clock.restart_turn_when_due()
                raise

    async def move_in_advance(self, user_id: int, dealing: str, call_price: int | None) -> None:
        """Auto-call at that price, or with no price Auto-fold. On their own turn it is played at once."""
        async with self._locked():
            if dealing != self.dealing or not self._hand:
                raise Stale
            move = AdvanceMove(self._seat_in_hand(user_id), call_price)
            state = advance_moves.choose(self.state, self._hand, move)
            async with self._commit(state, secret=not advance_moves.due(state, self._hand)) as tx:
                await tx.play_automatic_moves()

    async def withdraw_advance_move(self, user_id: int) -> None:
        async with self._locked():
            state = advance_moves.withdraw(self.state, self._seat_in_hand(user_id))
            if state is self.state:
                raise Refusal("advance-gone")
            async with self._commit(state, secret=True):
                pass

    async def show_cards(self, user_id: int, decision: int) -> None:
        async with self._locked(decision):
            seat = self.state.seat_number(user_id)
            if not self._hand or seat is None or seat != self._hand.may_show:
                raise Refusal("show-winner-only")
            async with self._commit(self.state) as tx:
                await tx.play(Move(seat, SHOW_CARDS))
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
                await self._save(replace(self.state, closing=True, closed="" if self.playing else "asked"))

    # What only the host does

    async def change_setup(self, user_id: int, change: Callable[[Setup], Setup]) -> None:
        async with self._locked_for_host(user_id, between_hands=True):
            state = host_controls.change_setup(self.state, change(self.state.setup))
            async with self._commit(state) as tx:
                (await guilds.settings(tx.session, state.guild_id)).check_stake(state.setup.stake)
                await setups.remember(tx.session, state.guild_id, state.channel_id, state.setup)

    async def add_computer(self, user_id: int, level: computer.Level, name: str) -> None:
        async with self._locked_for_host(user_id, between_hands=True):
            await self._save(host_controls.add_computer(self.state, level, name))

    async def remove_computer(self, user_id: int) -> None:
        async with self._locked_for_host(user_id, between_hands=True):
            await self._save(host_controls.remove_computer(self.state))

    async def remove_player(self, user_id: int, player_id: int) -> None:
        async with self._locked_for_host(user_id):
            await self._save(host_controls.remove(self.state, player_id, self.dealt_in(player_id)))

    async def let_back(self, user_id: int, who: str) -> None:
        async with self._locked_for_host(user_id):
            await self._save(host_controls.let_back(self.state, who))

    async def set_locked(self, user_id: int, locked: bool) -> None:
        async with self._locked_for_host(user_id):
            await self._save(replace(self.state, locked=locked))

    async def set_auto_deal(self, user_id: int, auto_deal: bool) -> None:
        async with self._locked_for_host(user_id):
            await self._save(replace(self.state, auto_deal=auto_deal))

    async def pause(self, user_id: int, seconds: int) -> None:
        """Hold the next deal. A hand in play goes on, and a pause of no time ends the one in force."""
        async with self._locked_for_host(user_id):
            until = self._services.now() + min(seconds, LONGEST_PAUSE)
            state = (
                pauses.begin(self.state, until, self.playing)
                if seconds > 0
                else pauses.end(self.state, self.playing)
            )
            await self._save(state)

    # What admins and the rest of the bot do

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
            await self._save(change(self.state))

    async def refresh_seats(self) -> None:
        """Ask the bankroll again who is seated, and who can afford the next hand."""
        async with self._lock:
            if self.state.closed:
                return
            reader, in_hand = self._services.db.reader, self.state.players if self.playing else ()
            state = await self._bankroll.refresh_seats(reader, self.state, self._services.now(), in_hand)
            if state != self.state:
                async with self._commit(state) as tx:
                    await tx.play_automatic_moves()

    # What the front end reports

    def prompt_appeared(self, decision: int) -> None:
        """Nobody's time runs until they can see what they are asked."""
        self._shown = decision
        if decision == self.decision:
            self.clock.start()

    def prompt_unreachable(self) -> bool:
        """The turn begins again when a prompt next appears. Returns whether it had begun."""
        return self.clock.reset()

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
            self._bankroll.require_players_in_charge()
            yield

    @asynccontextmanager
    async def _locked_for_host(self, user_id: int, between_hands: bool = False) -> AsyncIterator[None]:
        async with self._locked_for_players():
            host_controls.require_host(self.state, user_id)
            # A revision replaces the reveal with a lobby, which must not happen before anyone has seen it.
            if between_hands and (self.playing or (self._hand and self._shown != self.decision)):
                raise Refusal("table-between-hands-only")
            yield

    @asynccontextmanager
    async def _commit(self, state: TableState, secret: bool = False) -> AsyncIterator[Transaction]:
        """The only way in which a table changes. The block may do more to `state` before it is saved."""
        async with self._services.db.write() as session:
            tx = Transaction(self._services, session, state, self._hand, self._steps)
            yield tx
            if tx.state.host_id != self.state.host_id and not tx.state.closed:
                playing = bool(tx.state.hand_id and tx.hand and not tx.hand.result)
                hosted = await tables.hosts_in(session, state.guild_id)
                tx.state = seating.within_hosting_limit(tx.state, hosted, playing)
            if tx.state is not self.state:
                await tables.save(session, tx.state)
            if self.state.hand_id and self.state.hand_id != tx.state.hand_id:
                await hands.drop_if_practice(session, self.state.hand_id)
        decision, played = self.decision, tx.hand is not self._hand
        self.state, self._hand, self._steps = tx.state, tx.hand if tx.state.hand_id else None, tx.steps
        self.announce(decision != self.decision, played, secret)

    def announce(self, new_decision: bool = True, played: bool = False, secret: bool = False) -> None:
        if self.state.closed:
            self.clock.stop()
        else:
            self.clock.follow(self._bankroll.schedule(self.state, self._hand), new_decision, played)
        if not secret:
            self.version += 1
        for listener in self._listeners:
            try:
                listener.changed(self)
            except Exception:  # The change is committed, and must not look as if it had failed.
                log.exception("A listener of table %d failed", self.state.id)

    @property
    def _bankroll(self) -> Bankroll:
        return self._services.bankrolls[self.state.bankroll]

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
            await self._save(state)

    async def _save(self, state: TableState) -> None:
        async with self._commit(state):
            pass

    async def _play(self, moves: Sequence[Move], state: TableState) -> None:
        try:
            async with self._commit(state) as tx:
                await tx.play(*moves)
        except Refusal:
            raise  # An illegal move, or a disk that would not take it. The hand is as it was.
        except Exception:
            log.exception("Hand %s cannot be continued", state.hand_id)
            await self._void(self.state, "fault")

    async def _void(self, state: TableState, why: Cause) -> None:
        async with self._commit(state) as tx:
            await tx.void(why)

    async def _abandon(self, why: Cause) -> None:
        if not self.state.closed:
            state = replace(self.state, closed=why, closing=False, voided="")
            await (self._void(state, why) if self.playing else self._save(state))

    # The timer

    async def _on_timer(self) -> None:
        a_person_is_due = any(not self.state.players[seat].computer for seat in self.clock.due_seats)
        if (a_person_is_due or self.clock.deal_is_due) and self.clock.take_last_call():
            for listener in self._listeners:
                await listener.before_timeout(self)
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
                await self._save(pauses.run_out(self.state))
            elif self.clock.is_idle:
                unseen = self.playing and not self.clock.has_started
                await self._abandon("unreachable" if unseen else "idle")
            elif self.clock.deal_is_due:
                await self._deal_by_itself()
            elif self.clock.due_seats:
                await self._move_for_those_due(computer_moves)
            elif self.clock.take_reminder():
                for listener in self._listeners:
                    listener.reminder_due(self)

    async def _move_for_those_due(self, moves: list[Move]) -> None:
        state = self.state
        for number in self.clock.due_seats:
            if not (player := state.players[number]).computer:
                moves.append(Move(number, TIME_OUT))
                seat = state.seat_of(player.person.id) or player  # `players` is as it was before the deal.
                state = seating.reseat(state, seat._replace(away=True))
        if moves:
            await self._play(moves, state)

    async def _deal_by_itself(self) -> None:
        try:
            async with self._commit(self.state) as tx:
                await tx.deal(None)
        except NotSaved:
            raise
        except Refusal:
            async with self._commit(self.state) as tx:
                tx.state = await tx.bankroll.deal_refused(tx.session, tx.state, self._services.now())
