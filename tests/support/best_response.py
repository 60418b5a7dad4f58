"""The best response to the hard computer in the classic games, heads-up.

The responder knows the computer's strategy but not its cards, and tells apart every hand of its own. Each bet
is played by the rules engine, and nothing is sampled. A replay is valued like a deal with half of its pot as
the ante, at a few pots, and in proportion between those.
"""

from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import Level, choose
from bot.computer.catalog import SOLVED, model_of
from bot.computer.heads_up.position import position_of
from bot.computer.heads_up.tree import offer_in
from bot.computer.levels import NEGLIGIBLE
from bot.computer.seka.deck import deck_of
from bot.games import seka, seotda
from bot.games.moves import Move
from bot.games.state import BETTING, Terms
from bot.games.view import view_of

REPLAY_ANTES = (2, 2.5, 3.5, 5, 8, 12, 18, 27, 40)
PACKS = {"seotda": seotda.parse_cards("3G 8G 1R 2R"), "seka": seka.parse_cards("AS KS 6H AH KH 6S")}
"""The Seka hands tie, so that the computer is asked about a svara at every showdown."""
FINER_SIZES = (0.3, 0.45, 0.6, 0.8, 1.2, 1.7, 2.2, 3.5, 6, 11)
FINER_LATER_SIZES = (0.35, 0.8, 1.6)


class Showdowns(NamedTuple):
    """By the responder's hand and then the computer's, each weighted by the chance of that deal."""

    dealt: np.ndarray
    won: np.ndarray
    """Wins minus losses."""
    replayed: np.ndarray
    """Rematches. A beaten gusa always takes one, since folding in it loses no more."""
    tied: np.ndarray
    """Ties that the responder may turn into a replay."""


@cache
def showdowns(game):
    tables = _seka_showdowns() if game == "seka" else _seotda_showdowns()
    return Showdowns(*np.array(tables) / tables[0].sum())


def _seotda_showdowns():
    rules = seotda.Rules()
    hands = list(combinations(rules.pack, 2))
    dealt, won, replayed, tied = tables = np.zeros((4, len(hands), len(hands)))
    for deal in combinations(range(len(hands)), 2):
        cards = [hands[number] for number in deal]
        if len({*cards[0], *cards[1]}) == 4:
            verdict = seotda.judge(cards, rules)
            beaten_gusa = any(place not in verdict.winners for place in verdict.rematch)
            for place, cell in enumerate((deal, deal[::-1])):
                dealt[cell], replayed[cell] = 1, beaten_gusa
                won[cell] = 0 if beaten_gusa else (place in verdict.winners) - (1 - place in verdict.winners)
                tied[cell] = place in verdict.rematch and len(verdict.winners) == 2
    return tables


def _seka_showdowns():
    deck, classes = deck_of(seka.Rules()), SOLVED["seka"].classes_of_hands(True)
    rows, counts = np.unique(np.column_stack([deck.scores, deck.rivals(classes)]), axis=0, return_counts=True)
    dealt, scores = rows[:, 1:] * counts[:, None], deck.scores[np.unique(classes, return_index=True)[1]]
    gap = np.sign(rows[:, :1] - scores)
    return dealt, dealt * gap, 0 * dealt, dealt * (gap == 0)


def own_sizes(hand, offer, variant, bets):
    """Every named bet, and the sizes of the solution in use. Matches have no limit."""
    sizes = variant.sizes(hand, bets, hand.terms.ante == hand.terms.stake)
    return [*offer.named_bets, *map(offer.bet_near, sizes or ())]


def finer_sizes(hand, offer, variant, bets):
    """Also the least raise, and amounts that are not whole stakes and fall between the solution's."""
    moves = own_sizes(hand, offer, variant, bets)
    [(seat, options)] = hand.pending.items()
    for option in options:
        if option.amounts and bets < 4:
            sizes = FINER_SIZES if bets < 2 else FINER_LATER_SIZES
            amounts = [option.amounts[0], *[round(size * hand.pot) for size in sizes]]
            moves += [Move(seat, option.action, amount) for amount in amounts if amount in option.amounts]
    return moves


