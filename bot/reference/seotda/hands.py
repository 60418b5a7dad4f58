"""What the engine adds to Seotda's pages: charts, examples, odds, and what each hand beats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby
from typing import Any

from bot.games.seotda import Rules, bonus, five_cards
from bot.games.seotda.builds import BUILDS, build_name
from bot.games.seotda.cards import Hwatu, of_month
from bot.games.seotda.ranking import GABO, GWANGTTAENG, HWANG, Pair, describe, pair_of, plain_name
from bot.i18n import Phrase, phrase
from bot.reference.odds import Outcome, percent
from bot.reference.seotda.odds import MONTHS, hand_counts
from bot.reference.topic import ChartEntry, Facts


def best_first(rules: Rules) -> list[Pair]:
    """The hands in play, with the special hands last."""
    pairs = hand_counts(rules).examples
    return sorted(pairs, key=lambda pair: (1, pair.rank) if pair.special else (0, -pair.rank))


def family_of(pair: Pair) -> str:
    """Its name without any number: `ttaeng` for 9-ttaeng, and `ali` for ali."""
    return pair.name.key.removeprefix("hand-")


def key_of(pair: Pair) -> str:
    return "-".join(map(str, ("seotda", family_of(pair), *pair.name.values.values())))


# Charts


def ranking(rules: Rules) -> Facts:
    return Facts(chart=[_entry(list(pairs), rules) for _, pairs in groupby(best_first(rules), family_of)])


def family(name: str, rules: Rules) -> Facts:
    pairs = [pair for pair in best_first(rules) if family_of(pair) == name]
    if not pairs:
        return Facts([[phrase("odds-not-with-five-cards")]])
    return Facts([_odds(pairs, rules)], chart=[_entry([pair], rules) for pair in pairs])


def specials(rules: Rules) -> Facts:
    if rules.cards == 5:
        return Facts([[phrase("odds-not-with-five-cards")]])
    return Facts(chart=[_entry([pair], rules) for pair in best_first(rules) if pair.special])


def deck(rules: Rules) -> Facts:
    chart = []
    for month in MONTHS:
        cards = of_month(month, rules.pack)
        kinds = tuple(phrase("ranking-kind", kind=card.kind) for card in cards if card.kind != "Q")
        name, note = phrase("ranking-month", month=month), phrase("ranking-kinds", kinds=kinds)
        chart.append(ChartEntry(cards, name, note))
    return Facts(chart=chart)


def _entry(pairs: Sequence[Pair], rules: Rules) -> ChartEntry:
    counts, pair = hand_counts(rules), pairs[0]
    example = _example(pair, rules)
    holding = describe(example, rules) if rules.cards == 5 else None
    cards: Any = holding.cards if holding else example
    name = pair.name if len(pairs) == 1 else phrase(f"topic-seotda-{family_of(pair)}")
    low, high = sorted(card.month for card in cards[-2:])
    if len(pairs) > 1 or pair.special or pair.rank == HWANG:
        note = phrase(f"ranking-{family_of(pair)}", ceiling=rules.meong_ceiling)
    elif pair.rank <= GABO:
        note = phrase("ranking-sum", digit=pair.rank)
    else:
        note = phrase("ranking-brights" if pair.rank >= GWANGTTAENG else "ranking-months", low=low, high=high)
    return ChartEntry(cards, name, note, counts.share(pairs), holding)


# Single pages


def building(rules: Rules) -> Facts:
    """Every set of three months that builds, and an example."""
    builds = [months for months in BUILDS if len(set(months)) > 1 or rules.deck == 40]
    lines = [phrase("odds-build", build=build_name(each), terms="+".join(map(str, each))) for each in builds]
    return Facts([[phrase("odds-builds", ways=tuple(lines))]], build((1, 2, 7), rules).example)


def build(months: Sequence[int], rules: Rules) -> Facts:
    """An example that leaves the best pair of another month."""
    hand = [*months, *[max(set(MONTHS) - set(months))] * 2]
    cards = [card for month in dict.fromkeys(hand) for card in of_month(month)[: hand.count(month)]]
    return Facts(example=describe(cards, replace(rules, cards=5)))


def bonus_shares(rules: Rules) -> Facts:
    ranks = [pair.rank for pair in best_first(rules) if bonus.percent_for(pair.rank)]
    shares = []
    for share, run in groupby(dict.fromkeys(ranks), bonus.percent_for):
        best, *rest = map(plain_name, run)
        hands = phrase("odds-run", first=best, last=rest[-1]) if rest else best
        shares.append(phrase("odds-bonus", hands=hands, percent=share))
    return Facts([shares])


def hwang(rules: Rules) -> Facts:
    rules = replace(rules, cards=5)
    return hand(best_first(rules)[-1], rules)


def hand(pair: Pair, rules: Rules) -> Facts:
    if pair not in hand_counts(rules).examples:
        return _not_in_play(pair, rules)
    results = list(_results(pair, rules))
    if rules.cards != 5:
        results.insert(0, phrase("odds-made-of", ways=tuple(_ways_to_make(pair, rules))))
    return Facts([results, _odds([pair], rules)], describe(_example(pair, rules), rules))


def _example(pair: Pair, rules: Rules) -> Any:
    """Cards that make this hand under the default rules too, so that they teach nothing misleading."""
    examples: Any = hand_counts(rules).examples[pair]
    usual = hand_counts(Rules()).examples.get(pair, [])
    if rules.cards != 5:
        return next((cards for cards in usual if cards in examples), examples[0])
    # Two brights would be gabo here, but a reader would take them for a gwangttaeng.
    twos = [set(two) for two in usual]
    plain = [cards for cards in examples if (split := five_cards.split(cards)) and set(split[1]) in twos]
    return plain[len(plain) // 2] if plain else examples[0]


def _not_in_play(pair: Pair, rules: Rules) -> Facts:
    example: Any = hand_counts(Rules()).examples[pair][0]
    if rules.cards == 5:
        return Facts([[phrase("odds-not-with-five-cards")]], describe(example, Rules()))
    return Facts([[phrase("odds-not-played", rank=plain_name(pair.rank))]], describe(example, rules))


def _ways_to_make(pair: Pair, rules: Rules) -> Iterator[Phrase]:
    """Two months, with any exceptions, where most of their cards make the hand. Otherwise the cards."""
    by_months: dict[tuple[int, ...], dict[bool, list[Phrase]]] = {}
    for two in combinations(sorted(rules.pack, key=lambda card: card.month), 2):
        ways = by_months.setdefault((two[0].month, two[1].month), {True: [], False: []})
        ways[pair_of(two, rules) == pair].append(_two_cards(*two))
    for (low, high), ways in by_months.items():
        if len(ways[True]) > len(ways[False]):
            exceptions = tuple(dict.fromkeys(ways[False]))
            yield phrase("odds-months", low=low, high=high, but=exceptions, count=len(exceptions))
        else:
            yield from dict.fromkeys(ways[True])


def _two_cards(*cards: Hwatu) -> Phrase:
    # A month's two junk cards have one name.
    first, second = (
        phrase("odds-card", month=card.month, kind=card.kind.replace("Q", "P")) for card in cards
    )
    return phrase("odds-cards", first=first, second=second)


def _results(pair: Pair, rules: Rules) -> Iterator[Phrase]:
    """What the hand beats, ties with and loses to.

    Plain hands are given as ranges. A special hand is named only if its power changes the outcome.
    """
    counts, ranked = hand_counts(rules), best_first(rules)
    can_meet = [other for other in ranked if counts.deals(pair, other)]
    ranks_met = {other.rank for other in can_meet}
    plain = {other.rank: counts.outcome(pair, other) for other in ranked if not other.special}
    against: dict[Outcome, list[Phrase]] = {outcome: [] for outcome in Outcome}
    for outcome, run in groupby(plain, plain.__getitem__):
        ranks = list(run)
        if len(ranks) > 2:
            against[outcome].append(
                phrase("odds-run", first=plain_name(ranks[0]), last=plain_name(ranks[-1]))
            )
        elif outcome is not Outcome.TIE or ranks[0] in ranks_met:
            against[outcome] += [_opponent(plain_name(rank), rank in ranks_met) for rank in ranks]
    for other in ranked:
        if other.special and other != pair and (outcome := counts.outcome(pair, other)) != plain[other.rank]:
            against[outcome].append(_opponent(other.name, other in can_meet))
    for outcome, hands in against.items():
        if hands:
            yield phrase("odds-against", outcome=outcome, hands=tuple(hands))


def _opponent(name: Phrase, can_meet: bool) -> Phrase:
    return name if can_meet else phrase("odds-never-met", hand=name)


def _odds(pairs: Sequence[Pair], rules: Rules) -> list[Phrase]:
    counts = hand_counts(rules)
    odds = counts.odds(pairs)
    if rules.cards == 3:
        twos = {two for pair in pairs for two in counts.examples[pair]}
        held = [not twos.isdisjoint(combinations(three, 2)) for three in combinations(rules.pack, 3)]
        odds.insert(1, phrase("odds-in-three", share=percent(sum(held), len(held))))
    return odds
