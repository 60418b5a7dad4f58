"""What three cards score, and who wins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bot.games.cards import Card, check_hands
from bot.games.outcome import Holding, Verdict
from bot.games.seka.cards import DECK, POINTS, French
from bot.games.seka.rules import Rules
from bot.i18n import Phrase, phrase

JOKER_POINTS = 11
THREE_SIXES = 34

_Combination = tuple[int, Sequence[French]]


def score(cards: Sequence[French], rules: Rules) -> int:
    check_hands([cards], size=3)
    return _best(cards, rules)[0]


def describe(cards: Sequence[French], rules: Rules) -> Holding:
    points, counting = _best(cards, rules)
    counting = tuple(card for card in cards if card in counting)
    notes = (
        phrase("strength-scored-by", cards=counting, count=len(counting)),
        phrase("strength-beats", percent=_percents_below(rules.jokers, rules.sixes)[points]),
    )
    tags: dict[Card, Phrase] = {card: phrase("tag-joker") for card in cards if card in rules.jokers}
    return Holding(tuple(cards), score_name(points), points, counting, notes, tags)


def judge(hands: Sequence[Sequence[French]], rules: Rules) -> Verdict:
    scores = [score(cards, rules) for cards in hands]
    best, *rest = sorted(scores, reverse=True)
    if rest and rest[0] < best:
        why = phrase("why-outscores", winner=best, loser=rest[0])
    else:
        why = phrase("why-tie", hand=score_name(best))
    return Verdict(tuple([place for place, points in enumerate(scores) if points == best]), (), why)


def score_name(points: int) -> Phrase:
    return phrase("hand-score", points=points)


def _best(cards: Sequence[French], rules: Rules) -> _Combination:
    jokers = [card for card in cards if card in rules.jokers] if rules.jokers else []
    naturals = [card for card in cards if card not in jokers] if jokers else cards
    if rules.sixes and not jokers and all(card.rank == "6" for card in cards):
        return THREE_SIXES, cards
    best: _Combination = (0, ())
    for group in _groups(naturals):
        points = sum([POINTS[card.rank] for card in group])
        if points > best[0]:
            best = points, group
    return best[0] + JOKER_POINTS * len(jokers), [*best[1], *jokers]


def _groups(naturals: Sequence[French]) -> Iterator[Sequence[French]]:
    """The combinations that the cards make, which any jokers then join."""
    for suit in dict.fromkeys([card.suit for card in naturals]):
        yield [card for card in naturals if card.suit == suit]
    if len({card.rank for card in naturals}) == 1:
        yield naturals
    yield [card for card in naturals if card.rank == "A"]


@lru_cache(maxsize=64)
def _percents_below(jokers: tuple[French, ...], sixes: bool) -> dict[int, int]:
    """For each score, the share of all hands that score less."""
    rules = Rules(jokers=jokers, sixes=sixes)
    counts = Counter(_best(cards, rules)[0] for cards in combinations(DECK, 3))
    return {
        points: 100 * sum(count for other, count in counts.items() if other < points) // counts.total()
        for points in counts
    }
