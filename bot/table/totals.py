"""A sitting's running totals, and its best hand."""

from dataclasses import replace
from typing import Any

from bot.games.hand import Hand
from bot.state.table import BestHand, TableState, Total

MOST_TOTALS = 30
"""Past this, those who played longest ago are dropped, so that a table's state stays small."""


def add_hand(state: TableState, hand: Hand[Any]) -> TableState:
    sitting, totals = state.sitting, {total.person.id: total for total in state.sitting.totals}
    for seat, brought, took in zip(state.players, hand.terms.stacks, hand.stacks, strict=True):
        earlier = totals.pop(seat.person.id, Total(seat.person, 0))
        totals[seat.person.id] = Total(seat.person, earlier.net + took - brought, seat.place)
    sitting = sitting._replace(hands=sitting.hands + 1, totals=tuple(totals.values())[-MOST_TOTALS:])
    return note_best_hand(replace(state, sitting=sitting), hand)


def note_best_hand(state: TableState, hand: Hand[Any]) -> TableState:
    """Only a hand that everyone saw can be the best."""
    shown, best = hand.best_shown(), state.sitting.best
    if shown is None or (best and best.rank >= shown[1].rank):
        return state
    seat, holding = shown
    best = BestHand(state.players[seat].person, holding.cards, holding.name, holding.rank)
    return replace(state, sitting=state.sitting._replace(best=best))
