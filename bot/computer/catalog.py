"""The games that computers can play."""

from collections.abc import Callable

from bot.computer.game_model import GameModel
from bot.computer.heads_up.variant import Variant
from bot.computer.seka import SekaModel
from bot.computer.seka.variant import SekaVariant
from bot.computer.seotda import SeotdaModel
from bot.computer.seotda.variant import SeotdaVariant
from bot.games import seka, seotda
from bot.games.house_rules import HouseRules
from bot.games.view import View

_MODELS: dict[type[HouseRules], Callable[[View], GameModel]] = {
    seotda.Rules: SeotdaModel,
    seka.Rules: SekaModel,
}
SOLVED: dict[str, Variant] = {variant.game.name: variant for variant in (SeotdaVariant(), SekaVariant())}
"""The games whose solutions are shipped."""


def model_of(view: View) -> GameModel:
    return _MODELS[type(view.rules)](view)
