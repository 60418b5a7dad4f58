"""The games that computers can play."""

from collections.abc import Callable

from bot.computer.game_model import GameModel
from bot.computer.seka import SekaModel
from bot.computer.seotda import SeotdaModel
from bot.games import seka, seotda
from bot.games.house_rules import HouseRules
from bot.games.view import View

_MODELS: dict[type[HouseRules], Callable[[View], GameModel]] = {
    seotda.Rules: SeotdaModel,
    seka.Rules: SekaModel,
}


def model_of(view: View) -> GameModel:
    return _MODELS[type(view.rules)](view)
