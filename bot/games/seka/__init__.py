from bot.games.seka.cards import parse_cards

__all__ = ["parse_cards"]
