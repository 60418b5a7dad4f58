"""Seotda's pages."""

from functools import partial
from itertools import groupby
from typing import Any

from bot.games.seotda import GAME, Rules
from bot.games.seotda.ranking import Pair
from bot.i18n import phrase
from bot.reference import common
from bot.reference.seotda import hands
from bot.reference.seotda.hands import family_of, key_of
from bot.reference.topic import Topic, article

_keys = partial(common.topic_keys, GAME)
_PAIRS = hands.best_first(Rules())
_SPECIAL_RULES = {
    "ttaengjabi": ["specials"],
    "amhaengeosa": ["amhaengeosa", "specials"],
    "meong-gusa": ["meong_ceiling", "rematch", "specials"],
    "gusa": ["rematch", "specials"],
}
# Half-typed and misspelt names are matched against these. Whole names are read by rule, in typed.py.
_NUMBERED_FAMILIES = {
    "gwangttaeng": ("", "gwangttaeng", "광땡"),
    "ttaeng": ("ttaeng", "땡", "ттэн"),
    "kkeut": ("kkeut", "끗", "ккыт"),
}


def _topic(name: str, see: str, **details: Any) -> Topic:
    return article(f"seotda-{name}", *_keys(see), **details)


def _family_topic(family: str) -> Topic:
    members = [key_of(pair) for pair in _PAIRS if family_of(pair) == family]
    return _topic(family, "ranking", facts=partial(hands.family, family), contents=members, is_hand=True)


def _hand_topic(pair: Pair) -> Topic:
    family, numbers = family_of(pair), pair.name.values.values()
    return Topic(
        key_of(pair),
        pair.name,
        phrase(f"about-seotda-{family}"),
        partial(hands.hand, pair),
        _SPECIAL_RULES.get(family, ()),
        see=_keys(f"ranking {family if numbers else 'showdown'}"),
        names=[f"{number} {suffix}" for number in numbers for suffix in _NUMBERED_FAMILIES[family]],
        is_hand=True,
    )


_HOW_TO_PLAY = (
    article(
        "seotda",
        *_keys("ranking betting cards house-rules"),
        "seka",
        contents=[*_keys("three-cards five-cards one-at-a-time"), *common.HOW_TO_PLAY_CONTENTS],
        is_overview=True,
    ),
    *(
        _topic(name, see, house_rules=[rule], contents=common.HOW_TO_PLAY_CONTENTS)
        for name, see, rule in (
            ("three-cards", "ranking betting cards house-rules", "cards"),
            ("five-cards", "five-card-ranking building hwang betting house-rules", "cards"),
            ("one-at-a-time", "ranking betting cards tazza house-rules", "deal"),
        )
    ),
)
_OVERVIEWS = (
    _topic(
        "ranking",
        "specials showdown betting cards five-card-ranking",
        facts=hands.ranking,
        contents=[*(f"seotda-{family}" for family, _ in groupby(_PAIRS, family_of)), "seotda-hwang"],
        is_overview=True,
    ),
    _topic(
        "betting",
        "ranking",
        contents=_keys("check pping call ttadang half raise all-in die laps rounds"),
        is_overview=True,
    ),
    _topic("cards", "ranking", facts=hands.deck, house_rules=["deck"], is_overview=True),
    _topic(
        "house-rules",
        " ".join(GAME.presets),
        facts=common.rules_in_force,
        contents=_keys(
            "three-cards five-cards one-at-a-time cards ttaeng-bonus specials amhaengeosa meong-gusa rematch"
            " splits buy-in half raise check laps rounds opener"
        ),
        is_overview=True,
    ),
)
_RULES = (
    _topic(
        "five-card-ranking",
        "five-cards building hwang",
        facts=lambda rules: hands.ranking(hands.with_five_cards(rules)),
    ),
    _topic("building", "five-cards hwang five-card-ranking", facts=hands.building),
    _topic("ttaeng-bonus", "ttaeng tazza", facts=hands.bonus_shares, house_rules=["ttaeng_bonus"]),
    _topic("showdown", "specials rematch ranking"),
    _topic(
        "specials",
        "showdown",
        facts=hands.specials,
        house_rules=["specials"],
        contents=_keys(" ".join(_SPECIAL_RULES)),
    ),
    _topic("rematch", "gusa meong-gusa", house_rules=["rematch"], contents=["replays", "buy-in"]),
    *(
        common.preset(f"seotda-{name}", GAME, name, see=_keys(" ".join([*GAME.presets, "house-rules"])))
        for name in GAME.presets
    ),
)
_MOVES = (
    _topic("check", "betting pping", house_rules=["check"]),
    _topic("pping", "betting ttadang half pings"),
    _topic("call", "betting ttadang die"),
    _topic("ttadang", "betting half laps"),
    _topic("half", "betting raise", house_rules=["sizing"]),
    _topic("raise", "betting half", house_rules=["amounts"]),
    _topic("die", "betting check"),
    _topic("laps", "betting rounds", house_rules=["laps"]),
    _topic("rounds", "betting laps", house_rules=["rounds"]),
)
_HANDS = (
    *map(_family_topic, _NUMBERED_FAMILIES),
    *map(_hand_topic, _PAIRS),
    Topic(
        "seotda-hwang",
        phrase("hand-hwang"),
        phrase("about-seotda-hwang"),
        hands.hwang,
        see=_keys("five-cards building five-card-ranking"),
        is_hand=True,
    ),
)
TOPICS = (*_HOW_TO_PLAY, *_OVERVIEWS, *_RULES, *_MOVES, *_HANDS)
