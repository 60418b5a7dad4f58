"""The games on offer."""

from bot.games import seka, seotda

GAMES = {game.name: game for game in (seotda.GAME, seka.GAME)}
