"""Playing a hand in the words of the table."""

from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from bot.games import seka, seotda
from bot.games.hand import Hand
from bot.games.moves import LEAVE, TIME_OUT, Move
from bot.games.state import Terms
from bot.games.view import view_of
from bot.i18n import Refusal
from tests.support.stacked import StackedRng


def seotda_hand(*hands, thirds="", **table):
    return _dealt(seotda, hands, thirds, **table)


def seka_hand(*hands, **table):
    return _dealt(seka, hands, "", **table)


def _dealt(game, hands, thirds, stacks=None, stake=100, ante=100, first=0, **rules):
    """`first` is the seat that opens, since `opener` names a house rule."""
    terms = Terms(stacks or (5000,) * len(hands), stake, ante, first)
    return Playing(game.GAME.hand(game.Rules(**rules), terms)).deal(*hands, thirds)


@contextmanager
def refused(key, **values):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.reason.key == key
    assert {name: refusal.value.reason.values[name] for name in values} == values


@dataclass(frozen=True)
class Playing:
    """A hand, with whatever it does not define itself read from the engine's."""

    hand: Hand

    def __getattr__(self, name):
        return getattr(self.hand, name)

    def deal(self, *hands):
        rng, pack = StackedRng(), list(self.rules.pack)
        rng.stack(*hands)
        rng.shuffle(pack)
        return Playing(self.hand.deal(pack))

    def play(self, *moves, seat=None):
        """Make moves such as "call" or "raise 300", each for the first seat that is waited for."""
        playing = self
        for move in moves:
            action, *amount = move.split()
            mover = playing.waiting[0] if seat is None else seat
            playing = Playing(playing.hand.play(Move(mover, action, *map(int, amount))))
        return playing

    def leave(self, seat):
        return self.play(LEAVE, seat=seat)

    def time_out(self):
        return self.play(TIME_OUT)

    def seen_by(self, seat):
        return view_of(self.hand, seat)

    def cost_of(self, action):
        return self.option(action).cost

    def option(self, action):
        return {option.action: option for option in self.pending[self.waiting[0]]}[action]

    @property
    def waiting(self):
        return list(self.pending)

    @property
    def offered(self):
        return {option.action for option in self.pending[self.waiting[0]]}

    @property
    def gains(self):
        assert self.result, f"the hand is still at {self.phase}"
        return [end - start for start, end in zip(self.terms.stacks, self.stacks, strict=True)]
