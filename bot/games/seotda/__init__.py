from bot.games.seotda.cards import parse_cards

__all__ = ["parse_cards"]
