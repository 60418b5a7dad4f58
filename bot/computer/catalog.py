"""The games that computers can play."""

from collections.abc import Callable

from bot.computer.game_model import Sense
from bot.computer.seka import SekaSense
from bot.computer.seotda import SeotdaSense
from bot.games import seka, seotda
from bot.games.house_rules import HouseRules
from bot.games.view import View

_SENSES: dict[type[HouseRules], Callable[[View], Sense]] = {seotda.Rules: SeotdaSense, seka.Rules: SekaSense}


def sense_of(view: View) -> Sense:
    return _SENSES[type(view.rules)](view)
