"""Matches between computer players, in which each deal is played once from every seat."""

import statistics
import time
from random import Random

from bot.computer import Level, choose, review_hand
from bot.computer.catalog import model_of
from bot.computer.estimate import estimated_frequencies
from bot.computer.levels import draw
from bot.games import seka, seotda
from bot.games.game import deal_as_needed
from bot.games.setup import Setup
from bot.games.state import BETTING, Terms
from bot.games.view import view_of

VARIANTS = {
    **{
        f"{name}-{cards}": Setup(seotda.GAME, seotda.GAME.presets[preset].changed(cards=cards))
        for name, preset in (("seotda", "classic"), ("online", "online"), ("tazza", "tazza"))
        for cards in (2, 3, 5)
    },
    "seka": Setup(seka.GAME, seka.Rules()),
    "seka-online": Setup(seka.GAME, seka.GAME.presets["online"]),
    "svara": Setup(seka.GAME, seka.GAME.presets["svara"]),
}


def hard(view, rng):
    return choose(view, Level.HARD, rng)


def without_solutions(view, rng):
    """The hard computer, betting as it does at a table of three or more."""
    return draw(estimated_frequencies(model_of(view)), rng) if view.phase == BETTING else hard(view, rng)


class TimedHard:
    def __init__(self):
        self.seconds = []

    def __call__(self, view, rng):
        started = time.process_time()
        move = hard(view, rng)
        self.seconds.append(time.process_time() - started)
        return move


def record_hand(hand, players, shuffler, rng):
    """The finished hand, and its shuffles and moves in order."""
    steps = []
    while True:
        hand, shuffles = deal_as_needed(hand, shuffler)
        steps += shuffles
        if hand.result:
            return hand, steps
        seat = next(iter(hand.pending))
        steps.append(players[seat](view_of(hand, seat), rng))
        hand = hand.play(steps[-1])


def play_hand(hand, players, shuffler, rng):
    return record_hand(hand, players, shuffler, rng)[0]


def play(setup, players, shuffler, rng):
    """What each seat wins, in stakes."""
    start = setup.game.hand(setup.rules, Terms((setup.limit,) * len(players), setup.stake, setup.ante))
    return [(stack - setup.limit) / setup.stake for stack in play_hand(start, players, shuffler, rng).stacks]


def duplicate(setup, hero, opponent, seats, deal):
    """The hero's average winnings on one deal, played from each seat."""
    rng = Random(f"moves {deal}")
    return statistics.fmean(
        play(setup, [hero if other == seat else opponent for other in range(seats)], Random(deal), rng)[seat]
        for seat in range(seats)
    )


def reviewed(setup, players, seat, deal):
    """What a seat loses in one hand in stakes, its review, and the processor time that the review took."""
    terms = Terms((setup.limit,) * len(players), setup.stake, setup.ante)
    start = setup.game.hand(setup.rules, terms)
    hand, steps = record_hand(start, players, Random(deal), Random(f"moves {deal} {seat}"))
    started = time.process_time()
    review = review_hand(setup, terms, steps, seat)
    return (setup.limit - hand.stacks[seat]) / setup.stake, review, time.process_time() - started


def per_hundred(samples):
    """The mean for 100 hands, and the half-width of its 95% interval."""
    return 100 * statistics.fmean(samples), 196 * statistics.stdev(samples) / len(samples) ** 0.5
