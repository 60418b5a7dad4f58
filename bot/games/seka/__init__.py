"""Seka (Сека)."""

from bot.games.game import Game
from bot.games.seka.hand import SekaHand
from bot.games.seka.parsing import parse_cards
from bot.games.seka.rules import PRESETS, Rules
from bot.games.seka.scoring import judge, score

GAME = Game("seka", SekaHand, PRESETS, parse_cards, wording={"raise": "raise-to", "buy-in": "join-svara"})

__all__ = ["GAME", "Rules", "judge", "parse_cards", "score"]
