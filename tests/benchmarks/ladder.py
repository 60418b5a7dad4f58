"""The ladder's rungs against each other, and against their tips: `python -m tests.benchmarks.ladder`.

Each deal is played from both seats, on a match's opening stacks. Where a player mixes its moves, each is
followed and weighted by its frequency, so that little but the cards is left to chance. A deal is one sample.
"""

import argparse
import statistics
import sys
from functools import partial
from itertools import combinations, pairwise
from random import Random

from bot.computer import Habit
from bot.computer.catalog import model_of
from bot.computer.habits import frequencies_with
from bot.computer.levels import draw, frequencies
from bot.games.catalog import GAMES
from bot.games.game import deal_as_needed
from bot.games.state import Terms
from bot.games.view import view_of
from bot.solo.ladder import ANTES, RUNGS, STACK
from tests.support.exploiters import frequencies_against
from tests.support.matches import per_hundred

RARE = 0.15
"""Past a line this unlikely, one move is drawn where all would be followed."""


class Player:
    """Remembers its frequencies, since most turns come again and again."""

    def __init__(self, name, strategy):
        self.name, self._strategy, self._known = name, strategy, {}

    def frequencies(self, hand, seat):
        if hand.showdowns:
            return self._strategy(model_of(view_of(hand, seat)))
        turn = (
            seat,
            _but_for_suits(hand.cards[seat]),
            tuple([each for each in hand.events if not each.hidden]),
        )
        if turn not in self._known:
            self._known[turn] = self._strategy(model_of(view_of(hand, seat)))
        return self._known[turn]


def _but_for_suits(cards):
    """No suit is better than another in Seka."""
    if cards[0].family != "french":
        return frozenset(cards)
    return tuple(sorted(tuple(sorted(card.rank for card in cards if card.suit == suit)) for suit in "SHDC"))


def expected_stack(hand, players, hero, deal, rng, reach=1):
    if not hand.pending and not hand.result:
        hand = deal_as_needed(hand, Random(f"{deal} {len(hand.showdowns)}"))[0]
    if hand.result:
        return hand.stacks[hero]
    seat = next(iter(hand.pending))
    chances = players[seat].frequencies(hand, seat)
    if reach < RARE or hand.showdowns:
        chances = {draw(chances, rng): 1}
    return sum(
        chance * expected_stack(hand.play(move), players, hero, deal, rng, reach * chance)
        for move, chance in chances.items()
    )


def winnings(game, hero, opponent, deal):
    """In stakes, on average over both seats."""
    start = game.hand(game.default_rules, Terms((STACK, STACK), ANTES[0], ANTES[0]))
    seatings = enumerate([(hero, opponent), (opponent, hero)])
    stacks = [
        expected_stack(start, players, seat, deal, Random(f"moves {deal}")) for seat, players in seatings
    ]
    return (statistics.fmean(stacks) - STACK) / ANTES[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--every-pair", action="store_true", help="to find the order, without the tips")
    arguments = parser.parse_args()

    unproven = 0
    print("Stakes that the first wins in 100 hands")
    for name in arguments.games:
        rungs = {
            rung: Player(
                rung.animal,
                partial(frequencies_with, rung.plays) if isinstance(rung.plays, Habit) else frequencies,
            )
            for rung in RUNGS[name]
        }
        pairs = combinations(rungs.values(), 2) if arguments.every_pair else pairwise(rungs.values())
        matches = [(upper, lower) for lower, upper in pairs]
        if not arguments.every_pair:
            matches += [
                (Player("its tip", partial(frequencies_against, rung.plays)), rungs[rung])
                for rung in RUNGS[name][:-1]
            ]
        for hero, opponent in matches:
            deals = [f"{arguments.seed} {deal}" for deal in range(arguments.deals)]
            mean, margin = per_hundred([winnings(GAMES[name], hero, opponent, deal) for deal in deals])
            unproven += mean <= margin
            verdict = "" if mean > margin else "  not clear of zero"
            print(
                f"{name:7}{hero.name:8} against {opponent.name:7}{mean:+7.1f} ± {margin:.1f}{verdict}",
                flush=True,
            )
    return unproven > 0


if __name__ == "__main__":
    sys.exit(main())