def hard_strategy(view):
    """The chance of each move with each of the computer's hands, or None if it has no solution there."""
    position = position_of(model_of(view))
    if position is None:
        return None
    moves = position.strategy()
    chances = np.array(list(moves.values()))
    if not position.table.is_shipped:
        kinds = position.solution.classes.kinds
        chances = chances[:, kinds.searchsorted(position.table.variant.classes(True).kinds)]
    chances *= chances > NEGLIGIBLE
    return dict(zip(moves, chances / chances.sum(axis=0), strict=True))


class Responder:
    """The best play from one seat. All values are in stakes."""

    def __init__(self, game, seat, stacks=(50, 50), sizes=own_sizes, strategy=hard_strategy, stake=100):
        self.game, self.seat, self.stacks, self.stake = game, seat, stacks, stake
        self.sizes, self.strategy, self.showdowns = sizes, strategy, showdowns(game)
        self.replays = {min(stacks): 0}

    def value_replays(self):
        """Until this is called they count as even. A replay has a larger pot, so the largest come first."""
        for ante in reversed(REPLAY_ANTES):
            if ante < min(self.stacks):
                self.replays = {ante: self.winnings(ante), **self.replays}

    def winnings(self, ante=1):
        game = SOLVED[self.game].game
        terms = Terms(
            tuple(round(stack * self.stake) for stack in self.stacks), self.stake, round(ante * self.stake)
        )
        hand = game.hand(game.default_rules, terms).deal(PACKS[self.game])
        return self._values(hand, np.ones(self.showdowns.dealt.shape[1]), 0).sum()

    def _values(self, hand, reach, bets):
        """For each of the responder's hands. `reach` is how often each of the computer's gets here."""
        [seat], variant = hand.pending, SOLVED[self.game]
        offer = offer_in(hand, variant)
        if seat == self.seat:
            moves = {offer.fold, offer.call, *self.sizes(hand, offer, variant, bets)} - {None}
            return np.max([self._after(hand, offer, move, reach, bets) for move in moves], axis=0)
        chances = self.strategy(view_of(hand, seat))
        if chances is None:
            # Nothing is known of the computer's play here, so assume the worst.
            return min(self.stacks) * (self.showdowns.dealt @ reach)
        reaches = {move: reach * chance for move, chance in chances.items()}
        return sum(self._after(hand, offer, move, each, bets) for move, each in reaches.items() if each.any())

    def _after(self, hand, offer, move, reach, bets):
        dealt, won, replayed, tied = self.showdowns
        sign, paid, other_paid = 1 if move.seat == self.seat else -1, offer.chips.paid, offer.chips.other_paid
        if move == offer.fold:
            return -sign * paid / self.stake * (dealt @ reach)
        after = hand.play(move)
        if after.phase == BETTING:
            return self._values(after, reach, bets + (move != offer.call))
        # Nobody wins more than they paid from a player whom they cannot cover.
        paid += offer.cost_of(move)
        if offer.cost_of(move) == offer.chips.stack:
            other_paid = min(other_paid, paid)
        if not offer.chips.other_stack:
            paid = min(paid, other_paid)
        half_pot = (paid + other_paid) / 2 / self.stake
        replay = np.interp(half_pot, list(self.replays), list(self.replays.values()))
        replay *= offer.cost_of(move) < offer.chips.stack and offer.chips.other_stack > 0
        values = half_pot * (won @ reach) + sign * (other_paid - paid) / 2 / self.stake * (dealt @ reach)
        tie = replay if replay and self._computer_replays(after) else max(replay, 0)
        return values + replay * (replayed @ reach) + tie * (tied @ reach)

    def _computer_replays(self, hand):
        seat = 1 - self.seat
        return seat in hand.pending and choose(view_of(hand, seat), Level.HARD, Random(0)).action == "svara"


def exploitability(game, replays=True, **table):
    """What the best response wins a hand, on average over both seats."""
    responders = [Responder(game, seat, **table) for seat in (0, 1)]
    for responder in responders if replays else ():
        responder.value_replays()
    return sum(responder.winnings() for responder in responders) / 2
