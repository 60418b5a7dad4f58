"""Choosing real cards for Seotda hands that were typed as cards, months or names."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations, combinations_with_replacement, product
from typing import Any

from bot.games.cards import distinct
from bot.games.seotda import Rules, five_cards
from bot.games.seotda.builds import build_name, read_build
from bot.games.seotda.cards import Hwatu, of_month
from bot.games.seotda.parsing import read_cards
from bot.games.seotda.ranking import Pair, best_two, five_card_rank, pair_of, plain_name
from bot.i18n import Refusal, phrase
from bot.reference.book import Ambiguous, ReadHands, choose_examples
from bot.reference.seotda.hand_names import read_name
from bot.reference.seotda.hands import best_first, key_of
from bot.reference.seotda.odds import MONTHS, hand_counts

_Typed = tuple[Hwatu | int, ...]
"""A hand in which a number stands for any card of that month."""


def read_hands(texts: Sequence[str], table_rules: Rules | None) -> ReadHands:
    if not (table_rules and table_rules.cards == 3):  # There, `이삼오` is just three months.
        texts = list(map(_with_build, texts))
    names = {place: name for place, text in enumerate(texts) if (name := read_name(text))}
    typed = _read_cards({place: text for place, text in enumerate(texts) if place not in names})
    rules = rules_for(list(typed.values()), table_rules)
    if "seotda-hwang" in names.values() or _is_five_card_table(table_rules, typed, names):
        rules = replace(rules, cards=5)
    if len(texts) > rules.max_seats:
        raise Refusal("judge-too-many-hands", count=len(texts), most=rules.max_seats)

    members = {place: _members(name, rules) for place, name in names.items()}
    # A class is shown by a middling member, since its best is so often the exception.
    options = {place: _hands_named(keys[len(keys) // 2], rules) for place, keys in members.items()}
    if rules.cards == 5:
        options |= {place: _hands_leaving(hand, rules) for place, hand in typed.items() if len(hand) < 5}
    for place, examples in options.items():
        if not examples:
            raise Refusal("judge-not-five-cards", number=place + 1)

    hands = _real_cards({place: typed[place] for place in typed if place not in options}, texts, rules)
    chosen = {**hands, **choose_examples(options, chain(*hands.values()))}
    guessed = bool(options) or any(isinstance(card, int) for card in chain(*typed.values()))
    others = {place: _choices(cards, rules) for place, cards in hands.items() if len(cards) == 3}
    others |= {place: [_hands_named(key, rules)[0] for key in keys] for place, keys in members.items()}
    return ReadHands([chosen[place] for place in range(len(texts))], guessed, others)


def _with_build(text: str) -> str:
    """`콩콩팔 9 9` and `콩콩팔 9땡` as five months."""
    build, rest = read_build(text)
    if build and not rest:
        raise Refusal("judge-build-alone", build=build_name(build), months=" ".join(map(str, build)))
    if build and (name := read_name(rest)):
        twos = sorted(combinations_with_replacement(MONTHS, 2), key=lambda two: len(set(two) & set(build)))
        fitting = (
            two for two in twos if key_of(Pair(0, None, plain_name(five_card_rank((*build, *two))))) == name
        )
        if not (rest := " ".join(map(str, next(fitting, ())))):
            raise Refusal("judge-no-such-hand", text=text.strip())
    return " ".join([*map(str, build), rest])


def _choices(three: Sequence[Hwatu], rules: Rules) -> list[tuple[Hwatu, ...]]:
    """The two cards that rank highest, and any two that make a special hand."""
    specials = [two for two in combinations(three, 2) if pair_of(two, rules).special]
    return list(dict.fromkeys([best_two(three, rules), *specials]))


def rules_for(hands: Sequence[Sequence[Any]], table_rules: Rules | None) -> Rules:
    """The table's rules, for the number of cards that was typed."""
    size = max(map(len, hands), default=2)
    if table_rules:
        # A 3-card table plays two of its three cards.
        return table_rules if (size, table_rules.cards) == (2, 3) else replace(table_rules, cards=size)
    # With no table, take the larger deck for a junk card, or for five-card hands that need it.
    cards = list(chain(*hands))
    has_junk = any(isinstance(card, Hwatu) and card not in Rules().pack for card in cards)
    months = _months(cards)
    runs_out = size == 5 and max(map(months.count, months)) > 2
    return Rules(cards=size, deck=40 if has_junk or runs_out else 20)


def _read_cards(texts: dict[int, str]) -> dict[int, _Typed]:
    hands: dict[int, _Typed] = {}
    for place, text in texts.items():
        hands[place] = read_cards(text, earlier=tuple(chain(*hands.values())))
        if len(hands[place]) not in (2, 3, 5):
            raise Refusal("judge-seotda-card-count", number=place + 1, count=len(hands[place]))
    return hands


