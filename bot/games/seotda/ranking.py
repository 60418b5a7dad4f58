"""What hwatu cards make, and how a hand is described to its owner."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from bot.games.cards import Card
from bot.games.outcome import Holding
from bot.games.seotda import five_cards
from bot.games.seotda.builds import build_name
from bot.games.seotda.cards import DECKS, Hwatu
from bot.games.seotda.rules import Rules
from bot.i18n import Phrase, phrase

# Plain ranks are numbers, and the higher wins. From 0 to 9 they are the last digit of the months' sum.
HWANG, MANGTONG, GABO = -1, 0, 9
SERYUK, JANGSA, JANGPPING, GUPPING, DOKSA, ALI = range(10, 16)
ONE_TTAENG, NINE_TTAENG, JANGTTAENG = 16, 24, 25
GWANGTTAENG, SAMPAL = 26, 27

_BY_MONTHS = {
    (1, 2): ALI,
    (1, 4): DOKSA,
    (1, 9): GUPPING,
    (1, 10): JANGPPING,
    (4, 10): JANGSA,
    (4, 6): SERYUK,
}
_NAMES = {
    MANGTONG: "mangtong", GABO: "gabo", SERYUK: "seryuk", JANGSA: "jangsa", JANGPPING: "jangpping",
    GUPPING: "gupping", DOKSA: "doksa", ALI: "ali", SAMPAL: "sampal", HWANG: "hwang",
}  # fmt: skip
_MEONG_CEILINGS = {"nine": NINE_TTAENG, "jang": JANGTTAENG, "gwang": GWANGTTAENG}


class Special(StrEnum):
    TTAENGJABI = "ttaengjabi"
    AMHAENGEOSA = "amhaengeosa"
    MEONG_GUSA = "meong-gusa"
    GUSA = "gusa"


class Pair(NamedTuple):
    """What any two cards make, whether or not they are of the same month."""

    rank: int
    special: Special | None
    name: Phrase

    def catches(self, rank: int) -> bool:
        if self.special is Special.TTAENGJABI:
            return ONE_TTAENG <= rank <= NINE_TTAENG
        return self.special is Special.AMHAENGEOSA and rank == GWANGTTAENG

    def may_replay(self, rank: int, rules: Rules) -> bool:
        if self.special is Special.MEONG_GUSA:
            return rank <= _MEONG_CEILINGS[rules.meong_ceiling]
        return self.special is Special.GUSA and rank <= ALI


def pair_of(cards: Sequence[Hwatu], rules: Rules) -> Pair:
    """The hand that two cards make, or that five leave after the best build."""
    if len(cards) == 5:
        rank = five_card_rank(tuple(sorted([card.month for card in cards])))
        return Pair(rank, None, plain_name(rank))
    first, second = cards
    return _pair(first.month, first.kind, second.month, second.kind, rules.specials, rules.amhaengeosa)


def best_two(cards: Sequence[Hwatu], rules: Rules) -> tuple[Hwatu, ...]:
    """The two cards with the highest plain rank. Between equal ranks, a special hand is preferred."""
    pairs = {two: pair_of(two, rules) for two in combinations(cards, 2)}
    return max(pairs, key=lambda two: (pairs[two].rank, pairs[two].special is not None))


@lru_cache(maxsize=2002)  # There are 2,002 sorted lists of five months.
def five_card_rank(months: tuple[int, ...]) -> int:
    left = five_cards.months_left(months)
    if left is None:
        return HWANG
    return ONE_TTAENG + left[0] - 1 if left[0] == left[1] else sum(left) % 10


@cache
def five_card_counts(deck: int) -> Counter[int]:
    """How many of all the hands of five cards have each rank."""
    counts = Counter[int]()
    for months in combinations_with_replacement(range(1, 11), 5):
        counts[five_card_rank(months)] += prod(comb(deck // 10, held) for held in Counter(months).values())
    return +counts  # The plus drops ranks that no hand has.


def describe(cards: Sequence[Hwatu], rules: Rules, played: Sequence[Hwatu] = ()) -> Holding:
    """What one, two, three or five cards make. Of three, the two `played` count, or else the best two."""
    if len(cards) == 1:
        return _describe_one(cards[0], rules)
    if len(cards) == 5:
        return _describe_five(cards, rules)
    return _describe_pair(tuple(cards), rules, tuple(played))


@lru_cache(maxsize=512)  # A hand is described for its panel, the reveal, the records and the album.
def _describe_pair(cards: tuple[Hwatu, ...], rules: Rules, played: tuple[Hwatu, ...]) -> Holding:
    two = played or best_two(cards, rules)
    pair = pair_of(two, rules)
    notes = [_strength(pair.rank, _best_two_counts(rules.deck, len(cards)))]
    others = [] if played else [pair_of(other, rules) for other in combinations(cards, 2) if other != two]
    for special in dict.fromkeys(each.special for each in (pair, *others) if each.special):
        notes.append(phrase(f"power-{special}", ceiling=rules.meong_ceiling))
    summary = phrase("summary-plain", cards=cards, hand=pair.name)
    strength = phrase(f"power-in-short-{pair.special}") if pair.special else notes[0]
    why = _why(two, pair)
    return Holding(cards, pair.name, pair.rank, two, why, summary, tuple(notes), strength=strength)


def _describe_one(card: Hwatu, rules: Rules) -> Holding:
    partners = {pair_of((card, other), rules): other for other in rules.pack if other != card}
    good = [pair for pair in partners if pair.rank >= SERYUK or pair.special]
    # The second cards are given as text, so that every `Card` in a view is one that its seat has seen.
    hands = tuple(
        phrase("can-make", hand=pair.name, card=phrase("card-hwatu", **asdict(partners[pair])))
        for pair in sorted(good, key=lambda pair: -pair.rank)
    )
    name, notes = phrase("hand-one-card", month=card.month), (phrase("strength-can-make", hands=hands),)
    summary = phrase("summary-plain", cards=(card,), hand=name)
    at_best = phrase("strength-at-best", hand=max(partners, key=lambda pair: pair.rank).name)
    why = phrase("made-of-first-card")
    return Holding((card,), name, HWANG, (card,), why, summary, notes, strength=at_best)


def _describe_five(cards: Sequence[Hwatu], rules: Rules) -> Holding:
    pair = pair_of(cards, rules)
    notes = (_strength(pair.rank, five_card_counts(rules.deck)),)
    parts = five_cards.split(cards)
    if parts is None:
        summary = phrase("summary-plain", cards=tuple(cards), hand=pair.name)
        why = phrase("made-of-no-build")
        return Holding(tuple(cards), pair.name, HWANG, tuple(cards), why, summary, notes, strength=notes[0])
    three, two = parts
    months = [card.month for card in three]
    build, total = build_name(months), sum(months)
    terms, rest = _sum_in_words(three), _why(two, pair)
    why = phrase("made-of-named-build", build=build, terms=terms, total=total, rest=rest)
    summary = phrase(
        "summary-named-build", build=build, building=three, total=total, cards=two, hand=pair.name
    )
    tags: dict[Card, Phrase] = dict.fromkeys(three, phrase("tag-builds", build=build, total=total))
    return Holding((*three, *two), pair.name, pair.rank, two, why, summary, notes, tags, notes[0])


def _why(two: Sequence[Hwatu], pair: Pair) -> Phrase:
    if pair.rank >= GWANGTTAENG:
        return phrase("made-of-brights", terms=_sum_in_words(two))
    if pair.rank > GABO or pair.special:
        return phrase("made-of-sum", terms=_sum_in_words(two))
    total = two[0].month + two[1].month
    return phrase(
        "made-of-last-digit" if total >= 10 else "made-of-total",
        terms=_sum_in_words(two),
        total=total,
        digit=total % 10,
    )


def _sum_in_words(cards: Sequence[Hwatu]) -> str:
    return " + ".join(map(str, sorted(card.month for card in cards)))


def _strength(rank: int, counts: Counter[int]) -> Phrase:
    if rank == max(counts):
        return phrase("strength-best")
    beaten = sum(count for other, count in counts.items() if other < rank)
    return phrase("strength-beats", percent=100 * beaten // counts.total())


def plain_name(rank: int) -> Phrase:
    if rank in _NAMES:
        return phrase(f"hand-{_NAMES[rank]}")
    if rank == GWANGTTAENG:
        return phrase("hand-gwangttaeng", months=0)
    if rank >= ONE_TTAENG:
        return phrase("hand-ttaeng", month=rank - ONE_TTAENG + 1)
    return phrase("hand-kkeut", points=rank)


@cache  # The cache stays small, since a deck has only so many pairs.
def _pair(month: int, kind: str, other_month: int, other_kind: str, specials: str, amhaengeosa: bool) -> Pair:
    months = (min(month, other_month), max(month, other_month))
    kinds = kind + other_kind if month < other_month else other_kind + kind
    rank = _plain_rank(months, kinds)
    special = _special(months, kinds, specials)
    if special and (amhaengeosa or special is not Special.AMHAENGEOSA):
        return Pair(rank, special, phrase(f"hand-{special}"))
    if rank == GWANGTTAENG:
        return Pair(rank, None, phrase("hand-gwangttaeng", months=10 + months[1]))
    return Pair(rank, None, plain_name(rank))


def _plain_rank(months: tuple[int, int], kinds: str) -> int:
    low, high = months
    if kinds == "GG":
        return SAMPAL if months == (3, 8) else GWANGTTAENG
    if low == high:
        return ONE_TTAENG + low - 1
    return _BY_MONTHS.get(months, (low + high) % 10)


def _special(months: tuple[int, int], kinds: str, specials: str) -> Special | None:
    if specials == "none":
        return None
    loose = specials == "loose"
    animals = kinds == "AA" or (loose and "R" not in kinds)
    if months == (3, 7) and (loose or kinds == "GA"):
        return Special.TTAENGJABI
    if months == (4, 7) and animals:
        return Special.AMHAENGEOSA
    if months == (4, 9):
        return Special.MEONG_GUSA if animals else Special.GUSA
    return None


@cache
def _best_two_counts(deck: int, size: int) -> Counter[int]:
    """How many of all the hands of `size` cards have each rank with their best two."""
    rules = Rules(deck=deck)
    hands = combinations(DECKS[deck], size)
    return Counter(max(pair_of(two, rules).rank for two in combinations(cards, 2)) for cards in hands)
