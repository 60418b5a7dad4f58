"""Choosing real cards for Seka hands that were typed as cards, as a score, by rank or as a class."""

import re
from collections.abc import Sequence
from itertools import chain, combinations, groupby
from typing import Any, NamedTuple

from bot.games.cards import distinct
from bot.games.numerals import NUMERALS, Numeral, number_of
from bot.games.seka import Rules, parse_cards, score
from bot.games.seka.cards import POINTS, French
from bot.games.seka.parsing import RANK_WORDS, parse_ranks, split_jokers
from bot.games.words import Vocabulary, normalise, split_words
from bot.i18n import Refusal, phrase
from bot.reference.book import ReadHands, choose_examples
from bot.reference.seka.hands import hand_counts
from bot.reference.seka.topics import SCORES
from bot.reference.terms import WORDS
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
    ignored="of s x kind 장 개 and with и 와 과 랑 이랑",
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
    texts, jokers = _with_jokers(texts, rules)
    rules = rules.changed(jokers=jokers)
    classes = {place: found for place, text in enumerate(texts) if (found := _of_a_class(text, rules))}
    options = {place: _hands_named(text, rules) for place, text in enumerate(texts) if names_a_hand(text)}
    options |= {place: found[len(found) // 2] for place, found in classes.items()}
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
    members = {place: [each[0] for each in hands] for place, hands in classes.items()}
    return ReadHands([chosen[place] for place in range(len(texts))], bool(options), members, jokers)


def _with_jokers(texts: Sequence[str], rules: Rules) -> tuple[list[str], tuple[French, ...]]:
    """The word for a joker labels a card of a whole hand, and otherwise stands for one more card."""
    jokers, read = list(rules.jokers), []
    for text in texts:
        rest, beside = split_jokers(text)
        if rest != text:
            usual = [*rules.jokers, *parse_cards("7C")]
            name = _read_name(rest)
            plain = [card for card in rules.pack if card not in usual]
            if names_a_hand(rest) and isinstance(name, _OfARank):
                cards = tuple(card for card in plain if card.rank == name.rank)[: name.size]
            else:
                cards = parse_cards(rest)
            held = [*(card for card in usual if card in cards), *beside, *cards]
            joker = (held if len(cards) > 2 else [card for card in usual if card not in cards] or usual)[0]
            jokers.append(joker)
            text = " ".join(card.code for card in dict.fromkeys([*cards, joker]))
        read.append(text)
    return read, tuple(dict.fromkeys(jokers))


def _of_a_class(text: str, rules: Rules) -> list[list[Cards]]:
    """The hands that `flush` or `Т К Д` may be, by score from the best. Empty for any other text."""
    ranks, hands = parse_ranks(text), list[Any]()
    if len(ranks) == 3 and len(set(ranks)) > 1:
        plain = [card for card in rules.pack if card.rank in ranks and card not in rules.jokers]
        hands = [three for three in combinations(plain, 3) if sorted(c.rank for c in three) == sorted(ranks)]
    elif name := class_named(text):
        examples = hand_counts(rules).examples
        hands = [cards for kind in examples if kind.combination == name for cards in examples[kind]]
    hands.sort(key=lambda cards: -score(cards, rules))
    return [list(same) for _, same in groupby(hands, lambda cards: score(cards, rules))]


def class_named(text: str) -> str | None:
    typed = normalise(text).strip()
    return next((name for name, words in WORDS["seka-classes"].items() if re.fullmatch(words, typed)), None)


def _hands_named(text: str, rules: Rules) -> Sequence[Cards]:
    name = _read_name(text)
    if isinstance(name, _OfARank):
        hands = _hands_of_a_rank(name, rules)
    else:
        hands = [*chain(*(each for kind, each in hand_counts(rules).examples.items() if kind.points == name))]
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
