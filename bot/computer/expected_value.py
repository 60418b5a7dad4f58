"""The expected value of each bet in chips, looking ahead to the responses and one more raise."""

from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import GameModel
from bot.computer.opponent_model import Spot, responses
from bot.computer.ranges import Ranges
from bot.computer.round_amounts import round_amount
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
    compares_with: int | None = None


def bets_on_offer(model: GameModel) -> list[Bet]:
    """Cheapest first, with a few sizes standing in for a free amount."""
    bets = [
        bet_for(model, Move(model.seat, option.action, amount))
        for option in model.view.options
        if option.kind is not Kind.FOLD
        for amount in (_sizes(model.view, option) if option.amounts else [0])
    ]
    return sorted(bets, key=lambda bet: (bet.cost, not bet.ends_betting))


def bet_for(model: GameModel, move: Move) -> Bet:
    view = model.view
    option = next(option for option in view.options if option.action == move.action)
    cost, paid_towards = option.cost_of(move.amount), view.standing - model.price(model.seat, view.standing)
    standing = max(view.standing, paid_towards + cost)
    return Bet(move, cost, standing, option.action == model.showdown_action, option.other)


def _sizes(view: View, option: Option) -> list[int]:
    stake = view.terms.stake
    wanted = [view.standing + stake, *option.sizes]
    wanted += [view.standing + max(int(view.pot * share), stake) for share in _POT_SHARES]
    sizes = {round_amount(amount, view.standing, stake) for amount in wanted}
    return sorted(size for size in sizes if size in (option.amounts or ()))


def expected_values(ranges: Ranges, bets: list[Bet]) -> Floats:
    """How many chips more each bet is expected to bring than folding would."""
    model, view = ranges.model, ranges.model.view
    costs = np.array([at_risk(model, bet) for bet in bets], float)
    folds, stays, raises, payments = _responses_to(ranges, bets, costs[:, None])
    remain = np.array([[seat != bet.compares_with for seat in model.opponents] for bet in bets])
    holds = stays + raises
    wins, unraised_wins = model.equity.shares(np.stack([holds, stays]), folds) @ ranges.mine
    # Only a comparison can put the viewer out at once, so `survives` is otherwise 1.
    survives, unraised = (np.stack([holds, stays]).sum(axis=3) + folds).prod(axis=2)

    # An opponent's chips are won only when they stay with the worse hand.
    beaten = holds @ (ranges.mine @ model.equity.heads_up)
    pays_off = beaten / (beaten + folds + 1e-9) * remain
    pots = costs + [model.pot_for(bet.cost) for bet in bets]
    pots += (pays_off * _winnable(model, bets, payments)).sum(axis=1)
    stacks = np.array([view.seats[seat].stack for seat in model.opponents]) - payments
    behind = np.minimum([model.me.stack - bet.cost for bet in bets], (stacks * remain).max(axis=1))
    staying = (holds.sum(axis=2) * remain).sum(axis=1)
    ahead = list(map(model.still_to_pay, [bet.standing for bet in bets], staying))
    later = np.minimum(ahead, behind) * [not bet.ends_betting for bet in bets]

    if_called = unraised_wins * (pots + later * (1 + pays_off.sum(axis=1))) - unraised * later
    again = np.minimum(later + pots * _RERAISE_IN_POTS, behind)
    payers = 1 + np.maximum(pays_off.sum(axis=1), 1)
    if_raised = (wins - unraised_wins) * (pots + again * payers) - (survives - unraised) * again
    gains: Floats = np.maximum(if_called, 0) + np.maximum(if_raised, 0) - costs
    return gains + _bonus(ranges, costs + later, holds, stacks)


def at_risk(model: GameModel, bet: Bet) -> int:
    """A bet's cost, less the part that comes back because no opponent can afford to answer it."""
    seats = model.view.seats
    deepest = max(seats[seat].paid + seats[seat].stack for seat in model.opponents)
    return max(min(bet.cost, deepest - model.me.paid), 0)


def _is_last_turn(model: GameModel, bet: Bet) -> bool:
    """Besides a move that ends the betting, an all-in does if the only player left with chips has paid."""
    seats = model.view.seats
    with_chips = [seats[seat] for seat in model.opponents if seats[seat].stack]
    is_all_in = bet.cost == model.me.stack
    return bet.ends_betting or (is_all_in and len(with_chips) == 1 and with_chips[0].bet >= bet.standing)


def _winnable(model: GameModel, bets: list[Bet], payments: Floats) -> Floats:
    """The opponents' payments, less what goes to a side pot if the viewer is all in."""
    paid = np.array([model.view.seats[seat].paid for seat in model.opponents])
    cap = np.maximum(model.me.paid + model.me.stack - paid, 0)
    return np.where([[bet.cost == model.me.stack] for bet in bets], np.minimum(payments, cap), payments)


def _bonus(ranges: Ranges, costs: Floats, holds: Floats, stacks: Floats) -> Floats:
    """For each bet, the bonus that the viewer can expect to collect at the showdown, less that to pay."""
    model = ranges.model
    if model.bonuses is None:
        return np.zeros_like(costs)
    put_in = model.view.terms.stacks[model.seat] - model.me.stack + costs
    collects = np.minimum(holds @ (ranges.mine @ model.bonuses) * put_in[:, None], stacks).sum(axis=1)
    pays = (holds @ (model.bonuses @ ranges.mine)).sum(axis=1) * put_in
    net: Floats = collects - np.minimum(pays, model.me.stack - costs)
    return net


def _responses_to(ranges: Ranges, bets: list[Bet], costs: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """By bet and opponent: the chance of a fold, of staying and of raising with each kind, and the price."""
    model, view = ranges.model, ranges.model.view
    raised = np.array([[bet.standing > view.standing] for bet in bets])
    mine = Spot(ranges.width, costs / np.maximum(view.pot + costs, 1), len(model.opponents))
    width = np.where(raised & (costs > view.terms.stake), mine.width_after(True), mine.width_after(False))
    # Whoever asks for a comparison loses a tie.
    beats = ranges.mine @ model.equity.heads_up > 0.5

    stays, raises = np.zeros((2, len(bets), len(model.opponents), model.equity.size))
    folds, payments = np.zeros((2, len(bets), len(model.opponents)))
    for place, (seat, (holdings, weights)) in enumerate(ranges.by_seat.items()):
        stack = view.seats[seat].stack
        compared = np.array([[bet.compares_with == seat] for bet in bets])
        responds = ~compared & [[not _is_last_turn(model, bet)] for bet in bets]
        price = np.array([[min(model.price(seat, bet.standing), stack)] for bet in bets]) * responds
        spot = Spot(width, price / np.maximum(view.pot + costs + price, 1), len(model.opponents))
        by_style = np.array(responses(holdings.strengths[0], spot))
        staying, raising = np.einsum("atbh,th->abh", by_style, weights)
        staying = np.where(price > 0, staying, weights.sum(axis=0) - raising)
        i_have_chips = [[bet.cost < model.me.stack] for bet in bets]
        may_raise = (
            ((price > 0) | (not view.standing)) & (price < stack) & i_have_chips & model.may_raise(seat)
        )
        by_kind = np.eye(model.equity.size)[holdings.kinds]
        folds[:, place] = np.maximum(1 - (staying + raising).sum(axis=1), 0)
        # The hands that win a comparison are left out, which `Equity.shares` counts as a loss.
        stays[:, place] = (staying + raising * ~may_raise) @ by_kind * (beats | ~compared)
        raises[:, place] = raising * may_raise @ by_kind
        payments[:, place] = price[:, 0]
    return folds, stays, raises, payments
