"""Heads-up 2-card Seotda on the default rules, solved: the first deal in advance, a rematch when it comes."""

from collections.abc import Container
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.computer.cfr import Matrix, Solver, normalise
from bot.computer.equity import Floats, Ints
from bot.computer.ranges import this_deal
from bot.computer.seotda.deck import deck_of
from bot.computer.tree import Layer, Step, build_tree, follow
from bot.games.cards import Card
from bot.games.moves import Kind, Move
from bot.games.seotda import GAME, Rules
from bot.games.state import BETTING, Terms
from bot.games.view import View

STRATEGY_FILE = Path(__file__).with_name("first_deal.npz")
RULES = Rules()
STAKE, STACK = 100, 5000
HANDS: dict[frozenset[Card], int] = {frozenset(two): n for n, two in enumerate(combinations(RULES.pack, 2))}

_REMATCH_ITERATIONS = 80
_UNUSED_IN_REMATCHES = ("quarter", "ttadang")
_RARE = 0.01
_STEP_KINDS = {"check": Kind.STAY, "call": Kind.STAY, "all-in": Kind.ALL_IN}


class Solution(NamedTuple):
    layers: list[Layer]
    chances: list[Matrix]
    columns: Ints
    """For each of `HANDS`, its column in `chances`."""


def strategy(view: View) -> dict[str, Matrix] | None:
    """The chance of each action with each of `HANDS`, if this is a turn in the solved game.

    Another stake rounds its bets differently, so each bet stands for the nearest one at `STAKE`.
    """
    if not _is_solved(view):
        return None
    scale = STAKE / view.terms.stake
    carried = sum(pot.amount for pot in view.carried)
    place = int(view.seat != view.terms.opener)
    layers, chances, columns = _rematch(round(carried / 2 * scale), place) if carried else _first_deal()
    turns = [event for event in this_deal(view) if event.action != "dealt"]
    found = follow(
        layers, [Step(_STEP_KINDS.get(turn.action, Kind.RAISE), turn.chips * scale) for turn in turns]
    )
    if found is None:
        return None
    turn, position = found
    by_action: dict[str, Matrix] = {}
    for step in layers[turn].steps_from(position):
        action = _action_for(layers[turn].steps[step], view, scale)
        by_action[action] = by_action.get(action, 0) + chances[turn][step, columns]
    return by_action


def solver_for(layers: list[Layer], columns: Ints) -> Solver:
    """Hands that share a column are played alike."""
    grouped = np.eye(columns.max() + 1)[columns]
    return Solver(layers, *[grouped.T @ table @ grouped for table in showdown_tables()])


@cache
def showdown_tables() -> tuple[Floats, Floats]:
    """Which of `HANDS` can meet, and who then wins: 1, -1, or 0 for a tie or a rematch."""
    cards = np.array([[card in two for card in RULES.pack] for two in HANDS], float)
    matchups = (cards @ cards.T == 0).astype(float)
    return matchups, matchups * (2 * deck_of(RULES).equity.heads_up[np.ix_(_kinds(), _kinds())] - 1)


def betting_tree(paid: int, unused: Container[Move] = ()) -> list[Layer]:
    """The tree of a deal in which each player has already put in `paid`, as an ante or in earlier deals."""
    return build_tree(GAME.hand(RULES, Terms((STACK, STACK), STAKE, paid)).deal(RULES.pack), unused)


def _is_solved(view: View) -> bool:
    stacks, stake, ante, _ = view.terms
    assert isinstance(view.rules, Rules)
    return (
        view.phase == BETTING
        and ante == stake
        and stacks == (stake * STACK // STAKE,) * 2
        # Neither of these rules can affect a hand between two players.
        and replace(view.rules, opener=RULES.opener, buy_in=RULES.buy_in) == RULES
    )


def _action_for(step: Step, view: View, scale: float) -> str:
    if step.kind is Kind.FOLD:
        return next(option.action for option in view.options if option.kind is Kind.FOLD)
    stays = [option for option in view.options if option.kind is not Kind.FOLD]
    alike = [option for option in stays if option.kind is step.kind] or stays
    return min(alike, key=lambda option: abs(option.cost * scale - step.cost)).action


@cache
def _kinds() -> Ints:
    return np.array([deck_of(RULES).kind(tuple(two)) for two in HANDS])


@cache
def _first_deal() -> Solution:
    layers = betting_tree(STAKE)
    with np.load(STRATEGY_FILE) as file:
        weights = [file[name].astype(np.float32) for name in file.files]
    return Solution(layers, list(map(normalise, layers, weights)), np.arange(len(HANDS)))


@lru_cache(maxsize=64)  # Up to 0.7 MB each.
def _rematch(paid: int, place: int) -> Solution:
    """Solved for the player at `place` only. For speed it groups hands by kind, and drops two bet sizes."""
    layers = betting_tree(min(paid, STACK - 1), {Move(place, action) for action in _UNUSED_IN_REMATCHES})
    solver = solver_for(layers, _kinds())
    for _ in range(_REMATCH_ITERATIONS):
        solver.iterate()
    # After so few iterations, a rare step is only left over from the first, uniform strategy.
    weights = [chances * (chances >= _RARE) for chances in solver.strategy()]
    return Solution(layers, list(map(normalise, layers, weights)), _kinds())
