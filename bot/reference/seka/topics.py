"""Seka's pages."""

from functools import partial

from bot.games.seka import GAME
from bot.games.seka.scoring import TOP_SCORE, score_name
from bot.i18n import phrase
from bot.reference import pages
from bot.reference.seka import hands
from bot.reference.topic import Topic

SCORES = range(TOP_SCORE, 6, -1)
_FACTS = {
    "seka": partial(pages.changed_rules, GAME),
    "ranking": hands.ranking,
    "cards": hands.deck,
    "house-rules": pages.rules_in_force,
    "pair": partial(hands.combination, "pair", "KS KH 9D"),
    "sixes": hands.sixes,
    "sevens": hands.sevens,
    "jokers": hands.jokers,
    **{name: partial(hands.combination, name, example) for name, example in hands.COMBINATIONS.items()},
    **{f"preset-{name}": partial(pages.preset, GAME, name) for name in GAME.presets},
}


def _score_topic(points: int) -> Topic:
    return Topic(
        f"seka-{points}",
        score_name(points),
        phrase("about-seka-score"),
        partial(hands.one_score, points),
        see=["seka-ranking", "seka-svara"],
        names=[f"{points}{unit}" for unit in ("", "points", "pts", "점", "очко", "очка", "очков")],
    )


TOPICS = (*pages.listed("seka", _FACTS), *map(_score_topic, SCORES))
