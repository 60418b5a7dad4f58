"""What each move of a decision is worth, in stakes. Only the differences between them mean anything."""

from collections.abc import Iterable

from bot.computer.expected_value import bet_for, expected_values
from bot.computer.game_model import GameModel
from bot.computer.heads_up.position import Position
from bot.computer.heads_up.values import Values
from bot.computer.ranges import Ranges
from bot.games.moves import Move
from bot.games.state import BUY_IN


def solved_worths(position: Position, moves: Iterable[Move]) -> dict[Move, float]:
    """Empty unless the solution has a value for every move."""
    values, worths = Values(position), {}
    for move in moves:
        if (worth := values.of(move)) is None:
            return {}
        worths[move] = worth
    return worths


def estimated_worths(model: GameModel, moves: Iterable[Move]) -> dict[Move, float]:
    fold = Move(model.seat, model.fold_action)
    bets = [bet_for(model, move) for move in moves if move != fold]
    gains = expected_values(Ranges(model), bets) / model.view.terms.stake
    return {fold: 0.0} | {bet.move: float(gain) for bet, gain in zip(bets, gains, strict=True)}


def worths_of_choice(model: GameModel) -> dict[Move, float]:
    """For a decision other than a bet. Empty if the computer cannot tell."""
    view = model.view
    if view.phase == BUY_IN and view.buy_in:
        price, buyers = view.buy_in.price, len(view.buy_in.bought) + 1
        share = (view.pot + price * buyers) / (len(model.opponents) + buyers)
        chips = {option.action: share - price if option.action == BUY_IN else 0 for option in view.options}
    else:
        chips = dict(model.worths(lambda: Ranges(model).shares()))
    return {Move(model.seat, action): worth / view.terms.stake for action, worth in chips.items()}
