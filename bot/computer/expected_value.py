"""The expected value of each bet in chips, looking ahead to the responses and one more raise."""

from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import GameModel
from bot.computer.opponent_model import Spot, responses
from bot.computer.ranges import Ranges
from bot.games.moves import Kind, Move, Option
from bot.games.view import View

_RERAISE_IN_POTS = 0.6
_POT_SHARES = (0.5, 1.0)


class Bet(NamedTuple):
    """Any move that stays in the hand: a check, a call or a raise."""

    move: Move
    cost: int
    standing: int
    """The standing bet after this move."""
    ends_betting: bool = False


def bets_on_offer(model: GameModel) -> list[Bet]:
    """Cheapest first, with a few sizes standing in for a free amount."""
    view, bets = model.view, []
    paid_towards = view.standing - model.price(model.seat, view.standing)
    for option in view.options:
        if option.amounts:
            for size in _sizes(view, option):
                bets.append(Bet(Move(model.seat, option.action, size), option.cost_of(size), size))
        elif option.kind is not Kind.FOLD:
            standing = max(view.standing, paid_towards + option.cost)
            ends_betting = option.action == model.showdown_action
            bets.append(Bet(Move(model.seat, option.action), option.cost, standing, ends_betting))
    return sorted(bets, key=lambda bet: (bet.cost, not bet.ends_betting))


def _sizes(view: View, option: Option) -> list[int]:
    """Amounts that a person would bet: round numbers of stakes, at least half a stake above the last bet."""
    stake = view.terms.stake
    wanted = [view.standing + stake, *option.sizes]
    wanted += [view.standing + max(int(view.pot * share), stake) for share in _POT_SHARES]
    sizes = set()
    for amount in wanted:
        unit = stake * (1 if amount < 20 * stake else 5 if amount < 100 * stake else 10)
        nearest = (amount + unit // 2) // unit * unit
        sizes.add(nearest if 2 * (nearest - view.standing) >= stake else nearest + unit)
    return sorted(size for size in sizes if size in (option.amounts or ()))


def expected_values(ranges: Ranges, bets: list[Bet]) -> Floats:
    """How many chips more each bet is expected to bring than folding would."""
    model, view = ranges.model, ranges.model.view
    costs = np.array([bet.cost for bet in bets], float)
    folds, stays, raises, payments = _responses_to(ranges, bets)
    holds = stays + raises
    wins, unraised_wins = model.equity.shares(np.stack([holds, stays]), folds) @ ranges.mine
    unraised = (stays.sum(axis=2) + folds).prod(axis=1)

    # An opponent's chips are won only when they stay with the worse hand.
    beaten = holds @ (ranges.mine @ model.equity.heads_up)
    pays_off = beaten / (beaten + folds + 1e-9)
    pots = view.pot + costs + (pays_off * payments).sum(axis=1)
    stacks = np.array([view.seats[seat].stack for seat in model.opponents])
    behind = np.minimum(model.me.stack - costs, (stacks - payments).max(axis=1))
    ahead = list(map(model.still_to_pay, [bet.standing for bet in bets], holds.sum(axis=(1, 2))))
    later = np.minimum(ahead, behind) * [not bet.ends_betting for bet in bets]
    if_called = unraised_wins * (pots + later * (1 + pays_off.sum(axis=1))) - unraised * later
    again = np.minimum(later + pots * _RERAISE_IN_POTS, behind)
    payers = 1 + np.maximum(pays_off.sum(axis=1), 1)
    if_raised = (wins - unraised_wins) * (pots + again * payers) - (1 - unraised) * again
    gains: Floats = np.maximum(if_called, 0) + np.maximum(if_raised, 0) - costs
    return gains


def _responses_to(ranges: Ranges, bets: list[Bet]) -> tuple[Floats, Floats, Floats, Floats]:
    """By bet and opponent: the chance of a fold, of staying and of raising with each kind, and the price."""
    model, view = ranges.model, ranges.model.view
    costs = np.array([[bet.cost] for bet in bets], float)
    raised = np.array([[bet.standing > view.standing] for bet in bets])
    ends_betting = np.array([[bet.ends_betting] for bet in bets])
    mine = Spot(ranges.width, costs / np.maximum(view.pot + costs, 1), len(model.opponents))
    width = np.where(raised & (costs > view.terms.stake), mine.width_after(True), mine.width_after(False))

    stays, raises = np.zeros((2, len(bets), len(model.opponents), model.equity.size))
    payments = np.zeros((len(bets), len(model.opponents)))
    for place, (seat, (holdings, weights)) in enumerate(ranges.by_seat.items()):
        stack = view.seats[seat].stack
        price = np.array([[min(model.price(seat, bet.standing), stack)] for bet in bets]) * ~ends_betting
        spot = Spot(width, price / np.maximum(view.pot + costs + price, 1), len(model.opponents))
        by_style = np.array(responses(holdings.strengths[0], spot))
        staying, raising = np.einsum("atbh,th->abh", by_style, weights)
        staying = np.where(price > 0, staying, weights.sum(axis=0) - raising)
        may_raise = ((price > 0) | (not view.standing)) & (price < stack) & (costs < model.me.stack)
        by_kind = np.eye(model.equity.size)[holdings.kinds]
        stays[:, place] = (staying + raising * ~may_raise) @ by_kind
        raises[:, place] = raising * may_raise @ by_kind
        payments[:, place] = price[:, 0]
    return np.maximum(1 - (stays + raises).sum(axis=2), 0), stays, raises, payments