def _months(cards: Sequence[Any]) -> list[int]:
    return sorted(card.month if isinstance(card, Hwatu) else card for card in cards)


# Hands that were typed by name, or as the last two of five cards


def _is_five_card_table(rules: Rules | None, typed: dict[int, _Typed], names: dict[int, str]) -> bool:
    """Whether the table plays five cards, and nothing was typed that only the other variants have."""
    if rules is None or rules.cards != 5 or any(len(hand) == 3 for hand in typed.values()):
        return False
    return all(_hands_named(_members(name, rules)[0], rules) for name in names.values())


def _members(name: str, rules: Rules) -> list[str]:
    """The hands of a class such as `ttaeng`, best first, or else just the hand with this name."""
    keys = map(key_of, best_first(rules))
    return [key for key in keys if key.replace("sampal", "gwangttaeng-38").startswith(f"{name}-")] or [name]


def _hands_named(name: str, rules: Rules) -> Sequence[Any]:
    examples = {key_of(pair): hands for pair, hands in hand_counts(rules).examples.items()}
    if rules.cards == 5:
        return _in_other_cards(examples.get(name, []), rules)
    # The cards of a special hand that the table leaves out are still dealt, and count as a plain hand.
    return examples.get(name) or _hands_named(name, Rules())


def _hands_leaving(two: _Typed, rules: Rules) -> Sequence[Any]:
    """The five-card hands that leave these months once three cards have built."""
    hands: Any = chain(*hand_counts(rules).examples.values())
    leaving = [
        hand for hand in hands if (split := five_cards.split(hand)) and _months(split[1]) == _months(two)
    ]
    return _in_other_cards(leaving, rules)


def _in_other_cards(hands: Sequence[Any], rules: Rules) -> list[tuple[Hwatu, ...]]:
    """Each five-card example, and the same months in other cards, so that examples need not overlap."""
    cards = {card: of_month(card.month, rules.pack) for card in rules.pack}
    return [
        tuple(cards[card][cards[card].index(card) - shift] for card in hand)
        for shift in range(len(of_month(1, rules.pack)))
        for hand in hands
    ]


# Hands that were typed as cards or months


def _real_cards(hands: dict[int, _Typed], texts: Sequence[str], rules: Rules) -> dict[int, tuple[Hwatu, ...]]:
    named = distinct(card for card in chain(*hands.values()) if isinstance(card, Hwatu))
    for card in named:
        if card not in rules.pack:
            raise Refusal("judge-not-in-deck", card=card, deck=rules.deck)
    months = [month for month in chain(*hands.values()) if isinstance(month, int)]
    spare = {month: [card for card in of_month(month, rules.pack) if card not in named] for month in months}
    for month, cards in spare.items():
        if months.count(month) > len(cards):
            raise Refusal("judge-month-used-up", month=month, count=len(of_month(month, rules.pack)))
    if rules.cards != 5:
        for place in hands:
            _ask_if_it_matters(hands, place, spare, texts, rules)
    # A month's first card is its bright or animal, which a hand typed by name may need. So take the last.
    unused = {month: iter(cards[-months.count(month) :]) for month, cards in spare.items()}
    return {
        place: tuple(next(unused[card]) if isinstance(card, int) else card for card in hand)
        for place, hand in hands.items()
    }


def _ask_if_it_matters(
    hands: dict[int, _Typed], place: int, spare: dict[int, list[Hwatu]], texts: Sequence[str], rules: Rules
) -> None:
    """Raises `Ambiguous` if the choice of a card for some month changes what this hand makes."""
    hand = hands[place]
    choices = [spare[card] if isinstance(card, int) else [card] for card in hand]
    possible = [cards for cards in product(*choices) if len(set(cards)) == len(cards)]
    pairs = {cards: tuple(pair_of(two, rules) for two in _choices(cards, rules)) for cards in possible}
    for index, month in enumerate(hand):
        # The card matters if the same other cards make two different hands, depending on it.
        made = {(cards[:index] + cards[index + 1 :], pair) for cards, pair in pairs.items()}
        if len(made) > len({others for others, _ in made}):
            names = tuple(pair.name for pair in dict.fromkeys(chain(*pairs.values())))
            answers: dict[Any, str] = {
                card: _retyped(texts, {**hands, place: (*hand[:index], card, *hand[index + 1 :])})
                for card in choices[index]
            }
            raise Ambiguous(phrase("judge-which-card", month=month, number=place + 1, hands=names), answers)


def _retyped(texts: Sequence[str], hands: dict[int, _Typed]) -> str:
    return "/".join(
        " ".join(map(repr, hands[place])) if place in hands else text.strip()
        for place, text in enumerate(texts)
    )
