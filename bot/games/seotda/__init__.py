"""Seotda (섯다)."""

from bot.games.game import Game
from bot.games.seotda.hand import SHARES, SeotdaHand
from bot.games.seotda.parsing import parse_cards
from bot.games.seotda.rules import PRESETS, Rules
from bot.games.seotda.showdown import judge

GAME = Game("seotda", SeotdaHand, PRESETS, parse_cards, shares=tuple(dict(SHARES)))

__all__ = ["GAME", "Rules", "judge", "parse_cards"]
