"""Simple players to measure the hard computer against. Each takes a view and a random generator."""

from bisect import bisect_right
from functools import cache
from itertools import combinations
from statistics import fmean

from bot.computer import Level, choose
from bot.games.catalog import GAMES
from bot.games.moves import Kind, Move
from bot.games.state import BETTING

TIGHT_RAISES_WITH, TIGHT_CALLS_WITH = 0.15, 0.35


def always_call(view, rng):
    """Checks, calls or reveals, and makes the minimum bet when it has to open."""
    return _first(view, Kind.STAY, Kind.RAISE, Kind.ALL_IN)


def always_raise(view, rng):
    """Makes the minimum raise whenever it may, and otherwise calls."""
    return _first(view, Kind.RAISE, Kind.ALL_IN, Kind.STAY)


def at_random(view, rng):
    """Presses any button."""
    option = rng.choice(view.options)
    return Move(view.seat, option.action, rng.choice(option.sizes or option.amounts or [0]))


def tight(view, rng):
    """Raises with the top 15% of hands, calls with the top 35%, and otherwise checks or folds."""
    above = share_above(view) if view.phase == BETTING else 0
    if above < TIGHT_RAISES_WITH and view.seats[view.seat].turns < 2:
        return always_raise(view, rng)
    return always_call(view, rng) if above < TIGHT_CALLS_WITH else _default(view)


def easy(view, rng):
    return choose(view, Level.EASY, rng)


OPPONENTS = {
    "always-call": always_call,
    "always-raise": always_raise,
    "random": at_random,
    "tight": tight,
    "easy": easy,
}


def _first(view, *kinds):
    """The cheapest option of the first of these kinds that is on offer."""
    if view.phase != BETTING:
        return _default(view)
    option = min(
        (option for option in view.options if option.kind in kinds),
        key=lambda option: (kinds.index(option.kind), option.cost, option.action != "reveal"),
    )
    return Move(view.seat, option.action, option.amounts[0] if option.amounts else 0)


def _default(view):
    return Move(view.seat, next(option.action for option in view.options if option.default))


def share_above(view):
    """The share of all hands of as many cards that rank higher than the viewer's."""
    ranks = _all_ranks(view.rules, len(view.holding.cards))
    return 1 - bisect_right(ranks, _rank(view.holding.cards, view.rules)) / len(ranks)


@cache
def _all_ranks(rules, size):
    return sorted(_rank(cards, rules) for cards in combinations(rules.pack, size))


def _rank(cards, rules):
    """A single card counts as the average of the hands that it can make."""
    if len(cards) == 1:
        return fmean(_rank((*cards, other), rules) for other in rules.pack if other not in cards)
    game = next(game for game in GAMES.values() if type(game.default_rules) is type(rules))
    return game.hand.describe(cards, rules).rank
