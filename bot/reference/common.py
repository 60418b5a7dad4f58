"""The topics that every game shares, and the pages on house rules that every game has."""

from bot.games.game import Game
from bot.games.house_rules import HouseRules
from bot.i18n import Phrase, phrase
from bot.reference.book import Facts, Topic, article

_RULES = (
    article("stake", "pot", "all-in", "table"),
    article("pot", "side-pots", "splits", "stake"),
    article("opener", "table", "splits", house_rules=["opener"]),
    article("all-in", "side-pots", "stake"),
    article("side-pots", "all-in", "splits", "replays"),
    article("splits", "replays", "side-pots", house_rules=["ties"]),
    article("replays", "seotda-rematch", "seka-svara", "buy-in"),
    article("buy-in", "replays", house_rules=["buy_in"]),
    article("time", "leaving", "table"),
    article("leaving", "time", "table"),
)
KEYS = tuple(topic.key for topic in _RULES)
TOPICS = (article("table", "seotda", "seka", contents=KEYS), *_RULES)


def rules_in_force(rules: HouseRules) -> Facts:
    return Facts([[_listed(rules, name) for name in rules.menu()]])


def preset(game: Game, name: str) -> Topic:
    """The default preset is told in full, and any other by what it changes."""
    rules, default = game.presets[name], game.default_rules
    told = [
        rule for rule in rules.menu() if rules == default or getattr(rules, rule) != getattr(default, rule)
    ]
    others = [f"{game.name}-{other}" for other in game.presets if other != name]
    facts = Facts([[_listed(rules, rule) for rule in told]])
    return article(f"{game.name}-{name}", *others, f"{game.name}-house-rules", facts=lambda _: facts)


def _listed(rules: HouseRules, name: str) -> Phrase:
    return phrase("reference-item", item=rules.in_words(name))
