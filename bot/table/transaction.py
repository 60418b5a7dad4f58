"""One change to a table: its next state and hand, what happened, and the writes that make it durable."""

from dataclasses import dataclass, field, replace
from typing import Any

from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.moves import TIME_OUT, Move
from bot.state.table import OWN_CHIPS, Cause, Seat, TableState
from bot.store import bans, member_settings
from bot.store.db.connection import Session
from bot.store.play import hands, tables
from bot.store.play.hands import Step
from bot.table import advance_moves, finding_players, pauses, seating, totals
from bot.table.events import CardsGiven, Closed, Dealt, Event, HandFinished, Moved
from bot.table.formats import TableFormat
from bot.table.recorders import RECORDERS, FinishedHand
from bot.table.services import Services


@dataclass(slots=True)
class Transaction:
    """A working copy on the database's thread. The table adopts it only after the commit."""

    services: Services
    session: Session
    now: float
    state: TableState
    hand: Hand[Any] | None
    steps: int
    """How many steps of the hand are saved."""
    events: list[Event] = field(default_factory=list)

    @property
    def format(self) -> TableFormat:
        return self.services.formats[self.state.format]

    @property
    def in_hand(self) -> tuple[Seat, ...]:
        """The players of the hand in play, if there is one."""
        return self.state.players if self.state.hand_id and self.hand and not self.hand.result else ()

    def deal(self, dealer_id: int | None) -> None:
        """With no dealer, the table is dealing by itself."""
        self.unseat_banned()  # In case the bot stopped between a ban and telling the table.
        if self.state.closed:
            return
        self.state, terms = self.format.begin_hand(self.session, self.state, dealer_id, self.now)
        self.hand, self.steps = self.state.setup.game.hand(self.state.setup.rules, terms), 0
        self.events.append(Dealt())
        self._step(None)
        self.play()

    def play(self, *moves: Move) -> None:
        """They all answer the pending question, and any that come after it has been settled are dropped.

        Then come the moves that were chosen in advance, and those that the format makes for a player.
        """
        decision = self.hand and self.hand.decision
        for move in moves:
            if move.action == TIME_OUT:
                late = self.state.players[move.seat]
                self.set_presence((self.state.seat_of(late.person.id) or late)._replace(away=True))
        for move in moves:
            if self.hand and self.hand.decision == decision:
                self._step(move)
        while self.hand and self.in_hand:
            due = self.format.forced_move(self.state, self.hand) or advance_moves.due(self.state, self.hand)
            if due is None:
                return
            self._step(due)

    def set_presence(self, seat: Seat) -> None:
        self.state = self.format.set_presence(self.session, self.state, seat, self.now, self.in_hand)

    def refresh_seats(self) -> None:
        self.state = self.format.refresh_seats(self.session, self.state, self.now, self.in_hand)
        self.play()

    def unseat_banned(self) -> None:
        """They play their hand out, or a ban would win its pot. A tournament keeps its players."""
        if self.state.tournament:
            return
        if banned := bans.among(
            self.session, self.state.guild_id, [seat.person.id for seat in self.state.seats]
        ):
            state = seating.unseat(self.state, banned - {seat.person.id for seat in self.in_hand})
            self.state = seating.without_as_host(state, banned)

    def void(self, why: Cause) -> None:
        assert self.state.hand_id
        was_open = hands.void(self.session, self.state.hand_id, self.now)
        self.state = pauses.note_that_play_stopped(seating.void_hand(self.state, why if was_open else ""))
        self.unseat_banned()

    def save(self, before: TableState) -> None:
        if self.state.host_id != before.host_id and not self.state.closed:
            hosted = tables.hosts_in(self.session, before.guild_id)
            # Whoever has just lost the role must not get it back, as they may be playing a last hand.
            hosted[before.host_id] = seating.MOST_TABLES_OF_A_HOST
            state = replace(self.state, host_waits_since=self.now)
            self.state = seating.within_hosting_limit(state, hosted, bool(self.in_hand))
        if self.state is not before:
            tables.save(self.session, self.state)
        if before.hand_id and before.hand_id != self.state.hand_id and before.format != OWN_CHIPS:
            hands.drop_if_practice(self.session, before.hand_id)
        if self.state.closed and not before.closed:
            self.events.append(Closed(self.state.closed))

    def _give_cards(self, seats: tuple[int, ...]) -> None:
        user_ids = [self.state.players[seat].person.id for seat in seats]
        self.events.append(CardsGiven(seats, member_settings.of(self.session, *user_ids)))

    def _step(self, move: Move | None) -> None:
        before, hand_id, session = self.hand, self.state.hand_id, self.session
        assert before and hand_id
        hand, shuffles = deal_as_needed(before.play(move) if move else before, self.services.rng)
        hands.add_step(session, hand_id, Step(self.steps, move, shuffles))
        self.hand, self.steps = hand, self.steps + 1
        if move:
            self.events.append(Moved(move))
            self.state = advance_moves.withdraw(self.state, move.seat)
        self.state = advance_moves.drop_lapsed(self.state, before, hand)
        if hand.dealings != before.dealings:
            self._give_cards(hand.live)
        elif shown := tuple(seat for seat, seen in hand.seen.items() if seen != before.seen.get(seat)):
            self._give_cards(shown)

        if not hand.result:
            for seat in hand.settled_leavers - before.settled_leavers:
                self.format.pay_leaver(session, self.state, seat, hand.stacks[seat], self.now)
            return
        hands.finish(session, hand_id, hand, self.now)
        if before.result:  # The winner has shown their cards.
            self.state = totals.note_best_hand(self.state, hand)
            return
        state = seating.pass_the_opening(totals.add_hand(self.state, hand), hand.terms.opener, hand.result)
        state = self.format.settle(session, state, hand, self.now)
        state = finding_players.note_end_of_hand(state, self.now)
        self.state = seating.close_if_asked(pauses.note_that_play_stopped(state))
        self.unseat_banned()
        self.events.append(HandFinished(hand.result))
        for record in RECORDERS:
            record(session, FinishedHand(hand_id, hand, self.state, self.now))
