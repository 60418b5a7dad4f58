"""What the others probably hold: the unseen cards, narrowed by how each has bet in this deal."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import Holdings, Sense
from bot.computer.opponent_model import TEMPERS, Spot, answers
from bot.games.moves import Event
from bot.games.view import View

_DOUBT = 0.01
"""Kept back from every reading, so that a long hand never makes the computer certain."""
_STAYS = {"check", "call", "match", "reveal"}
_FOLDS = {"die", "fold"}


class Range(NamedTuple):
    holdings: Holdings
    weights: Floats
    """The chance of each temper and holding together."""


class Reading:
    def __init__(self, sense: Sense, heed_bets: bool = True) -> None:
        self.sense = sense
        own = sense.holdings(sense.seat)
        self.mine = np.bincount(own.kinds, own.counts, sense.ladder.size) / own.counts.sum()
        """The chance that the viewer ends with each kind of hand."""
        holdings = {seat: sense.holdings(seat) for seat in sense.rivals}
        unread = {seat: np.outer(TEMPERS, each.counts / each.counts.sum()) for seat, each in holdings.items()}
        weights = dict(unread)
        self.registry = 1.0
        for turn in _turns(sense.view) if heed_bets else ():
            spot = Spot(self.registry, turn.price, turn.rivals)
            if turn.seat in holdings:
                stays, raises = answers(holdings[turn.seat].strengths[turn.dealings_ago], spot)
                read = weights[turn.seat] * (stays * turn.stayed + raises * turn.raised)
                weights[turn.seat] = (1 - _DOUBT) * read / read.sum() + _DOUBT * unread[turn.seat]
            self.registry = float(spot.room_after(raised=not turn.stayed))
        self.ranges = {seat: Range(holdings[seat], each) for seat, each in weights.items()}

    def shares(self) -> Floats:
        """The share of the pot that each kind of hand can expect if everyone still in shows."""
        ladder = self.sense.ladder
        holds = np.zeros((len(self.ranges), ladder.size))
        for row, (holdings, weights) in zip(holds, self.ranges.values(), strict=True):
            row += np.bincount(holdings.kinds, weights.sum(axis=0), ladder.size)
        return ladder.shares(holds, np.zeros(len(holds)))

    def chance(self) -> float:
        return float(np.clip(self.shares() @ self.mine, 0, 1))


def this_deal(view: View) -> tuple[Event, ...]:
    """The events since the last replay was announced."""
    replays = [place for place, event in enumerate(view.events) if event.action.startswith("replay-")]
    return view.events[replays[-1] + 1 :] if replays else view.events


class _Turn(NamedTuple):
    seat: int
    stayed: bool
    raised: bool
    """The least bet is both: it opens the betting, but is also the cheapest way to stay in."""
    price: float
    rivals: int
    dealings_ago: int


def _turns(view: View) -> Iterator[_Turn]:
    """The checks and payments of this deal, in order."""
    events = this_deal(view)
    dealings = [place for place, event in enumerate(events) if event.action == "dealt"]
    events = events[dealings[0] :] if dealings else ()
    dealings_ago = len(dealings)
    pot = view.pot - sum(event.chips for event in events)
    rivals = sum(bool(other.cards) for other in view.seats) - 1
    last_payment, someone_all_in = 0, False
    for action, seat, chips, *_ in events:
        dealings_ago -= action == "dealt"
        rivals -= action in _FOLDS
        if seat is None or not (chips or action in _STAYS):
            continue
        raised = action not in _STAYS
        if action == "all-in":
            raised, someone_all_in = chips > last_payment and not someone_all_in, True
        pot, last_payment = pot + chips, chips
        stayed = not raised or chips <= view.terms.stake
        yield _Turn(seat, stayed, raised, chips / max(pot, 1), rivals, dealings_ago)
