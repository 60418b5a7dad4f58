"""Ranges: what each opponent probably holds, given the unseen cards and their bets in this deal."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import GameModel, Holdings
from bot.computer.opponent_model import STYLES, Spot, responses
from bot.games.moves import Event
from bot.games.view import View

_PRIOR_WEIGHT = 0.01
"""Mixed back in after every bet, so that a long hand never makes the computer certain."""


class Range(NamedTuple):
    holdings: Holdings
    weights: Floats
    """The chance of each style and holding together."""


class Ranges:
    def __init__(self, model: GameModel, use_bets: bool = True) -> None:
        self.model = model
        own = model.holdings(model.seat)
        self.mine = np.bincount(own.kinds, own.counts, model.equity.size) / own.counts.sum()
        """The chance that the viewer ends with each kind of hand."""
        holdings = {seat: model.holdings(seat) for seat in model.opponents}
        priors = {seat: np.outer(STYLES, each.counts / each.counts.sum()) for seat, each in holdings.items()}
        weights = dict(priors)
        self.width = 1.0
        for turn in _turns(model) if use_bets else ():
            spot = Spot(self.width, turn.price, turn.opponents)
            if turn.seat in holdings:
                stays, raises = responses(holdings[turn.seat].strengths[turn.dealings_ago], spot)
                read = weights[turn.seat] * (stays * turn.stayed + raises * turn.raised)
                weights[turn.seat] = (1 - _PRIOR_WEIGHT) * read / read.sum() + _PRIOR_WEIGHT * priors[
                    turn.seat
                ]
            self.width = float(spot.width_after(raised=not turn.stayed))
        self.by_seat = {seat: Range(holdings[seat], each) for seat, each in weights.items()}

    def shares(self) -> Floats:
        """The share of the pot that each kind of hand can expect if everyone still in shows."""
        equity = self.model.equity
        holds = np.zeros((len(self.by_seat), equity.size))
        for row, (holdings, weights) in zip(holds, self.by_seat.values(), strict=True):
            row += np.bincount(holdings.kinds, weights.sum(axis=0), equity.size)
        return equity.shares(holds, np.zeros(len(holds)))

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
    """The minimum bet counts as both staying and raising, since it is often the cheapest way to stay in."""
    price: float
    opponents: int
    dealings_ago: int


def _turns(model: GameModel) -> Iterator[_Turn]:
    """The checks and payments of this deal, in order."""
    view, events = model.view, this_deal(model.view)
    dealings = [place for place, event in enumerate(events) if event.action == "dealt"]
    events = events[dealings[0] :] if dealings else ()
    dealings_ago = len(dealings)
    pot = view.pot - sum(event.chips for event in events)
    opponents = sum(bool(other.cards) for other in view.seats) - 1
    last_payment, someone_all_in = 0, False
    for action, seat, chips, *_ in events:
        dealings_ago -= action == "dealt"
        opponents -= action == model.fold_action
        if seat is None or not (chips or action in model.call_actions):
            continue
        raised = action not in model.call_actions
        if action == "all-in":
            raised, someone_all_in = chips > last_payment and not someone_all_in, True
        pot, last_payment = pot + chips, chips
        stayed = not raised or chips <= view.terms.stake
        yield _Turn(seat, stayed, raised, chips / max(pot, 1), opponents, dealings_ago)
