"""The pages that pages.toml lists, and what the engine adds to those on house rules and presets."""

import tomllib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.house_rules import HouseRules
from bot.i18n import Phrase, phrase
from bot.reference.topic import Facts, Topic

_PAGES = tomllib.loads((files("bot.reference") / "pages.toml").read_text("utf-8"))


def listed(game: str = "", facts: Mapping[str, Any] = {}) -> list[Topic]:
    """One game's pages, or else those that all games share. `facts` is keyed without the game."""

    def keys(names: str) -> list[str]:
        return [name if name in _PAGES else f"{game}-{name}" for name in names.split()]

    return [
        Topic(
            key,
            phrase(f"topic-{key}"),
            phrase(f"about-{key}"),
            facts.get(key.removeprefix(f"{game}-"), lambda rules: Facts()),
            page.get("rules", "").split(),
            keys(page["see"]),
            keys(page.get("contents", "")),
        )
        for key, page in _PAGES.items()
        if game == next((name for name in GAMES if key.partition("-")[0] == name), "")
    ]


def rules_in_force(rules: HouseRules) -> Facts:
    return Facts([_in_words(rules, list(rules.menu()))])


def changed_rules(game: Game, rules: HouseRules) -> Facts:
    """The house rules in which a table differs from the game's default."""
    changed = _in_words(rules, rules.differences(game.default_rules))
    return Facts([[phrase("reference-at-this-table"), *changed]] if changed else [])


def preset(game: Game, name: str, _table: HouseRules) -> Facts:
    """The default preset's page lists every rule, and any other preset's page lists what it changes."""
    rules = game.presets[name]
    return Facts([_in_words(rules, rules.differences(game.default_rules) or list(rules.menu()))])


def _in_words(rules: HouseRules, names: Sequence[str]) -> list[Phrase]:
    return [phrase("reference-item", item=rules.in_words(name)) for name in names if rules.applies(name)]
