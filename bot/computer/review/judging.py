"""Judging one decision from its player's view."""

from bot.computer.catalog import model_of
from bot.computer.expected_value import bets_on_offer
from bot.computer.heads_up.position import Position, position_of
from bot.computer.hints import chance_of
from bot.computer.levels import frequencies
from bot.computer.review.blunders import is_blunder
from bot.computer.review.report import Decision, Figure
from bot.computer.review.worths import estimated_worths, solved_worths, worths_of_choice
from bot.games.moves import Move
from bot.games.state import BETTING
from bot.games.view import View

_OFTEN, _HARDLY_EVER = 0.1, 0.01
_LEAST_MISTAKE = 0.1
"""In stakes."""
_EXACT_MARGIN, _ESTIMATED_MARGIN = 0.05, 0.3
"""In pots: how much a move must cost by a shipped solution before that is surely not the solution's error."""


def judge(view: View, move: Move) -> Decision:
    model = model_of(view)
    played, position = frequencies(model), position_of(model)
    if view.phase == BETTING:
        bets = bets_on_offer(model)
        price, usual = bets[0].cost, [Move(model.seat, model.fold_action), *[bet.move for bet in bets]]
        moves = dict.fromkeys([move, *played, *usual])
        worths = solved_worths(position, moves) if position else {}
        position = position if worths else None
        worths = worths or estimated_worths(model, moves)
    else:
        price, worths = max(option.cost for option in view.options), worths_of_choice(model)
        usual = list(worths)

    par = sum(worths[each] * chance for each, chance in played.items()) if worths else 0

    def cost_of(choice: Move) -> float:
        # The moves that the computer mixes are worth the same, but for the error of its own sums.
        return 0.0 if played.get(choice, 0) >= _OFTEN else max(par - worths[choice], 0.0)

    cost = Figure(cost_of(move), position is not None and position.has_exactly(move)) if worths else None
    is_solved = position is not None and position.is_exact
    return Decision(
        phase=view.phase,
        holding=view.holding,
        options=view.options,
        move=move,
        pot=model.pot_for(price),
        price=price,
        chance=Figure(chance_of(model), is_solved),
        frequencies=played,
        is_solved=is_solved,
        cost=cost,
        worst_cost=max(map(cost_of, usual), default=0.0),
        is_mistake=cost is not None
        and cost.value >= _LEAST_MISTAKE
        and played.get(move, 0) < _HARDLY_EVER
        and (_is_clear(position, cost, move) or is_blunder(model, move)),
    )


def _is_clear(position: Position | None, cost: Figure, move: Move) -> bool:
    """Whether a shipped solution shows the cost to be real."""
    if position is None or not position.table.is_shipped:
        return False
    view, paid = position.model.view, position.offer.cost_of(move)
    if cost.is_exact:
        return cost.value * view.terms.stake >= _EXACT_MARGIN * view.pot
    # A size that is not in the solution is valued by its neighbours, with an error that grows with the bet.
    return cost.value * view.terms.stake >= _ESTIMATED_MARGIN * (view.pot + paid)
