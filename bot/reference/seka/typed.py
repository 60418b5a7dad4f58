"""Choosing real cards for Seka hands that were typed as cards, as a score, or as two or three of a rank."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from bot.games.cards import distinct
from bot.games.numerals import NUMERALS, Numeral, number_of
from bot.games.seka import Rules, parse_cards, score
from bot.games.seka.cards import POINTS
from bot.games.seka.parsing import RANK_WORDS
from bot.games.words import Vocabulary, normalise, split_words
from bot.i18n import Refusal, phrase
from bot.reference.book import ReadHands, choose_examples
from bot.reference.seka.topics import SCORES
from bot.reference.topic import Cards


class _OfARank(NamedTuple):
    rank: str
    size: int


_POINTS = "points"
_NUMBERS = Vocabulary(NUMERALS)
_WORDS = Vocabulary[object](
    {_POINTS: "point points pts 점 очк* очков"},
    {Numeral(2): "pair 페어 원페어 пар*", Numeral(3): "trip trips triple set 트리플 трик* тройк*"},
    dict(NUMERALS.items()),
    {Numeral(int(rank)) if rank.isdigit() else rank: words for rank, words in RANK_WORDS.items()},
    ignored="of s x kind 장 개",
)


def _read_name(text: str) -> _OfARank | int | None:
    """Cards of one rank, as in `three aces`, `KKK` or `3 шестёрки`, or a score, as in `31`."""
    text = re.sub(r"^a (?=pair|set)|of a kind", "", normalise(text).strip())
    # `666` is three sixes.
    text = re.sub(r"\b(10|[6-9])\1{1,2}\b", lambda run: f"{run[1]} " * run[0].count(run[1]), text)
    words: list[object] = []
    for word in split_words(text):
        read = _WORDS.read(word)
        if read is None:
            return None
        words += read
    points = number_of([word for word in words if word != _POINTS])
    # A small number by itself is more likely a card that lacks its suit.
    if points and points in SCORES and (_POINTS in words or points > 10):
        return int(points)
    return _of_a_rank(words, only_numbers=all(map(_NUMBERS.read, split_words(text))))


def _of_a_rank(words: Sequence[object], only_numbers: bool) -> _OfARank | None:
    spelt = [str(number_of([word]) or word) for word in words]
    ranks, others = [each for each in spelt if each in POINTS], [each for each in spelt if each not in POINTS]
    if len(set(ranks)) != 1:
        return None
    if not others and len(ranks) in (2, 3):
        return _OfARank(ranks[0], len(ranks))
    # `3 6` and `три шесть` are two months of Seotda.
    if not only_numbers and len(ranks) == 1 and others in (["2"], ["3"]):
        return _OfARank(ranks[0], int(others[0]))
    return None


def names_a_hand(text: str) -> bool:
    try:
        parse_cards(text)
    except Refusal as refusal:
        # `6S 6S` is a card typed twice, though it also reads as a plural.
        return refusal.reason.key != "card-repeated" and _read_name(text) is not None
    return False


def topic_of_name(text: str) -> str | None:
    match _read_name(text) if names_a_hand(text) else None:
        case int(points):
            return f"seka-{points}"
        case _OfARank("7", _):
            return "seka-sevens"
        case _OfARank("6", 3):
            return "seka-sixes"
        case _OfARank("A", 2):
            return "seka-aces"
        case _OfARank(_, size):
            return "seka-pair" if size == 2 else "seka-set"
    return None


def read_hands(texts: Sequence[str], rules: Rules) -> ReadHands:
    if len(texts) > rules.max_seats:
        raise Refusal("judge-too-many-hands", count=len(texts), most=rules.max_seats)
    options = {place: _hands_named(text, rules) for place, text in enumerate(texts) if names_a_hand(text)}
    hands = {place: parse_cards(text) for place, text in enumerate(texts) if place not in options}
    for place, cards in hands.items():
        if len(cards) != 3:
            raise Refusal(
                "judge-card-count", game=phrase("game-seka"), size=3, number=place + 1, count=len(cards)
            )
    taken = distinct(chain(*hands.values()))
    for card in taken:
        if card not in rules.pack:
            raise Refusal("judge-not-in-deck", card=card, deck=rules.deck)
    chosen = {**hands, **choose_examples(options, taken)}
    return ReadHands([chosen[place] for place in range(len(texts))], guessed=bool(options))


def _hands_named(text: str, rules: Rules) -> Sequence[Cards]:
    name = _read_name(text)
    hands = _hands_of_a_rank(name, rules) if isinstance(name, _OfARank) else _hands_by_score(rules).get(name)
    if not hands:
        raise Refusal("judge-no-such-hand", text=text.strip())
    return hands


def _hands_of_a_rank(name: _OfARank, rules: Rules) -> Sequence[Cards]:
    """The hands with that many of the rank in which no joker or third card adds to the score."""
    plain = [card for card in rules.pack if card not in rules.jokers]
    of_rank = [card for card in rules.pack if card.rank == name.rank]
    if len(set(of_rank) & set(plain)) >= name.size:
        of_rank = [card for card in of_rank if card in plain]
    others = [card for card in plain if card.rank != name.rank]
    scores = {
        (*same, *rest): score((*same, *rest), rules)
        for same in combinations(of_rank, name.size)
        for rest in combinations(others, 3 - name.size)
    }
    lowest = min(scores.values(), default=0)
    return [cards for cards, points in scores.items() if points == lowest]


@lru_cache(maxsize=8)
def _hands_by_score(rules: Rules) -> dict[int | None, list[Cards]]:
    hands: dict[int | None, list[Cards]] = {}
    for cards in combinations(rules.pack, 3):
        hands.setdefault(score(cards, rules), []).append(cards)
    return hands
