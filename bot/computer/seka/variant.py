"""Seka between two, as the solver sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from bot.computer.equity import Ints
from bot.computer.heads_up.classes import Classes, dealt_at_once
from bot.computer.heads_up.variant import Variant
from bot.computer.seka.deck import EQUITY, deck_of
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.seka import GAME, Rules
from bot.games.seka.hand import BLIND, LOOK
from bot.games.state import Terms
from bot.games.view import View

# By the number of bets so far. 0 is the smallest bet, which after the first is a match.
_SHIPPED_SIZES = (
    *((0, 1, 2, 5), (0, 0.6, 1, 2, 5), (0, 0.5, 1, 2, 4), (0, 0.5, 1.1, 2.5), (0, 0.7), (0, 0.7)),
    *((0,),) * 4,
)
_QUICK_SIZES = (
    (0, 0.4, 0.9, 2, 4),
    (0, 0.35, 0.7, 1.5, 4),
    (0, 0.5, 1.1, 2.5),
    (0, 0.7),
    (0, 0.7),
    (0,),
    (0,),
)
_CLASSIC = Rules()


@dataclass(frozen=True)
class SekaVariant(Variant):
    game, reveal_action = GAME, "reveal"

    rules: Rules = _CLASSIC
    """Only those that change a score."""
    blinds: int = 0
    """How many were made."""

    @property
    def is_classic(self) -> bool:
        return self.rules == _CLASSIC and not self.blinds

    def start(self, terms: Terms) -> Hand[Any]:
        hand = GAME.hand(replace(self.rules, blind=True), terms).deal(self.rules.pack)
        while hand.phase == BLIND:
            [seat] = hand.pending
            hand = hand.play(Move(seat, BLIND if seat < self.blinds else LOOK))
        return hand

    def replay(self) -> Self:
        return replace(self, blinds=0)

    def classes(self, shipped: bool) -> Classes:
        return _classes(self.rules, shipped)[1]

    def class_of(self, view: View, shipped: bool) -> int:
        assert view.holding
        return int(self.classes_of_hands(shipped)[deck_of(self.rules).number_of(view.holding.cards)])

    def classes_of_hands(self, shipped: bool) -> Ints:
        return _classes(self.rules, shipped)[0]

    def sizes(self, hand: Hand[Any], bets: int, shipped: bool) -> Sequence[float]:
        sizes = _SHIPPED_SIZES if shipped else _QUICK_SIZES
        return sizes[bets] if bets < len(sizes) else ()


@lru_cache(maxsize=16)
def _classes(rules: Rules, shipped: bool) -> tuple[Ints, Classes]:
    """The class of every hand, and how they meet.

    A class is a score. If shipped, it also tells apart the hands that leave the opponent different chances.
    """
    deck = deck_of(rules)
    traits = [deck.scores, deck.rivals(deck.scores).astype(np.intp)] if shipped else [deck.scores]
    distinct, classes = np.unique(np.column_stack(traits), axis=0, return_inverse=True)
    classes = classes.ravel()
    deals = np.eye(len(distinct))[classes].T @ deck.rivals(classes)
    return classes, dealt_at_once(deals, distinct[:, 0], EQUITY.heads_up, replays=np.eye(EQUITY.size))
