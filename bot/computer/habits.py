"""Players with one habit to learn to beat. Each is the hard level with some of its moves changed."""

from bot.computer import Habit
from bot.computer.expected_value import bets_on_offer
from bot.computer.game_model import GameModel
from bot.computer.hints import chance_of
from bot.computer.levels import frequencies
from bot.games.moves import Move
from bot.games.state import BETTING

_STRONG = 0.7
_AHEAD = 0.5
_BLUFF_RATE = 0.6


def frequencies_with(habit: Habit, model: GameModel) -> dict[Move, float]:
    chances, view = frequencies(model), model.view
    if view.phase != BETTING:
        return chances
    bets, fold = bets_on_offer(model), Move(model.seat, model.fold_action)
    # Where nobody can check, the smallest bet is the way to stay in.
    stay, chance = bets[0].move, chance_of(model)
    raises = [bet.move for bet in bets[1:] if bet.standing > view.standing]
    bold = [move for move in chances if move not in (stay, fold)]

    def turn(moves: list[Move], into: Move, share: float = 1) -> None:
        for move in [move for move in moves if move in chances]:
            turned = chances[move] * share
            chances[move] -= turned
            chances[into] = chances.get(into, 0) + turned

    match habit:
        case Habit.CALLS_TOO_MUCH:
            turn([fold], stay)
        case Habit.FOLDS_TOO_MUCH if view.standing and chance < _STRONG:
            turn([stay, *bold], fold)
        case Habit.BLUFFS_TOO_MUCH if raises and chance < _AHEAD:
            turn([stay, fold], raises[len(raises) // 2 - 1], _BLUFF_RATE)
        case Habit.NEVER_BLUFFS if chance < _STRONG and not view.standing and bets[0].cost:
            turn([stay, *bold], fold)  # Where it must bet or fold, the smallest bet would be a bluff too.
        case Habit.NEVER_BLUFFS if chance < _STRONG:
            turn(bold, fold if view.standing and chance < _AHEAD else stay)
    return {move: chance for move, chance in chances.items() if chance}
