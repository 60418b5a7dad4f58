"""Seka in the reference: its topics, its scores and combinations, and its typed hands."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import cycle, groupby
from typing import Any, NamedTuple

from bot.games.outcome import Verdict
from bot.games.seka import GAME, Rules, judge, parse_cards, score
from bot.games.seka.cards import DECK, POINTS, French
from bot.games.seka.scoring import THREE_SIXES, describe, score_name
from bot.i18n import phrase
from bot.reference import common
from bot.reference.book import Book, Entry, Facts, Sequel, Topic, article
from bot.reference.odds import Census, Outcome

_SCORES = range(THREE_SIXES, 6, -1)
_COMBINATIONS = {"suit": "AH KH 9H", "set": "QS QH QD", "aces": "AS AH 8D", "single": "KS 9H 8D"}
_CHART = ("AS AH AD", "AH KH 10H", "QS QH QD", "9D 8D 7D", "AS AH 8D", "JS 9S 7H", "6S 6H 6D", "KS KH 9D")


class _Kind(NamedTuple):
    points: int
    combination: str


def _kind(cards: Sequence[French], rules: Rules) -> _Kind:
    holding = describe(cards, rules)
    ranks = [card.rank for card in cards if card in holding.counting and card not in rules.jokers]
    if len(holding.counting) == 1:
        return _Kind(holding.rank, "single")
    if len(ranks) > 1 and len(set(ranks)) == 1:
        return _Kind(holding.rank, "set" if len(holding.counting) == 3 else "aces")
    return _Kind(holding.rank, "suit")


@lru_cache(maxsize=8)
def _census(rules: Rules) -> Census[_Kind]:
    return Census(
        rules.pack, 3, partial(_kind, rules=rules), lambda *hands: Outcome.of(judge(hands, rules).winners)
    )


def _ranking(rules: Rules) -> Facts:
    hands = [parse_cards(cards) for cards in _CHART]
    if rules.jokers:
        partners = [card for card in parse_cards("AS KS QS JS") if card not in rules.jokers]
        hands.append((rules.jokers[0], *partners[:2]))
    chart = []
    for cards in sorted(hands, key=lambda cards: score(cards, rules), reverse=True):
        holding = describe(cards, rules)
        note = phrase(f"topic-seka-{_kind(cards, rules).combination}")
        chart.append(
            Entry(cards, holding.name, phrase("ranking-with-joker", hand=note) if holding.tags else note)
        )
    return Facts(chart=chart)


def _cards(rules: Rules) -> Facts:
    chart = []
    for points, ranks in groupby(reversed(POINTS), POINTS.get):
        cards = parse_cards(" ".join(rank + suit for rank, suit in zip(cycle(ranks), "SHCD")))
        chart.append(Entry(cards, score_name(POINTS[cards[0].rank]), phrase("ranking-ranks", points=points)))
    return Facts(chart=chart)


def _combination(name: str, rules: Rules) -> Facts:
    census = _census(rules)
    kinds = sorted(kind for kind in census.hands if kind.combination == name)
    example: Any = parse_cards(_COMBINATIONS[name])
    if _kind(example, rules) not in kinds:
        example = census.hands[kinds[-1]][0]
    least, most = kinds[0].points, kinds[-1].points
    scores = phrase("odds-run", first=most, last=score_name(least)) if least < most else score_name(least)
    span = phrase("odds-scores", scores=scores)
    return Facts([[span, *census.odds(kinds)]], describe(example, rules))


def _score(points: int, rules: Rules) -> Facts:
    census = _census(rules)
    kinds = [kind for kind in census.hands if kind.points == points]
    if not kinds:
        return Facts([[phrase("odds-no-such-score")]])
    scores = sorted({kind.points for kind in census.hands}, reverse=True)
    place = scores.index(points)
    standing = [
        phrase("odds-made-by", ways=tuple(phrase(f"topic-seka-{each.combination}") for each in kinds))
    ]
    for outcome, run in ((Outcome.WIN, scores[place + 1 :]), (Outcome.LOSS, scores[:place])):
        if run:
            lowest = score_name(run[-1])
            others = phrase("odds-run", first=run[0], last=lowest) if run[1:] else lowest
            standing.append(phrase("odds-against", outcome=outcome, hands=others))
    example: Any = census.hands[kinds[0]][-1]
    return Facts([standing, census.odds(kinds)], describe(example, rules))


def _sixes(rules: Rules) -> Facts:
    sixes = [card for card in rules.pack if card.rank == "6"]
    return Facts(example=describe(sorted(sixes, key=rules.jokers.__contains__)[:3], rules))


def _jokers(rules: Rules) -> Facts:
    """With the usual joker where the table has none."""
    joker = (rules.jokers or parse_cards("7C"))[0]
    partners = [card for card in parse_cards("AS KS QS JS") if card not in rules.jokers]
    return Facts(example=describe((joker, *partners[:2]), Rules(jokers=(joker,))))


def _score_topic(points: int) -> Topic:
    return Topic(
        f"seka-{points}",
        score_name(points),
        phrase("about-seka-score"),
        partial(_score, points),
        see=["seka-ranking", "seka-svara"],
        names=[f"{points}{unit}" for unit in ("", "points", "pts", "점", "очко", "очка", "очков")],
    )


def _topic(name: str, *see: str, **details: Any) -> Topic:
    return article(f"seka-{name}", *see, **details)


_HANDS = (
    *(_topic(name, "seka-ranking", facts=partial(_combination, name)) for name in _COMBINATIONS),
    _topic("sixes", "seka-set", "seka-ranking", facts=_sixes, house_rules=["sixes", "sevens", "deck"]),
    _topic("jokers", "seka-ranking", "seka-house-rules", facts=_jokers, house_rules=["jokers"]),
)
_ACTIONS = (
    _topic("bet", "seka-betting", "seka-match", "seka-raise"),
    _topic("match", "seka-betting", "seka-raise", "seka-reveal"),
    _topic("raise", "seka-betting", "seka-match", "all-in"),
    _topic("fold", "seka-betting", "time"),
    _topic("reveal", "seka-betting", "seka-svara", house_rules=["open_reveal", "compare", "blind"]),
    _topic("svara", "replays", "buy-in", "splits"),
)
_TOPICS = (
    article(
        "seka",
        "seka-ranking",
        "seka-betting",
        "seka-cards",
        "seka-house-rules",
        "seotda",
        contents=common.KEYS,
    ),
    _topic("ranking", "seka", "seka-betting", facts=_ranking, contents=[hand.key for hand in _HANDS]),
    _topic("betting", "seka", "seka-ranking", contents=[*(action.key for action in _ACTIONS), "all-in"]),
    _topic("cards", "seka", "seka-ranking", facts=_cards, names=[card.code for card in DECK]),
    _topic(
        "house-rules",
        "seka",
        facts=common.rules_in_force,
        contents=["seka-jokers", "seka-sixes", "buy-in", "seka-reveal"],
    ),
    *_HANDS,
    *_ACTIONS,
    *map(_score_topic, _SCORES),
)


def _sequel(verdict: Verdict, rules: Rules) -> Sequel | None:
    return Sequel(phrase("judge-svara")) if len(verdict.winners) > 1 else None


def _as_typed(hands: Any, rules: Rules | None) -> tuple[Any, Rules]:
    return hands, rules or Rules()


BOOK = Book(
    GAME, "CYRILLIC", _TOPICS, DECK, 3, parse_cards, _as_typed, lambda *hand: f"seka-{score(*hand)}", _sequel
)
