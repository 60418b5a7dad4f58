"""Seotda between two, as the solver sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Any, Self

import numpy as np

from bot.computer.heads_up.classes import Classes, dealt_at_once, dealt_in_two_parts
from bot.computer.heads_up.variant import Variant
from bot.computer.seotda import five_cards
from bot.computer.seotda.deck import card_rules, deck_of, ttaeng_bonuses
from bot.computer.seotda.three_cards import strengths_of
from bot.games.cards import Card
from bot.games.hand import Hand
from bot.games.seotda import GAME, Rules
from bot.games.seotda.hand import SHOW_ONE
from bot.games.state import Terms
from bot.games.view import View

# By the number of bets so far in the round. 0 is the smallest bet.
_ONLY_ROUND = ((0, 0.25, 0.5, 1), (0, 0.25, 0.5, 1), (0, 0.4, 1), (0, 1), (0.5,))
_FIRST_ROUND = ((0, 1), (0, 1))
_SECOND_ROUND = ((0, 0.5, 1), (0, 1), (0.5,))
_CLASSIC = Rules()
_HANDS: dict[frozenset[Card], int] = {
    frozenset(two): number for number, two in enumerate(combinations(_CLASSIC.pack, 2))
}


@dataclass(frozen=True)
class SeotdaVariant(Variant):
    game = GAME

    rules: Rules = _CLASSIC

    @property
    def is_classic(self) -> bool:
        return self.rules == _CLASSIC

    def start(self, terms: Terms) -> Hand[Any]:
        hand = GAME.hand(self.rules, terms).deal(self.rules.pack)
        while hand.phase == SHOW_ONE:
            hand = hand.play(hand.default_move(next(iter(hand.pending))))
        return hand

    def replay(self) -> Self:
        return replace(
            self, rules=replace(self.rules, cards=5 if self.rules.cards == 5 else 2, deal="together")
        )

    def classes(self, shipped: bool) -> Classes:
        return _classes(self.rules, shipped)

    def class_of(self, view: View, shipped: bool) -> int:
        assert view.holding and view.seat is not None
        cards, rules = view.holding.cards, card_rules(self.rules)
        if shipped:
            return _HANDS[frozenset(cards)]
        if self.rules.cards == 5:
            return five_cards.RANKS.index(view.holding.rank)
        if self.rules.cards == 3:
            [shown] = filter(None, view.seats[1 - view.seat].cards)
            return strengths_of(rules).class_of(shown, cards)
        return deck_of(rules).kind(cards) if len(cards) == 2 else deck_of(rules).indices[cards[0]]

    def sizes(self, hand: Hand[Any], bets: int, shipped: bool) -> Sequence[float] | None:
        if shipped:
            return None
        has_two_rounds = self.rules.cards == 3 or self.rules.deal == "apart"
        sizes = _SECOND_ROUND if hand.dealings > 1 else _FIRST_ROUND if has_two_rounds else _ONLY_ROUND
        return sizes[bets] if bets < len(sizes) else ()


@lru_cache(maxsize=64)
def variant_for(rules: Rules, is_replay: bool) -> SeotdaVariant:
    """Free amounts are answered like named ones. The other rules left out cannot affect two players' bets."""
    ignored = [
        "opener",
        "buy_in",
        "amounts",
        "no_raise_after_call",
        *[name for name in rules.menu() if not rules.applies(name)],
    ]
    variant = SeotdaVariant(replace(rules, **{name: getattr(_CLASSIC, name) for name in ignored}))
    return variant.replay() if is_replay else variant


@lru_cache(maxsize=32)
def _classes(rules: Rules, every_hand: bool) -> Classes:
    """A class is a kind of hand, unless `every_hand` is one of its own or cards are shown."""
    if rules.cards == 5:
        equity, kinds = five_cards.EQUITY, np.arange(five_cards.EQUITY.size)
        bonuses = ttaeng_bonuses(five_cards.RANKS, equity) if rules.ttaeng_bonus else None
        return dealt_at_once(five_cards.deals(rules.deck // 10), kinds, equity.heads_up, None, bonuses)
    deck = deck_of(card_rules(rules))
    shares, size = deck.equity.heads_up, deck.equity.size
    bonuses = ttaeng_bonuses(deck.ranks, deck.equity) if rules.ttaeng_bonus else None
    if rules.cards == 3:
        return strengths_of(card_rules(rules)).classes(bonuses)
    if rules.deal == "apart":
        draws = [np.bincount(np.delete(row, card), minlength=size) for card, row in enumerate(deck.of_two)]
        return dealt_in_two_parts(np.array(draws, float), shares, bonuses, np.arange(size))
    first, second = np.triu_indices(rules.deck, 1)
    cards, kinds = np.eye(rules.deck)[first] + np.eye(rules.deck)[second], deck.of_two[first, second]
    deals = (cards @ cards.T == 0).astype(float)
    if every_hand:
        return dealt_at_once(deals, kinds, shares, deck.rematches, bonuses)
    by_kind = np.eye(size)[kinds]
    return dealt_at_once(by_kind.T @ deals @ by_kind, np.arange(size), shares, deck.rematches, bonuses)
