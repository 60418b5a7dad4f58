"""Seotda in the reference: its topics, its hands, and typed hands with bare months."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, groupby, product
from typing import Any

from bot.games.outcome import Verdict
from bot.games.seotda import GAME, Rules, judge
from bot.games.seotda.cards import DECK_40, Hwatu, of_month
from bot.games.seotda.parsing import read_cards
from bot.games.seotda.ranking import GABO, GWANGTTAENG, Pair, describe, pair_of, plain_name
from bot.i18n import Phrase, Refusal, phrase
from bot.reference import common
from bot.reference.book import Book, Entry, Facts, Sequel, Topic, WhichCard, article
from bot.reference.odds import Census, Outcome, percent

# Hands


def _replayers(verdict: Verdict, rules: Rules) -> tuple[int, ...]:
    """A gusa that wins alone is not asked."""
    return tuple(place for place in verdict.rematch if rules.rematch == "auto" or verdict.winners != (place,))


@lru_cache(maxsize=32)
def _census(rules: Rules) -> Census[Pair]:
    def duel(*hands: Sequence[Hwatu]) -> Outcome:
        verdict = judge(hands, rules)
        return Outcome.REMATCH if _replayers(verdict, rules) else Outcome.of(verdict.winners)

    return Census(rules.pack, 2, partial(pair_of, rules=rules), duel)


def _best_first(rules: Rules) -> list[Pair]:
    """With the special hands last."""
    return sorted(_census(rules).hands, key=lambda pair: (1, pair.rank) if pair.special else (0, -pair.rank))


def _family(pair: Pair) -> str:
    return pair.name.key.removeprefix("hand-")


def _key(pair: Pair) -> str:
    return "-".join(map(str, ("seotda", _family(pair), *pair.name.values.values())))


def _hand(pair: Pair, rules: Rules) -> Facts:
    census = _census(rules)
    example: Any = _census(Rules()).hands[pair][0]
    if pair not in census.hands:
        return Facts([[phrase("odds-not-played", rank=plain_name(pair.rank))]], describe(example, rules))
    if example not in census.hands[pair]:
        example = census.hands[pair][0]
    standing = [phrase("odds-made-of", ways=tuple(_ways(pair, rules))), *_standing(pair, rules)]
    return Facts([standing, _odds([pair], rules)], describe(example, rules))


def _ways(pair: Pair, rules: Rules) -> Iterator[Phrase]:
    """Months where any of their cards will do, and otherwise the cards, or those that will not."""
    by_months: dict[tuple[int, ...], dict[bool, list[Phrase]]] = {}
    for two in combinations(sorted(rules.pack, key=lambda card: card.month), 2):
        ways = by_months.setdefault((two[0].month, two[1].month), {True: [], False: []})
        ways[pair_of(two, rules) == pair].append(phrase("shown-cards", cards=two))
    for (low, high), ways in by_months.items():
        if len(ways[True]) > len(ways[False]):
            yield phrase("odds-months", low=low, high=high, but=tuple(ways[False]), count=len(ways[False]))
        else:
            yield from ways[True]


def _standing(pair: Pair, rules: Rules) -> Iterator[Phrase]:
    """Runs of plain ranks, and the special hands against which it fares otherwise than their ranks would."""
    census, ranking = _census(rules), _best_first(rules)
    met = [other for other in ranking if census.meetings(pair, other)]
    ranks_met = {other.rank for other in met}
    plain = {other.rank: census.outcome(pair, other) for other in ranking if not other.special}
    against: dict[Outcome, list[Phrase]] = {outcome: [] for outcome in Outcome}
    for outcome, run in groupby(plain, plain.__getitem__):
        ranks = list(run)
        if len(ranks) > 2:
            against[outcome].append(
                phrase("odds-run", first=plain_name(ranks[0]), last=plain_name(ranks[-1]))
            )
        elif outcome is not Outcome.TIE or ranks[0] in ranks_met:
            against[outcome] += [_opponent(plain_name(rank), rank in ranks_met) for rank in ranks]
    for other in ranking:
        if other.special and other != pair and (outcome := census.outcome(pair, other)) != plain[other.rank]:
            against[outcome].append(_opponent(other.name, other in met))
    for outcome, hands in against.items():
        if hands:
            yield phrase("odds-against", outcome=outcome, hands=tuple(hands))


def _opponent(name: Phrase, can_meet: bool) -> Phrase:
    return name if can_meet else phrase("odds-never-met", hand=name)


def _odds(pairs: Sequence[Pair], rules: Rules) -> list[Phrase]:
    census = _census(rules)
    odds = census.odds(pairs)
    if rules.cards == 3:
        twos = {two for pair in pairs for two in census.hands[pair]}
        held = [not twos.isdisjoint(combinations(three, 2)) for three in combinations(rules.pack, 3)]
        odds.insert(1, phrase("odds-in-three", share=percent(sum(held), len(held))))
    return odds


def _entry(pairs: Sequence[Pair], rules: Rules) -> Entry:
    census, pair = _census(rules), pairs[0]
    cards: Any = census.hands[pair][0]
    name = pair.name if len(pairs) == 1 else phrase(f"topic-seotda-{_family(pair)}")
    low, high = sorted(card.month for card in cards)
    if len(pairs) > 1 or pair.special:
        note = phrase(f"ranking-{_family(pair)}", ceiling=rules.meong_ceiling)
    elif pair.rank <= GABO:
        note = phrase("ranking-sum", digit=pair.rank)
    else:
        note = phrase("ranking-brights" if pair.rank >= GWANGTTAENG else "ranking-months", low=low, high=high)
    return Entry(cards, name, note, census.share(pairs))


def _ranking(rules: Rules) -> Facts:
    return Facts(chart=[_entry(list(pairs), rules) for _, pairs in groupby(_best_first(rules), _family)])


def _members(family: str, rules: Rules) -> Facts:
    pairs = [pair for pair in _best_first(rules) if _family(pair) == family]
    return Facts([_odds(pairs, rules)], chart=[_entry([pair], rules) for pair in pairs])


def _specials(rules: Rules) -> Facts:
    return Facts(chart=[_entry([pair], rules) for pair in _best_first(rules) if pair.special])


def _cards(rules: Rules) -> Facts:
    chart = []
    for month in range(1, 11):
        cards = of_month(month, rules.pack)
        kinds = tuple(phrase("ranking-kind", kind=card.kind) for card in cards if card.kind != "Q")
        chart.append(Entry(cards, phrase("ranking-month", month=month), phrase("ranking-kinds", kinds=kinds)))
    return Facts(chart=chart)


# Topics

_SUFFIXES = {
    "gwangttaeng": ("", "gwangttaeng", "gwang", "gwang pair", "광땡", "광"),
    "ttaeng": ("ttaeng", "ding", "pair", "땡", "ттэн", "тэн", "пара"),
    "kkeut": ("kkeut", "kkeus", "끗", "끝", "ккыт"),
}
_HAND_RULES = {
    "ttaengjabi": ["specials"],
    "amhaengeosa": ["amhaengeosa", "specials"],
    "meong-gusa": ["meong_ceiling", "rematch", "specials"],
    "gusa": ["rematch", "specials"],
}


def _topic(name: str, *see: str, **details: Any) -> Topic:
    return article(f"seotda-{name}", *(f"seotda-{each}" for each in see), **details)


def _hand_topic(pair: Pair) -> Topic:
    family, numbers = _family(pair), pair.name.values.values()
    return Topic(
        _key(pair),
        pair.name,
        phrase(f"about-seotda-{family}"),
        partial(_hand, pair),
        _HAND_RULES.get(family, ()),
        see=["seotda-ranking", f"seotda-{family}" if numbers else "seotda-showdown"],
        names=[f"{number} {suffix}" for number in numbers for suffix in _SUFFIXES[family]],
    )


def _keys(names: str) -> list[str]:
    return [name if name in common.KEYS else f"seotda-{name}" for name in names.split()]


_PAIRS = _best_first(Rules())
_TOPICS = (
    article("seotda", *_keys("ranking betting cards house-rules"), "seka", contents=common.KEYS),
    _topic(
        "ranking",
        *("specials", "showdown", "betting", "cards"),
        facts=_ranking,
        contents=[f"seotda-{family}" for family, _ in groupby(_PAIRS, _family)],
    ),
    _topic(
        "betting", "ranking", contents=_keys("check pping call ttadang half raise all-in die laps rounds")
    ),
    _topic("cards", "ranking", facts=_cards, house_rules=["deck"], names=[card.code for card in DECK_40]),
    _topic(
        "house-rules",
        *GAME.presets,
        facts=common.rules_in_force,
        contents=_keys(
            "three-cards cards specials amhaengeosa meong-gusa rematch splits buy-in half raise check"
            " laps rounds opener"
        ),
    ),
    _topic("three-cards", "ranking", "betting", house_rules=["cards", "deal"]),
    _topic("showdown", "specials", "rematch", "ranking"),
    _topic(
        "specials",
        "showdown",
        facts=_specials,
        house_rules=["specials", "ttaeng_bonus"],
        contents=_keys(" ".join(_HAND_RULES)),
    ),
    _topic("rematch", "gusa", "meong-gusa", house_rules=["rematch"], contents=["replays", "buy-in"]),
    _topic("check", "betting", "pping", house_rules=["check"]),
    _topic("pping", "betting", "ttadang", "half"),
    _topic("call", "betting", "ttadang", "die"),
    _topic("ttadang", "betting", "half", "laps"),
    _topic("half", "betting", "raise", house_rules=["sizing"]),
    _topic("raise", "betting", "half", house_rules=["amounts"]),
    _topic("die", "betting", "check"),
    _topic("laps", "betting", "rounds", house_rules=["laps"]),
    _topic("rounds", "betting", "laps", house_rules=["rounds"]),
    *(common.preset(GAME, name) for name in GAME.presets),
    *(
        _topic(
            family,
            "ranking",
            facts=partial(_members, family),
            contents=[_key(pair) for pair in _PAIRS if _family(pair) == family],
        )
        for family in _SUFFIXES
    ),
    *map(_hand_topic, _PAIRS),
)

# Typed hands


def _name_cards(hands: Sequence[Any], rules: Rules | None) -> tuple[list[tuple[Hwatu, ...]], Rules]:
    named = [card for hand in hands for card in hand if isinstance(card, Hwatu)]
    # With no table to say otherwise, a junk card means the larger deck.
    rules = rules or Rules(deck=20 if set(named) <= set(Rules().pack) else 40)
    for card in named:
        if card not in rules.pack:
            raise Refusal("judge-not-in-deck", card=card, deck=rules.deck)
    bare = [month for hand in hands for month in hand if isinstance(month, int)]
    spare = {month: [card for card in of_month(month, rules.pack) if card not in named] for month in bare}
    for month, cards in spare.items():
        if bare.count(month) > len(cards):
            raise Refusal("judge-month-used-up", month=month, cards=of_month(month, rules.pack))
    for place in range(len(hands)):
        _ask_if_it_matters(hands, place, spare, rules)
    return [tuple(spare[card].pop(0) if card in spare else card for card in hand) for hand in hands], rules


def _ask_if_it_matters(hands: Sequence[Any], place: int, spare: dict[int, list[Hwatu]], rules: Rules) -> None:
    choices = [spare.get(card, [card]) for card in hands[place]]
    pairs = {two: pair_of(two, rules) for two in product(*choices) if two[0] != two[1]}
    for slot, month in enumerate(hands[place]):
        # It matters if, beside one and the same other card, it can make two different hands.
        made = {(two[1 - slot], pair) for two, pair in pairs.items()}
        if len(made) > len({other for other, _ in made}):
            names = tuple(pair.name for pair in dict.fromkeys(pairs.values()))
            typed, answers = [list(hand) for hand in hands], {}
            for card in choices[slot]:
                typed[place][slot] = card
                answers[card] = "/".join(" ".join(map(repr, hand)) for hand in typed)
            raise WhichCard(phrase("judge-which-card", month=month, number=place + 1, hands=names), answers)


def _sequel(verdict: Verdict, rules: Rules) -> Sequel | None:
    if numbers := tuple(place + 1 for place in _replayers(verdict, rules)):
        words = phrase("judge-rematch", numbers=numbers, rule=rules.rematch)
        return Sequel(words, stands=rules.rematch != "auto")
    return Sequel(rules.in_words("ties")) if len(verdict.winners) > 1 else None


BOOK = Book(
    GAME, "HANGUL", _TOPICS, DECK_40, 2, read_cards, _name_cards, lambda *hand: _key(pair_of(*hand)), _sequel
)
