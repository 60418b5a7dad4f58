"""What two hwatu cards make."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple

from bot.games.outcome import Holding
from bot.games.seotda.cards import DECKS, Hwatu
from bot.games.seotda.rules import Rules
from bot.i18n import Phrase, phrase

# Plain ranks are numbers, and the higher wins. From 0 to 9 they are the last digit of the months' sum.
MANGTONG, GABO = 0, 9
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
    GUPPING: "gupping", DOKSA: "doksa", ALI: "ali", SAMPAL: "sampal",
}  # fmt: skip
_MEONG_CEILINGS = {"nine": NINE_TTAENG, "jang": JANGTTAENG, "gwang": GWANGTTAENG}


class Special(StrEnum):
    TTAENGJABI = "ttaengjabi"
    AMHAENGEOSA = "amhaengeosa"
    MEONG_GUSA = "meong-gusa"
    GUSA = "gusa"


class Pair(NamedTuple):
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
    first, second = cards
    return _pair(first.month, first.kind, second.month, second.kind, rules.specials, rules.amhaengeosa)


def best_two(cards: Sequence[Hwatu], rules: Rules) -> tuple[Hwatu, ...]:
    """The best plain rank and, between equals, the one with a power."""
    pairs = {two: pair_of(two, rules) for two in combinations(cards, 2)}
    return max(pairs, key=lambda two: (pairs[two].rank, pairs[two].special is not None))


def describe(cards: Sequence[Hwatu], rules: Rules) -> Holding:
    two = best_two(cards, rules)
    pair = pair_of(two, rules)
    percent = _percent_below(pair.rank, rules.deck)
    notes = [phrase("strength-best") if pair.rank == SAMPAL else phrase("strength-beats", percent=percent)]
    others = [pair_of(other, rules) for other in combinations(cards, 2) if other != two]
    for special in dict.fromkeys(each.special for each in (pair, *others) if each.special):
        notes.append(phrase(f"power-{special}", ceiling=rules.meong_ceiling))
    return Holding(tuple(cards), pair.name, pair.rank, two, tuple(notes))


def plain_name(rank: int) -> Phrase:
    if rank in _NAMES:
        return phrase(f"hand-{_NAMES[rank]}")
    if rank == GWANGTTAENG:
        return phrase("hand-gwangttaeng", months=0)
    if rank >= ONE_TTAENG:
        return phrase("hand-ttaeng", month=rank - ONE_TTAENG + 1)
    return phrase("hand-kkeut", points=rank)


@cache  # Bounded by the pairs of a deck.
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
def _percent_below(rank: int, deck: int) -> int:
    rules = Rules(deck=deck)
    ranks = [pair_of(two, rules).rank for two in combinations(DECKS[deck], 2)]
    return 100 * sum(other < rank for other in ranks) // len(ranks)
