"""What each bet is worth in chips, looking as far ahead as the answers to it and one more raise."""

from typing import NamedTuple

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import Sense
from bot.computer.opponent_model import Spot, answers
from bot.computer.ranges import Reading
from bot.games.moves import Kind, Move

_RERAISE_IN_POTS = 0.6
_POT_SHARES = (0.5, 1.0)


class Bet(NamedTuple):
    """A way to stay in."""

    move: Move
    cost: int
    standing: int
    """The standing bet that it leaves."""


def bets_on_offer(sense: Sense) -> list[Bet]:
    """Cheapest first, with a few sizes standing in for a free amount."""
    view, bets = sense.view, []
    paid_towards = view.standing - sense.price(sense.seat, view.standing)
    for option in view.options:
        if option.amounts:
            sizes = {option.amounts[0], *option.sizes}
            sizes |= {view.standing + int(view.pot * share) for share in _POT_SHARES}
            for size in sorted(size for size in sizes if size in option.amounts):
                bets.append(Bet(Move(sense.seat, option.action, size), option.cost_of(size), size))
        elif option.kind is not Kind.FOLD:
            standing = max(view.standing, paid_towards + option.cost)
            bets.append(Bet(Move(sense.seat, option.action), option.cost, standing))
    # Revealing costs what matching does, and ends the betting.
    return sorted(bets, key=lambda bet: (bet.cost, bet.move.action != "reveal"))


def worth(reading: Reading, bets: list[Bet]) -> Floats:
    """The chips that each bet gains on folding."""
    sense, view = reading.sense, reading.sense.view
    costs = np.array([bet.cost for bet in bets], float)
    folds, stays, raises, payments = _answers_to(reading, bets)
    holds = stays + raises
    wins, calm_wins = sense.ladder.shares(np.stack([holds, stays]), folds) @ reading.mine
    calm = (stays.sum(axis=2) + folds).prod(axis=1)

    # A rival's chips are won only when they stay with the worse hand.
    beaten = holds @ (reading.mine @ sense.ladder.duel)
    pays_off = beaten / (beaten + folds + 1e-9)
    pots = view.pot + costs + (pays_off * payments).sum(axis=1)
    stacks = np.array([view.seats[seat].stack for seat in sense.rivals])
    behind = np.minimum(sense.me.stack - costs, (stacks - payments).max(axis=1))
    ahead = [
        0 if bet.move.action == "reveal" else sense.still_to_pay(bet.standing, rivals)
        for bet, rivals in zip(bets, holds.sum(axis=(1, 2)), strict=True)
    ]
    later = np.minimum(ahead, behind)
    if_calm = calm_wins * (pots + later * (1 + pays_off.sum(axis=1))) - calm * later
    again = np.minimum(later + pots * _RERAISE_IN_POTS, behind)
    payers = 1 + np.maximum(pays_off.sum(axis=1), 1)
    if_raised = (wins - calm_wins) * (pots + again * payers) - (1 - calm) * again
    gains: Floats = np.maximum(if_calm, 0) + np.maximum(if_raised, 0) - costs
    return gains


def _answers_to(reading: Reading, bets: list[Bet]) -> tuple[Floats, Floats, Floats, Floats]:
    """By bet and rival: the chance of a fold, of staying and of raising with each kind, and the price."""
    sense, view = reading.sense, reading.sense.view
    costs = np.array([[bet.cost] for bet in bets], float)
    raised = np.array([[bet.standing > view.standing] for bet in bets])
    closes = np.array([[bet.move.action == "reveal"] for bet in bets])
    mine = Spot(reading.registry, costs / np.maximum(view.pot + costs, 1), len(sense.rivals))
    registry = np.where(raised & (costs > view.terms.stake), mine.room_after(True), mine.room_after(False))

    stays, raises = np.zeros((2, len(bets), len(sense.rivals), sense.ladder.size))
    payments = np.zeros((len(bets), len(sense.rivals)))
    for place, (seat, (holdings, weights)) in enumerate(reading.ranges.items()):
        stack = view.seats[seat].stack
        price = np.array([[min(sense.price(seat, bet.standing), stack)] for bet in bets]) * ~closes
        spot = Spot(registry, price / np.maximum(view.pot + costs + price, 1), len(sense.rivals))
        by_temper = np.array(answers(holdings.strengths[0], spot))
        staying, raising = np.einsum("atbh,th->abh", by_temper, weights)
        staying = np.where(price > 0, staying, weights.sum(axis=0) - raising)
        may_raise = ((price > 0) | (not view.standing)) & (price < stack) & (costs < sense.me.stack)
        by_kind = np.eye(sense.ladder.size)[holdings.kinds]
        stays[:, place] = (staying + raising * ~may_raise) @ by_kind
        raises[:, place] = raising * may_raise @ by_kind
        payments[:, place] = price[:, 0]
    return np.maximum(1 - (stays + raises).sum(axis=2), 0), stays, raises, payments
