"""Who should be seated, dealt in and timed at one table, worked out from what people did there."""

from collections import Counter

from bot.games.moves import Move
from tests.simulation import fair_play
from tests.simulation.expected_moves import ExpectedMoves
from tests.simulation.expected_order import ExpectedOrder
from tests.simulation.intents import TIMER

AWAY_SECONDS, COMPUTER_SECONDS, DEAL_SECONDS, LONGEST_PAUSE = 10, 1.5, 8, 3600
MOST_HANDS_MISSED = 3
MOST_TABLES_OF_A_HOST = 1
"""In place of the bot's 3, which a server with two channels could never reach."""
_LEEWAY = 0.05


def hand_at(table):
    """All of it, down to the undealt cards, which no view shows."""
    return table._hand


class ExpectedTable:
    def __init__(self, table, books, sqlite, tally):
        self._books, self._sqlite, self._tally = books, sqlite, tally
        self.state, self._decision = table.state, table.decision
        self.moves, self._steps = None, 0
        self.present = {table.state.host_id}
        """Those who played the last hand or have clicked since. In a pause, only clicks count."""
        self.away, self.sitting_out, self.removed = set(), set(), set()
        self._ever_seated, self._accepted = {table.state.host_id}, {table.state.host_id}
        self._order = ExpectedOrder(table.state.host_id)
        self.locked, self.auto_deal, self.pause_ends = False, True, 0
        self._totals, self._hands_missed = Counter(), Counter()
        self.first_shown = None
        """When the prompt or the reveal appeared, which is the earliest that its clock may start."""
        self.timed_since = None
        """When it last appeared after anything that starts a clock again, such as a restart."""

    @property
    def playing(self):
        return bool(self.moves and not self.moves.hand.result)

    @property
    def is_alone(self):
        seats = (*self.state.seats, *self.state.players) if self.playing else self.state.seats
        return len({seat.person.id for seat in seats if not seat.computer}) < 2

    def seconds_for(self, seat):
        """How long a turn lasts, or None if it is not timed."""
        if seat.computer:
            return COMPUTER_SECONDS
        if self.is_alone:
            return None
        return AWAY_SECONDS if seat.person.id in self.away else self.state.setup.turn_seconds

    def ready(self, by_itself):
        """The seats that a deal now would take in, if they have the chips."""
        return [
            seat
            for seat in self.state.seats
            if (seat.computer or seat.person.id in self._accepted)
            and seat.person.id not in self.sitting_out
            and (seat.computer or seat.person.id in self.present or not by_itself)
        ]

    def can_pay(self, seat):
        balance = self._books.balances[self.state.guild_id, seat.person.id]
        return self.state.practice or balance > self.state.setup.ante

    def deals_by_itself(self, seats):
        after_a_hand = self.moves and not self.playing
        enough = len(seats) > 1 and not all(seat.computer for seat in seats)
        is_allowed = self._books.allows(self.state.guild_id, self.state.setup)
        return bool(self.auto_deal and after_a_hand and enough and is_allowed and not self.is_alone)

    def shown(self, now):
        self.first_shown, self.timed_since = self.first_shown or now, self.timed_since or now

    def follow(self, table, intent, now, other_hosts):
        """Check one committed change. `other_hosts` has the host of each other table in the server."""
        state, was_playing, was_alone = table.state, self.playing, self.is_alone
        self._note(intent, state, now)
        self._check_terms(state, intent)
        if state.hand_id is None:
            if was_playing:
                fair_play.check_void(self.state, intent)
            self.moves = None
            self.present |= self.away  # Nobody is held to a timeout in a void hand.
            self.away.clear()
        elif state.hand_id != self.state.hand_id:
            self._check_deal(state, intent, now)
            self._order.check_opener(state.players, hand_at(table).terms.opener)
            self.moves, self._steps = ExpectedMoves(state, hand_at(table), self._tally), 1
        else:
            self._check_moves(table, intent, now)
        has_ended = was_playing and self.moves and not self.playing
        if has_ended:
            self._order.pass_the_opening(self.state.players, self.moves.hand)
        self._check_seats(state, intent, has_ended)
        self._check_host(state, other_hosts)
        if self.pause_ends and not self.playing and (was_playing or intent.kind == "pause"):
            self.present = {state.host_id}  # Play has stopped, and people may walk away.
        assert bool(self.pause_ends) == (state.paused_until is not None), f"{intent} left the wrong pause"
        self.state = state
        if table.decision != self._decision or intent.kind == "show":
            self._decision, self.first_shown, self.timed_since = table.decision, None, None
        elif was_alone and not self.is_alone:
            self.timed_since = None

        gains = self._books.watch(table, self.moves.leavers if self.moves else ())
        self._totals.update(gains)
        if has_ended and state.practice:
            self._totals.update({seat.person.id: 0 for seat in state.players})
        if has_ended:
            self._check_end_of_hand(gains)

    def _note(self, intent, state, now):
        kind, user_id, value = intent
        match kind:
            case "join":
                assert not self.locked or user_id in self._ever_seated, "a newcomer joined a locked table"
                if not self.state.seat_of(user_id):
                    assert user_id not in self.removed, "a removed player sat down again"
                    self._order.seat(user_id, user_id in self._totals or self._was_dealt_in(user_id))
                    self._accepted.add(user_id)
                    self._clicked(user_id)
                    del self._hands_missed[user_id]
                    self._books.open_accounts(state.guild_id, [] if state.practice else [user_id])
                self._ever_seated.add(user_id)
                self.sitting_out.discard(user_id)
            case "click":
                self._clicked(user_id)
            case "sit out":
                self.sitting_out.add(user_id)
            case "remove":
                self.removed.add(user_id)
            case "let back":
                self.removed.discard(user_id)
            case "accept":
                self._accepted.add(user_id)
            case "erase" if not state.names(user_id):
                del self._totals[user_id]
            case "lock":
                self.locked = value
            case "auto deal":
                self.auto_deal = value
            case "pause":
                ends = now + min(value, LONGEST_PAUSE) if value else 0
                if ends < self.pause_ends:
                    self._cut_pause_short()
                self.pause_ends = ends
            case "deal" if self.pause_ends:
                self._cut_pause_short()
            case "timer" if self.pause_ends and state.paused_until is None:
                assert now > self.pause_ends - _LEEWAY, "the table went on during a pause"
                self.present |= {each for each in _seated(state) - self.away if not self._hands_missed[each]}
                self.pause_ends = 0
                self._tally["pauses that ran out"] += 1
        for seat in state.seats:
            if seat.computer and not self.state.seat_of(seat.person.id):
                self._order.seat(seat.person.id, has_played=False)

    def _was_dealt_in(self, user_id):
        return user_id in [seat.person.id for seat in self.state.players]

    def _cut_pause_short(self):
        self.sitting_out |= _seated(self.state) - self.present - self.away
        self._tally["pauses cut short"] += 1

    def _check_terms(self, state, intent):
        was_practice = self.state.practice and not state.practice
        if state.setup != self.state.setup or was_practice:
            assert not self.playing, f"{intent} changed the terms during a hand"
            self._accepted = {state.host_id}
        if was_practice:
            self._totals.clear()

    def _clicked(self, user_id):
        self.present.add(user_id)
        self.away.discard(user_id)

    def _check_deal(self, state, intent, now):
        by_itself, is_paused = intent is TIMER, now < self.pause_ends - _LEEWAY
        ready = self.ready(by_itself)
        due = [seat for seat in ready if self.can_pay(seat)]
        dealt_in, due_in = ([seat.person.id for seat in seats] for seats in (state.players, due))
        assert dealt_in == due_in, f"hand {state.hand_id} was dealt to {dealt_in}, and not to {due_in}"
        assert not self.playing, f"hand {state.hand_id} was dealt during another"
        assert self._books.allows(state.guild_id, state.setup), f"hand {state.hand_id} has a forbidden stake"
        if by_itself:
            assert self.deals_by_itself(due), f"hand {state.hand_id} should not have dealt itself"
            assert not is_paused, f"hand {state.hand_id} dealt itself during a pause"
            assert self._has_been_shown_for(DEAL_SECONDS, now), f"hand {state.hand_id} dealt itself too soon"
            self._tally["automatic deals"] += 1
            left_out = [seat for seat in self.ready(by_itself=False) if seat not in ready]
            self._tally["automatic deals that left out someone absent"] += any(map(self.can_pay, left_out))
        else:
            assert intent.kind == "deal", f"{intent} dealt a hand"
            assert not is_paused or intent.user_id == self.state.host_id, "a guest dealt during a pause"
        if not state.practice:
            self._books.open_accounts(state.guild_id, [seat.person.id for seat in ready])
        self.present, self.pause_ends = set(dealt_in), 0
        for user_id in _seated(state):
            is_excused = user_id in dealt_in or user_id in self.sitting_out
            self._hands_missed[user_id] = 0 if is_excused else self._hands_missed[user_id] + 1

    def _check_moves(self, table, intent, now):
        saved = self._sqlite.execute(
            "SELECT seat, action, amount FROM hand_steps WHERE hand_id = ? AND number >= ? ORDER BY number",
            (table.state.hand_id, self._steps),
        ).fetchall()
        self._steps += len(saved)
        waiting, players = list(self.moves.hand.pending), self.state.players
        out_of_time = [seat for seat in waiting if self._has_had_their_time(players[seat], now)]
        fair_play.check_folds(
            players, self.moves.hand, hand_at(table), intent, self.moves.folding_by_choice, out_of_time
        )
        timed_out = self.moves.follow(intent, map(Move._make, saved))
        self.moves.hand = hand_at(table)  # With any new shuffle dealt.
        chosen = dict(table.state.advance_moves)
        assert chosen == self.moves.in_advance, f"{chosen} are kept in advance, not {self.moves.in_advance}"
        # One player's default can settle a question before the default of another is played.
        if intent is TIMER:
            timed_out += [seat for seat in waiting if table.state.players[seat].away > players[seat].away]
        for seat in {players[number] for number in timed_out}:
            assert self._has_had_their_time(seat, now), f"{seat.person.name} was not given their time"
            self.away.add(seat.person.id)
            self.present.discard(seat.person.id)

    def _has_had_their_time(self, seat, now):
        seconds = AWAY_SECONDS if seat.person.id in self.away else self.state.setup.turn_seconds
        return self._has_been_shown_for(seconds, now)

    def _has_been_shown_for(self, seconds, now):
        return self.first_shown is not None and now > self.first_shown + seconds - _LEEWAY

    def _check_end_of_hand(self, gains):
        state = self.state
        for user_id in gains:
            assert state.sitting.net_of(user_id) == self._totals[user_id], f"user {user_id} has a wrong total"
        for seat in state.seats:
            assert seat.broke != self.can_pay(seat), (
                f"the table is wrong on whether {seat.person.name} is broke"
            )

    def _check_seats(self, state, intent, hand_has_ended):
        """Who has a seat. Computers come and go at the host's word, which is not followed here."""
        due = _seated(self.state)
        if intent.kind == "join":
            due.add(intent.user_id)
        elif intent.kind == "leave" or (intent.kind == "erase" and not state.seat_of(intent.user_id)):
            due.discard(intent.user_id)
        due -= {each for each in self.removed if not (self.playing and self._was_dealt_in(each))}
        if hand_has_ended:
            due = {each for each in due - self.away if self._hands_missed[each] < MOST_HANDS_MISSED}
        assert _seated(state) == due, f"after {intent}, {_seated(state)} are seated, and not {due}"
        self._order.check_seats(state.seats)
        self.sitting_out &= due
        self.away &= due
        resting = {seat.person.id for seat in state.seats if seat.sitting_out}
        assert resting == self.sitting_out, (
            f"after {intent}, {resting} are sitting out, not {self.sitting_out}"
        )
        if self.playing:
            playing = {seat.place for seat in state.players}
            broke = [seat.person.name for seat in state.seats if seat.broke and seat.place in playing]
            assert not broke, f"{broke} were dealt in, and yet are shown as out of chips"
        assert (state.locked, state.auto_deal) == (self.locked, self.auto_deal)

    def _check_host(self, state, other_hosts):
        if state.closed or self.state.host_id in _seated(state):
            assert state.closed or state.host_id == self.state.host_id, "a seated host lost the role"
            return
        people = [seat.person.id for seat in state.seats if not seat.computer]
        heirs = [each for each in people if other_hosts.count(each) < MOST_TABLES_OF_A_HOST]
        if heirs:
            heir = min(heirs, key=lambda each: (each in self.removed, each not in self._accepted))
            assert state.host_id == heir, f"user {state.host_id} became the host, and not user {heir}"
        else:
            assert state.closing, f"user {state.host_id} hosts too many tables"
        self._tally["heirs passed over at the hosting limit"] += len(heirs) < len(people)


def _seated(state):
    return {seat.person.id for seat in state.seats if not seat.computer}
