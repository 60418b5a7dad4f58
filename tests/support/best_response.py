"""The exact best response to the hard computer's solved strategy.

The game is heads-up 2-card Seotda on the default rules. The responder knows the computer's strategy but not
its cards. Every bet, showdown and rematch is played by the rules engine, and nothing is sampled.
"""

from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import Level, choose
from bot.computer.seotda import heads_up
from bot.games.moves import Kind, Move
from bot.games.seotda import GAME, parse_cards
from bot.games.seotda.hand import REMATCH
from bot.games.setup import DEFAULT_LIMIT_IN_STAKES
from bot.games.state import BETTING, SHUFFLE, Terms
from bot.games.view import view_of

HANDS = list(heads_up.HANDS)
GUSA_AGAINST_ALI = parse_cards("4R 9R 1R 2R")
"""Every showdown of this pack leads to a rematch, so one walk finds them all."""


class Showdowns(NamedTuple):
    """By the responder's hand and then the computer's, each weighted by the chance of that deal."""

    dealt: np.ndarray
    won: np.ndarray
    """Wins minus losses."""
    replayed: np.ndarray
    """Rematches. The responder takes one whenever it would lose, since folding in it loses no more."""
    optional: np.ndarray
    """Ties that the responder alone may turn into a rematch."""


class Ending(NamedTuple):
    reach: np.ndarray
    """For each of its hands, the chance that the computer plays this way."""
    chips: int
    """What the responder gains by a fold, or has at stake in a showdown."""
    rematch: object = None


class Turn(NamedTuple):
    by_responder: bool
    branches: list


def new_hand(stake, ante):
    return GAME.hand(GAME.default_rules, Terms((stake * DEFAULT_LIMIT_IN_STAKES,) * 2, stake, ante))


def play_showdowns(seat):
    """Take every deal to a showdown, and let the computer answer Rematch or Stand as it does at a table."""
    tables = Showdowns(*np.zeros((4, len(HANDS), len(HANDS))))
    start, rng = new_hand(1, 1), Random(0)
    for deal in permutations(range(len(HANDS)), 2):
        first, second = [HANDS[number] for number in (deal[::-1] if seat else deal)]
        if first & second:
            continue
        hand = start.deal([*first, *second]).play(Move(0, "pping")).play(Move(1, "call"))
        if 1 - seat in hand.pending:
            hand = hand.play(choose(view_of(hand, 1 - seat), Level.HARD, rng))
        winners = hand.showdowns[-1].winners
        tables.dealt[deal] = 1
        if hand.result:
            tables.won[deal] = (seat in winners) - (1 - seat in winners)
        else:
            (tables.optional if hand.pending and seat in winners else tables.replayed)[deal] = 1
    return Showdowns(*np.array(tables) / tables.dealt.sum())


class Responder:
    """The best play from one seat. A rematch has a larger pot than its deal, and is valued first."""

    def __init__(self, seat, showdowns, strategy=heads_up.strategy, progress=lambda pots: None):
        self.seat, self.showdowns, self.strategy, self.progress = seat, showdowns, strategy, progress
        self.by_pot = {}

    def winnings(self, hand):
        """The chips that the responder nets over the whole hand, from a deal that is about to be made."""
        if hand.pot not in self.by_pot:
            dealt = hand.deal(GUSA_AGAINST_ALI)
            if dealt.phase == BETTING:
                self.by_pot[hand.pot] = self._values(self._walk(dealt, np.ones(len(HANDS)))).sum()
            else:
                self.by_pot[hand.pot] = self._all_in(hand.pot // 2)
            self.progress(len(self.by_pot))
        return self.by_pot[hand.pot]

    def _all_in(self, chips):
        """With nothing left to bet, the same deal repeats until it is settled."""
        _, won, replayed, optional = (table.sum() for table in self.showdowns)
        return chips * won / (1 - replayed - optional * (won > 0))

    def _walk(self, hand, reach):
        if hand.phase != BETTING:
            rematch = hand if hand.phase == SHUFFLE else hand.play(Move(0, REMATCH))
            return Ending(reach, hand.pot // 2, rematch)
        [(seat, options)] = hand.pending.items()
        responding = seat == self.seat
        chances = None if responding else self.strategy(view_of(hand, seat))
        branches = []
        for option in options:
            onward = reach if responding else reach * chances.get(option.action, 0)
            if option.kind is Kind.FOLD:
                paid = hand.terms.stacks[seat] - hand.stacks[seat]
                branches.append(Ending(onward, -paid if responding else paid))
            elif onward.any():
                branches.append(self._walk(hand.play(Move(seat, option.action)), onward))
        return Turn(responding, branches)

    def _values(self, node):
        """The value of a node for each of the responder's hands."""
        if isinstance(node, Turn):
            values = np.array([self._values(branch) for branch in node.branches])
            return values.max(axis=0) if node.by_responder else values.sum(axis=0)
        dealt, won, replayed, optional = self.showdowns
        if not node.rematch:
            return node.chips * (dealt @ node.reach)
        rematch = self.winnings(node.rematch)
        values = node.chips * (won @ node.reach) + rematch * (replayed @ node.reach)
        return values + max(rematch, 0) * (optional @ node.reach)
