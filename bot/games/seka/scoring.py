"""What three cards score, and who wins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bot.games.cards import Card, check_hands
from bot.games.outcome import Holding, Occasion, Verdict
from bot.games.seka.cards import POINTS, French
from bot.games.seka.rules import Rules
from bot.i18n import Phrase, phrase

JOKER_POINTS = 11
TWO_SEVENS = 23
THREE_ACES = 33
TOP_SCORE = THREE_SIXES = THREE_SEVENS = 34

_Combination = tuple[int, Sequence[French]]
"""A score, and the cards that make it."""


def score(cards: Sequence[French], rules: Rules) -> int:
    check_hands([cards], size=3)
    return _best(cards, rules)[0]


def describe(cards: Sequence[French], rules: Rules) -> Holding:
    points, counting = _best(cards, rules)
    counting = tuple(card for card in cards if card in counting)
    jokers = tuple(card for card in cards if card in rules.jokers)
    name, counts = score_name(points), score_counts(rules)
    beaten = sum(count for other, count in counts.items() if other < points)
    notes = (
        phrase("strength-scored-by", cards=counting, count=len(counting)),
        phrase("strength-beats", percent=100 * beaten // counts.total()),
    )
    if jokers:
        summary = phrase("summary-jokers", cards=tuple(cards), hand=name, jokers=jokers, count=len(jokers))
    else:
        summary = phrase("summary-plain", cards=tuple(cards), hand=name)
    tags: dict[Card, Phrase] = {card: phrase("tag-joker") for card in jokers}
    why = _why(points, counting, rules)
    return Holding(tuple(cards), name, points, counting, why, summary, notes, tags, strength=notes[-1])


def judge(hands: Sequence[Sequence[French]], rules: Rules) -> Verdict:
    scores = [score(cards, rules) for cards in hands]
    best, *rest = sorted(scores, reverse=True)
    if rest and rest[0] < best:
        why = phrase("why-outscores", winner=best, loser=rest[0])
    else:
        why = phrase("why-tie", hand=score_name(best))
    winners = tuple([place for place, points in enumerate(scores) if points == best])
    return Verdict(winners, (), why, _occasion(best, rules))


def score_counts(rules: Rules) -> Counter[int]:
    """How many of all possible hands have each score."""
    return _score_counts(rules.deck, rules.jokers, rules.sixes, rules.sevens)


def score_name(points: int) -> Phrase:
    return phrase("hand-score", points=points)


def _best(cards: Sequence[French], rules: Rules) -> _Combination:
    jokers = [card for card in cards if card in rules.jokers] if rules.jokers else []
    naturals = [card for card in cards if card not in jokers] if jokers else cards
    if rules.sixes and not jokers and all(card.rank == "6" for card in cards):
        return THREE_SIXES, cards
    sevens = [card for card in cards if card.rank == "7"] if rules.sevens else []
    if len(sevens) == 3:
        return THREE_SEVENS, cards
    best: _Combination = (0, ())
    for group in _groups(naturals):
        points = sum([POINTS[card.rank] for card in group])
        if points > best[0]:
            best = points, group
    points = best[0] + JOKER_POINTS * len(jokers)
    if len(sevens) == 2 and points < TWO_SEVENS:
        return TWO_SEVENS, sevens
    return points, [*best[1], *jokers]


def _groups(naturals: Sequence[French]) -> Iterator[Sequence[French]]:
    """The sets of cards that may be added up: one suit, one rank, or the aces. Jokers are added later."""
    for suit in dict.fromkeys([card.suit for card in naturals]):
        yield [card for card in naturals if card.suit == suit]
    if len({card.rank for card in naturals}) == 1:
        yield naturals
    yield [card for card in naturals if card.rank == "A"]


def _why(points: int, counting: Sequence[French], rules: Rules) -> Phrase:
    values = [JOKER_POINTS if card in rules.jokers else POINTS[card.rank] for card in counting]
    has_a_fixed_score = sum(values) != points
    if has_a_fixed_score:
        return phrase("made-of-sixes") if rules.sixes else phrase("made-of-sevens", count=len(counting))
    if len(values) == 1:
        return phrase("made-of-one-card")
    return phrase("made-of-sum", terms=" + ".join(map(str, values)))


def _occasion(points: int, rules: Rules) -> Occasion | None:
    if points == TOP_SCORE:
        return Occasion(phrase("occasion-three-sixes" if rules.sixes else "occasion-three-sevens"), "royal")
    return Occasion(phrase("occasion-three-aces"), "royal") if points == THREE_ACES else None


@lru_cache(maxsize=64)
def _score_counts(deck: int, jokers: tuple[French, ...], sixes: bool, sevens: bool) -> Counter[int]:
    """Keyed by the scoring rules alone, so that tables which differ only in betting share the work."""
    rules = Rules(deck=deck, jokers=jokers, sixes=sixes, sevens=sevens)
    return Counter(_best(cards, rules)[0] for cards in combinations(rules.pack, 3))
