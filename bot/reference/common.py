"""The topics that all games share, and the pages on house rules and presets that each game has."""

from collections.abc import Sequence

from bot.games.game import Game
from bot.games.house_rules import HouseRules
from bot.i18n import Phrase, phrase
from bot.reference.topic import Facts, Topic, article

_RULES = (
    article("stake", "pot", "all-in", "table"),
    article("pot", "side-pots", "splits", "stake"),
    article("opener", "table", "splits", house_rules=["opener"]),
    article("all-in", "side-pots", "stake"),
    article("side-pots", "all-in", "splits", "replays"),
    article("splits", "replays", "side-pots", house_rules=["ties"]),
    article("replays", "seotda-rematch", "seka-svara", "buy-in"),
    article("buy-in", "replays", house_rules=["buy_in"]),
    article("void", "replays", "seotda-rematch", "splits"),
)
_AT_THE_TABLE = (
    article("panel", "settings", "auto-moves", "table"),
    article("settings", "panel", "pings"),
    article("auto-moves", "panel", "time"),
    article("time", "pings", "auto-moves", "leaving", "table"),
    article("pings", "settings", "time"),
    article("auto-deal", "sitting-out", "pause", "host"),
    article("sitting-out", "auto-deal", "leaving"),
    article("pause", "auto-deal", "host", "tournament-absence"),
    article("show-cards", "pot", "table"),
    article("host", "accept", "pause", "table"),
    article("accept", "host", "stake"),
    article("leaving", "sitting-out", "time", "table"),
    article("practice", "computer", "hint"),
    article("computer", "practice", "hint", "tournament"),
    article("hint", "practice", "computer"),
)
_CHIPS = (
    article("chips", "refill", "seasons", "stake"),
    article("refill", "chips", "practice"),
    article("seasons", "chips", "tournament"),
)
_TOURNAMENTS = (
    article("tournament", "tournament-levels", "tournament-prizes", "tournament-absence", is_overview=True),
    article("tournament-levels", "tournament", "tournament-prizes"),
    article("tournament-prizes", "tournament", "tournament-absence"),
    article("tournament-absence", "tournament", "tournament-prizes"),
)
_TABLE = article(
    "table",
    *("seotda", "seka", "chips", "tournament"),
    contents=[topic.key for topic in _AT_THE_TABLE],
    is_overview=True,
)
TOPICS = (_TABLE, *_RULES, *_AT_THE_TABLE, *_CHIPS, *_TOURNAMENTS)
KEYS = frozenset(topic.key for topic in TOPICS)
HOW_TO_PLAY_CONTENTS = (*(topic.key for topic in _RULES), "time", "table", "practice", "chips", "tournament")


def topic_keys(game: Game, names: str) -> list[str]:
    """The keys for short names with spaces between them. A name that is not a shared topic is the game's."""
    return [name if name in KEYS else f"{game.name}-{name}" for name in names.split()]


def rules_in_force(rules: HouseRules) -> Facts:
    return Facts([_listed(rules, list(rules.menu()))])


def changed_rules(game: Game, rules: HouseRules) -> Facts:
    """The house rules in which a table differs from the game's default."""
    changed = _listed(rules, rules.differences(game.default_rules))
    return Facts([[phrase("reference-at-this-table"), *changed]] if changed else [])


def preset(key: str, game: Game, name: str, see: Sequence[str]) -> Topic:
    """The default preset's page lists every rule, and any other preset's page lists what it changes."""
    rules = game.presets[name]
    facts = Facts([_listed(rules, rules.differences(game.default_rules) or list(rules.menu()))])
    return article(key, *(other for other in see if other != key), facts=lambda _: facts)


def _listed(rules: HouseRules, names: Sequence[str]) -> list[Phrase]:
    return [phrase("reference-item", item=rules.in_words(name)) for name in names if rules.applies(name)]
