"""Accounts for every move of a hand: a click, a player's leaving, a clock or a choice made in advance."""

from bot.games.moves import LEAVE, SHOW_CARDS, TIME_OUT, Move
from tests.simulation.fair_play import FOLDS
from tests.simulation.hidden_cards import Comparison
from tests.simulation.intents import TIMER

_WAYS_TO_STAY = ("check", "call", "match", "reveal", "all-in")


def may_bet(hand, seat):
    has_chips = seat in hand.live and hand.stacks[seat] > 0
    return hand.phase == "betting" and has_chips and seat not in hand.leavers


def price_to_stay(game, hand, seat):
    """By the rule book, or None if the seat could neither check nor call."""
    player, standing = hand.players[seat], hand.standing
    if game.name == "seka":
        return min(standing, player.stack) or None
    if not standing:
        first = next((other for other in hand.live if hand.stacks[other]), None)
        return None if player.checked or (hand.rules.only_opener_checks and seat != first) else 0
    return min(standing - player.bet, player.stack) or None


class ExpectedMoves:
    def __init__(self, state, hand, tally):
        self._game, self._players, self._tally = state.setup.game, state.players, tally
        self.hand = hand
        self.in_advance = {}
        """The price of each seat's Auto-call, or None for its Auto-fold."""
        self.leavers = set()
        """The seats that have left. To join again does not bring them back into this hand."""
        self.comparisons = []

    @property
    def folding_by_choice(self):
        return self.leavers | {seat for seat, price in self.in_advance.items() if price is None}

    def follow(self, intent, moves):
        """Check the moves that one commit saved, and return the seats of the people whose time ran out."""
        asked_for, decision, timed_out = self._note(intent), self.hand.decision, []
        for move in moves:
            if due := self._due():
                assert move == due, f"{move} was played in place of {due}, which was chosen in advance"
                self._tally["moves played in advance"] += 1
            elif intent is TIMER and self.hand.decision == decision:
                if not self._players[move.seat].computer:
                    assert move.action == TIME_OUT, f"the clock played {move}"
                    timed_out.append(move.seat)
            else:
                assert move == asked_for, f"nobody asked for {move}"
                asked_for = None
            self._play(move)
        assert not self._due(), f"{self._due()} was chosen in advance, and not played"
        # Deleting a member's data takes two commits, and only the first can be a move.
        assert not asked_for or intent.kind == "erase", f"{asked_for} was confirmed, and not saved"
        return timed_out

    def _note(self, intent):
        """Returns the move that it asks for now, if any."""
        user_ids = [seat.person.id for seat in self._players]
        if intent.user_id not in user_ids:
            return None
        seat = user_ids.index(intent.user_id)
        match intent.kind:
            case "move":
                return Move(seat, *intent.value)
            case "show":
                return Move(seat, SHOW_CARDS)
            case "leave" | "erase" if not self.hand.result:
                return Move(seat, LEAVE)
            case "advance":
                assert self.holds(seat, intent.value), f"seat {seat} chose a move that it could not make"
                self.in_advance[seat] = intent.value
            case "withdraw":
                del self.in_advance[seat]
        return None

    def holds(self, seat, price):
        return may_bet(self.hand, seat) and price in (None, price_to_stay(self._game, self.hand, seat))

    def _due(self):
        for seat in self.in_advance.keys() & self.hand.pending.keys():
            offered = [option.action for option in self.hand.pending[seat]]
            wanted = ("check", "die", "fold") if self.in_advance[seat] is None else _WAYS_TO_STAY
            return Move(seat, next(action for action in wanted if action in offered))
        return None

    def _play(self, move):
        before, self.hand = self.hand, self.hand.play(move)
        if move.action == LEAVE:
            self.leavers.add(move.seat)
        elif move.action == TIME_OUT and before.phase == "betting":
            may_check = "check" in [option.action for option in before.pending[move.seat]]
            made = self.hand.events[len(before.events)]
            assert made.action in (("check",) if may_check else FOLDS), f"a timeout became {made}"
            assert made.forced == "time", f"{made} is not recorded as a timeout"
        elif move.action == "compare":
            self.comparisons.append(Comparison.asked_by(move.seat, before))
        self.in_advance.pop(move.seat, None)
        for seat, price in list(self.in_advance.items()):
            if self.hand.dealings != before.dealings or not self.holds(seat, price):
                del self.in_advance[seat]
                self._tally["Auto-calls that lapsed"] += price is not None
