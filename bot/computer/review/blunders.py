"""Moves that are wrong whatever the opponents hold and however they play."""

import numpy as np

from bot.computer.equity import Floats
from bot.computer.expected_value import bet_for
from bot.computer.game_model import GameModel
from bot.games.moves import Move
from bot.games.state import BETTING


def is_blunder(model: GameModel, move: Move) -> bool:
    view = model.view
    if view.phase != BETTING:
        return _is_the_worse_pick(model, move) or _gives_up_a_rematch(model, move)
    own = model.holdings(model.seat).kinds
    shares = [_shares(model, seat)[own] for seat in model.opponents]
    if move.action == model.fold_action:
        return any(option.is_check for option in view.options) or all(each.min() == 1 for each in shares)
    bet = bet_for(model, move)
    is_call = len(shares) == 1 and bet.cost > 0 and bet.standing == view.standing
    # Any other call may leave a chance to bluff later.
    is_final = bet.ends_betting or bet.cost == model.me.stack or not view.seats[model.opponents[0]].stack
    return is_call and is_final and shares[0].max() == 0


def _gives_up_a_rematch(model: GameModel, move: Move) -> bool:
    """A beaten player loses nothing by playing again, since they can still fold."""
    view = model.view
    if len(view.seats) != 2 or not view.showdowns or model.seat in view.showdowns[-1].winners:
        return False
    return not any(option.action == move.action and option.decisive for option in view.options)


def _is_the_worse_pick(model: GameModel, move: Move) -> bool:
    """Against several, a lesser hand can win by changing which hand is caught, so this is only for two."""
    kinds = {option.action: model.kind_played(option) for option in model.view.options}
    if kinds[move.action] is None or len(model.opponents) != 1:
        return False
    # The opponent need not play their best two.
    gains = model.equity.heads_up[np.array(list(kinds.values()))] - model.equity.heads_up[kinds[move.action]]
    return bool(((gains.min(axis=1) >= 0) & (gains.max(axis=1) > 0)).any())


def _shares(model: GameModel, seat: int) -> Floats:
    """Each kind's share against each kind that the seat may hold."""
    return model.equity.heads_up[:, np.unique(model.holdings(seat).kinds)]
