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

    def by_kind(self, kinds: int) -> Floats:
        return np.bincount(self.holdings.kinds, self.weights.sum(axis=0), kinds).astype(float)


class Ranges:
    def __init__(self, model: GameModel, use_bets: bool = True) -> None:
        self.model = model
        own = model.holdings(model.seat)
        self.mine = np.bincount(own.kinds, own.counts, model.equity.size) / own.counts.sum()
        """The chance that the viewer ends with each kind of hand."""
        history = list(_history(model)) if use_bets else []
        # What a knocked-out player seemed to hold says something about the hand that beat them.
        knocked_out = [each.loser for each in history if isinstance(each, _Knockout)]
        holdings = _holdings_of(model, [*model.opponents, *knocked_out])
        priors = {seat: np.outer(STYLES, each.counts / each.counts.sum()) for seat, each in holdings.items()}
        weights = dict(priors)
        self.width = 1.0
        for turn in history:
            if isinstance(turn, _Knockout):
                if turn.winner in holdings:
                    loser = Range(holdings[turn.loser], weights[turn.loser]).by_kind(model.equity.size)
                    read = weights[turn.winner] * (model.equity.heads_up @ loser)[holdings[turn.winner].kinds]
                    weights[turn.winner] = _blend(read, priors[turn.winner])
                continue
            spot = Spot(self.width, turn.price, turn.opponents)
            if turn.seat in holdings:
                stays, raises = responses(holdings[turn.seat].strengths[turn.dealings_ago], spot)
                read = weights[turn.seat] * (stays * turn.stayed + raises * turn.raised)
                weights[turn.seat] = _blend(read, priors[turn.seat])
            self.width = float(spot.width_after(raised=not turn.stayed))
        self.by_seat = {seat: Range(holdings[seat], weights[seat]) for seat in model.opponents}

    def shares(self) -> Floats:
        """The share of the pot that each kind of hand can expect if everyone still in shows."""
        equity = self.model.equity
        holds = np.reshape([each.by_kind(equity.size) for each in self.by_seat.values()], (-1, equity.size))
        return equity.shares(holds, np.zeros(len(holds)))

    def chance(self) -> float:
        return float(np.clip(self.shares() @ self.mine, 0, 1))


def _holdings_of(model: GameModel, seats: list[int]) -> dict[int, Holdings]:
    """Seats that show no card may all hold the same hands, which are listed only once."""
    cards = {seat: model.view.seats[seat].cards for seat in seats}
    one_of_each = {shown: seat for seat, shown in cards.items()}
    by_cards = {shown: model.holdings(seat) for shown, seat in one_of_each.items()}
    return {seat: by_cards[shown] for seat, shown in cards.items()}


def _blend(weights: Floats, prior: Floats) -> Floats:
    blended: Floats = (1 - _PRIOR_WEIGHT) * weights / weights.sum() + _PRIOR_WEIGHT * prior
    return blended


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


class _Knockout(NamedTuple):
    loser: int
    winner: int


def _history(model: GameModel) -> Iterator[_Turn | _Knockout]:
    """The checks, payments and knockouts since the cards were dealt, in order."""
    view, events = model.view, this_deal(model.view)
    dealings = [place for place, event in enumerate(events) if event.action == "dealt"]
    events = events[dealings[0] :] if dealings else ()
    dealings_ago = len(dealings)
    pot = view.pot - sum(event.chips for event in events)
    opponents = sum(bool(other.cards) for other in view.seats) - 1
    last_payment, someone_all_in = 0, False
    for event in events:
        action, seat, chips = event.action, event.seat, event.chips
        dealings_ago -= action == "dealt"
        opponents -= action in (model.fold_action, model.knockout_event)
        if action == model.knockout_event and seat is not None and event.other is not None:
            yield _Knockout(seat, event.other)
        if seat is None or not (chips or action in model.call_actions):
            continue
        raised = action not in model.call_actions
        if action == "all-in":
            raised, someone_all_in = chips > last_payment and not someone_all_in, True
        pot, last_payment = pot + chips, chips
        stayed = not raised or chips <= view.terms.stake
        yield _Turn(seat, stayed, raised, chips / max(pot, 1), opponents, dealings_ago)
