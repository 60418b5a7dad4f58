"""What the engine adds to Seka's pages: charts, examples and odds."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import cycle, groupby
from typing import Any, NamedTuple

from bot.games.seka import Rules, judge, parse_cards, score
from bot.games.seka.cards import POINTS, French
from bot.games.seka.scoring import describe, score_name
from bot.i18n import phrase
from bot.reference.odds import EveryHand, Outcome
from bot.reference.topic import ChartEntry, Facts

COMBINATIONS = {"suit": "AH KH 9H", "set": "QS QH QD", "aces": "AS AH 8D", "single": "KS 9H 8D"}
"""Each way to score under any rules, with an example."""
_CHART = ("AS AH AD", "AH KH 10H", "QS QH QD", "9D 8D 7D", "AS AH 8D", "JS 9S 7H", "6S 6H 6D", "KS KH 9D")
_SEVENS = ("7S 7H 7D", "7S 7H 9D")


class _Kind(NamedTuple):
    points: int
    combination: str


def _kind(cards: Sequence[French], rules: Rules) -> _Kind:
    holding = describe(cards, rules)
    counting = [card for card in cards if card in holding.counting]
    ranks = [card.rank for card in counting if card not in rules.jokers]
    if len(counting) == 1:
        return _Kind(holding.rank, "single")
    if rules.sevens and all(card.rank == "7" for card in counting):
        return _Kind(holding.rank, "sevens")
    if len(ranks) > 1 and len(set(ranks)) == 1:
        return _Kind(holding.rank, "set" if len(counting) == 3 else "aces")
    return _Kind(holding.rank, "suit")


@lru_cache(maxsize=8)
def hand_counts(rules: Rules) -> EveryHand[_Kind]:
    return EveryHand(
        rules.pack, 3, partial(_kind, rules=rules), lambda *hands: Outcome.of(judge(hands, rules).winners)
    )


def ranking(rules: Rules) -> Facts:
    hands = [parse_cards(cards) for cards in (*_CHART, *(_SEVENS if rules.sevens else ()))]
    hands = [cards for cards in hands if set(cards) <= set(rules.pack)]
    if rules.jokers:
        hands.append(_with_joker(rules.jokers[0], rules))
    chart = []
    for cards in sorted(hands, key=lambda cards: score(cards, rules), reverse=True):
        note = phrase(f"topic-seka-{_kind(cards, rules).combination}")
        if set(cards) & set(rules.jokers):
            note = phrase("ranking-with-joker", hand=note)
        chart.append(ChartEntry(cards, score_name(score(cards, rules)), note, holding=describe(cards, rules)))
    return Facts(chart=chart)


def deck(rules: Rules) -> Facts:
    chart = []
    in_deck = [rank for rank in reversed(POINTS) if any(card.rank == rank for card in rules.pack)]
    for points, ranks in groupby(in_deck, POINTS.__getitem__):
        cards = parse_cards(" ".join(rank + suit for rank, suit in zip(cycle(ranks), "SHCD")))
        chart.append(ChartEntry(cards, score_name(points), phrase("ranking-ranks", points=points)))
    return Facts(chart=chart)


def combination(name: str, example: str, rules: Rules) -> Facts:
    counts = hand_counts(rules)
    kinds = sorted(kind for kind in counts.examples if kind.combination == name)
    cards: Any = parse_cards(example)
    if not kinds:
        return Facts(example=describe(cards, rules))
    if _kind(cards, rules) not in kinds:
        cards = counts.examples[kinds[-1]][0]
    least, most = kinds[0].points, kinds[-1].points
    scores = phrase("odds-run", first=most, last=score_name(least)) if least < most else score_name(least)
    span = [] if name == "sevens" else [phrase("odds-scores", scores=scores)]
    return Facts([[*span, *counts.odds(kinds)]], describe(cards, rules))


def one_score(points: int, rules: Rules) -> Facts:
    counts = hand_counts(rules)
    kinds = [kind for kind in counts.examples if kind.points == points]
    if not kinds:
        return Facts([[phrase("odds-no-such-score")]])
    scores = sorted({kind.points for kind in counts.examples}, reverse=True)
    index = scores.index(points)
    results = [phrase("odds-made-by", ways=tuple(phrase(f"topic-seka-{each.combination}") for each in kinds))]
    for outcome, run in ((Outcome.WIN, scores[index + 1 :]), (Outcome.LOSS, scores[:index])):
        if run:
            lowest = score_name(run[-1])
            others = phrase("odds-run", first=run[0], last=lowest) if run[1:] else lowest
            results.append(phrase("odds-against", outcome=outcome, hands=others))
    example: Any = counts.examples[kinds[0]][-1]
    return Facts([results, counts.odds(kinds)], describe(example, rules))


def sixes(rules: Rules) -> Facts:
    cards = sorted((card for card in rules.pack if card.rank == "6"), key=rules.jokers.__contains__)
    return Facts(example=describe(cards[:3], rules) if cards else None)


def sevens(rules: Rules) -> Facts:
    """At a table without the rule, the page shows the odds that it would give."""
    if rules.sevens:
        return combination("sevens", _SEVENS[0], rules)
    facts = combination("sevens", _SEVENS[0], rules.changed(sixes=False, sevens=True))
    return Facts([[phrase("odds-if-played"), *facts.paragraphs[0]]], facts.example)


def jokers(rules: Rules) -> Facts:
    """Uses the customary joker if the table has none."""
    joker = (rules.jokers or parse_cards("7C"))[0]
    return Facts(example=describe(_with_joker(joker, rules), Rules(jokers=(joker,))))


def _with_joker(joker: French, rules: Rules) -> tuple[French, ...]:
    partners = [card for card in parse_cards("AS KS QS JS") if card not in rules.jokers]
    return (joker, *partners[:2])
