"""Seka's pages."""

from functools import partial
from typing import Any

from bot.games.seka import GAME
from bot.games.seka.scoring import TOP_SCORE, score_name
from bot.i18n import phrase
from bot.reference import common
from bot.reference.seka import hands
from bot.reference.topic import Topic, article

SCORES = range(TOP_SCORE, 6, -1)
_keys = partial(common.topic_keys, GAME)
# The prefix tells the preset `svara` from the replay of that name.
_PRESETS = " ".join(f"preset-{name}" for name in GAME.presets)


def _topic(name: str, see: str, **details: Any) -> Topic:
    return article(f"seka-{name}", *_keys(see), **details)


def _score_topic(points: int) -> Topic:
    return Topic(
        f"seka-{points}",
        score_name(points),
        phrase("about-seka-score"),
        partial(hands.one_score, points),
        see=_keys("ranking svara"),
        names=[f"{points}{unit}" for unit in ("", "points", "pts", "점", "очко", "очка", "очков")],
        is_hand=True,
    )


_HANDS = (
    *(
        _topic(name, "ranking", facts=partial(hands.combination, name, example), is_hand=True)
        for name, example in hands.COMBINATIONS.items()
    ),
    _topic("pair", "aces set jokers ranking", facts=hands.pair),
    _topic("sixes", "set ranking", facts=hands.sixes, house_rules=["sixes"], is_hand=True),
    _topic("sevens", "preset-svara ranking", facts=hands.sevens, house_rules=["sevens"], is_hand=True),
    _topic("jokers", "ranking house-rules", facts=hands.jokers, house_rules=["jokers"]),
)
_MOVES = (
    _topic("blind", "betting preset-online", house_rules=["blind"]),
    _topic("bet", "betting match raise"),
    _topic("check", "betting bet fold"),
    _topic("match", "betting raise reveal"),
    _topic("raise", "betting match all-in"),
    _topic("fold", "betting time"),
    _topic("compare", "betting reveal", house_rules=["compare"]),
    _topic("reveal", "betting compare svara", house_rules=["open_reveal"]),
    _topic("svara", "replays buy-in splits preset-svara"),
)
_OVERVIEWS = (
    article(
        "seka",
        *_keys("ranking betting cards house-rules"),
        "seotda",
        facts=partial(common.changed_rules, GAME),
        contents=common.HOW_TO_PLAY_CONTENTS,
        is_overview=True,
    ),
    _topic(
        "ranking",
        "betting cards",
        facts=hands.ranking,
        contents=[hand.key for hand in _HANDS],
        is_overview=True,
    ),
    _topic("betting", "ranking", contents=[*(move.key for move in _MOVES), "all-in"], is_overview=True),
    _topic("cards", "ranking preset-svara", facts=hands.deck, house_rules=["deck"], is_overview=True),
    _topic(
        "house-rules",
        _PRESETS,
        facts=common.rules_in_force,
        contents=_keys("cards jokers sixes sevens blind compare buy-in reveal"),
        is_overview=True,
    ),
)
TOPICS = (
    *_OVERVIEWS,
    *_HANDS,
    *_MOVES,
    *(
        common.preset(f"seka-preset-{name}", GAME, name, see=_keys(f"{_PRESETS} house-rules"))
        for name in GAME.presets
    ),
    *map(_score_topic, SCORES),
)
