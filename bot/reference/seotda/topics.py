"""Seotda's pages."""

from dataclasses import replace
from functools import partial

from bot.games.seotda import GAME, Rules
from bot.games.seotda.builds import BUILDS, Months, build_name
from bot.games.seotda.ranking import HWANG, Pair, plain_name
from bot.i18n import phrase
from bot.reference import pages
from bot.reference.seotda import hands
from bot.reference.seotda.hands import family_of, key_of
from bot.reference.topic import Topic

_SPECIAL_RULES = {
    "ttaengjabi": ["specials"],
    "amhaengeosa": ["amhaengeosa", "specials"],
    "meong-gusa": ["meong_ceiling", "rematch", "specials"],
    "gusa": ["rematch", "specials"],
}
# Half-typed and misspelt names are matched against these. Whole names are read by rule, in hand_names.py.
_NUMBERED_FAMILIES = {
    "gwangttaeng": ("", "gwangttaeng", "광땡"),
    "ttaeng": ("ttaeng", "땡", "ттэн"),
    "kkeut": ("kkeut", "끗", "ккыт", "points", "pts", "점", "очко", "очков"),
}
_FACTS = {
    "ranking": hands.ranking,
    "cards": hands.deck,
    "house-rules": pages.rules_in_force,
    "five-card-ranking": lambda rules: hands.ranking(replace(rules, cards=5)),
    "building": hands.building,
    "ttaeng-bonus": hands.bonus_shares,
    "specials": hands.specials,
    **{family: partial(hands.family, family) for family in _NUMBERED_FAMILIES},
    **{name: partial(pages.preset, GAME, name) for name in GAME.presets},
}


def _hand_topic(pair: Pair) -> Topic:
    family, numbers = family_of(pair), pair.name.values.values()
    return Topic(
        key_of(pair),
        pair.name,
        phrase(f"about-seotda-{family}"),
        hands.hwang if family == "hwang" else partial(hands.hand, pair),
        _SPECIAL_RULES.get(family, ()),
        see=["seotda-five-card-ranking", "seotda-building"]
        if family == "hwang"
        else ["seotda-ranking", f"seotda-{family if numbers else 'showdown'}"],
        names=[f"{number} {suffix}" for number in numbers for suffix in _NUMBERED_FAMILIES[family]],
    )


def _build_topic(months: Months) -> Topic:
    name, terms = build_name(months), " + ".join(map(str, months))
    text = phrase("about-seotda-build", build=name, terms=terms, total=sum(months))
    key, see = "-".join(map(str, ("seotda-build", *months))), ["seotda-building", "seotda-five-cards"]
    return Topic(key, name, text, partial(hands.build, months), see=see, names=BUILDS[months].split())


_PAIRS = [*hands.best_first(Rules()), Pair(HWANG, None, plain_name(HWANG))]
TOPICS = (*pages.listed("seotda", _FACTS), *map(_hand_topic, _PAIRS), *map(_build_topic, BUILDS))
