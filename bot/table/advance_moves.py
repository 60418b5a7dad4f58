"""Auto-fold and Auto-call: moves that players choose before their turn."""

from dataclasses import replace
from typing import Any

from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.state import BETTING
from bot.i18n import Refusal
from bot.state.table import AdvanceMove, TableState


def choose(state: TableState, hand: Hand[Any], move: AdvanceMove) -> TableState:
    """It replaces any that the seat had chosen."""
    if not hand.may_bet(move.seat):
        raise Refusal("advance-not-betting")
    if not _still_holds(move, hand):
        raise Refusal("advance-price-changed")
    return replace(state, advance_moves=(*withdraw(state, move.seat).advance_moves, move))


def withdraw(state: TableState, seat: int) -> TableState:
    return _keeping(state, [move for move in state.advance_moves if move.seat != seat])


def drop_lapsed(state: TableState, before: Hand[Any], hand: Hand[Any]) -> TableState:
    """A choice lapses when its player gets new cards or stops betting, and a call when its price changes."""
    same_cards = hand.dealings == before.dealings
    return _keeping(state, [move for move in state.advance_moves if same_cards and _still_holds(move, hand)])


def due(state: TableState, hand: Hand[Any]) -> Move | None:
    """The move of whoever is to bet, if they have chosen it already."""
    for move in state.advance_moves:
        if hand.phase == BETTING and move.seat in hand.pending:
            stay = hand.way_to_stay(move.seat)
            if stay and (move.call_price is not None or stay.is_check):
                return Move(move.seat, stay.action)
            return Move(move.seat, next(each.action for each in hand.pending[move.seat] if each.is_fold))
    return None


def _still_holds(move: AdvanceMove, hand: Hand[Any]) -> bool:
    if move.call_price is None:
        return hand.may_bet(move.seat)
    stay = hand.way_to_stay(move.seat)
    return stay is not None and stay.cost == move.call_price


def _keeping(state: TableState, moves: list[AdvanceMove]) -> TableState:
    # The same object, where nothing changes, saves the table a write.
    return state if len(moves) == len(state.advance_moves) else replace(state, advance_moves=tuple(moves))
