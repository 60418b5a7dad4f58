"""A hand against computers as one message: the cards as a picture, what has happened, and the moves."""

from collections.abc import Sequence

from bot.games.game import Game
from bot.games.moves import Event, Move, Option
from bot.games.state import BETTING
from bot.games.view import View
from bot.state.solo import YOU
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, Row
from bot.ui.core.texts import Texts
from bot.ui.solo.picture import solo_picture
from bot.ui.table.move_buttons import MoveButtons, move_label
from bot.ui.table.picture import gain_of

_RECENT_MOVES = 4
_ROW_SIZE = 3
"""More buttons with prices would wrap on a phone."""


def hand_message(
    game: Game,
    view: View,
    computers: Sequence[str],
    t: Texts,
    *,
    above: str = "",
    below: str = "",
    rows: Sequence[Row] = (),
) -> Message:
    """`computers` names the seats after the person's. `above` and `below` are markup to go around it."""
    names = _names(computers, t)
    state = _outcome(game, view, names, t) if view.result else _position(game, view, names, t)
    return Message(
        lines([above, _recent_moves(game, view, names, t), state, below]),
        rows=rows,
        picture=solo_picture(game, view, names, t.plain),
    )


def move_rows(
    game: Game, view: View, computers: Sequence[str], move_id: str, t: Texts, advised: Move | None = None
) -> list[Row]:
    """A table's rows, cut to fit a phone. Keep moves out of the last row, where slips land.

    If the `advised` move has a size with no button of its own, it gets one after the others.
    """
    moves = MoveButtons(game, _names(computers, t).__getitem__, t.plain, move_id)
    rows = moves.rows(view.phase, view.options)
    if advised:
        extra = moves.button(_option_of(view, advised), advised.amount)
        if not any(extra in row for row in rows):
            rows[-1].append(extra)
    return [row[start : start + _ROW_SIZE] for row in rows for start in range(0, len(row), _ROW_SIZE)]


def label_of(game: Game, view: View, computers: Sequence[str], move: Move, t: Texts) -> Markup:
    return move_label(game, _option_of(view, move), move.amount, _names(computers, t).__getitem__, t)


def _option_of(view: View, move: Move) -> Option:
    return next(option for option in view.options if option.action == move.action)


def _names(computers: Sequence[str], t: Texts) -> list[str]:
    return [str(t.plain("solo-you")), *computers]


def _recent_moves(game: Game, view: View, names: Sequence[str], t: Texts) -> Markup:
    moves: list[Event] = []
    for event in view.events:
        if event.seat is None:  # A replay starts.
            moves.clear()
        elif event.is_move:
            moves.append(event)
    told = [_moved(game, move, names, t) for move in moves[-_RECENT_MOVES:]]
    return lines(["…" if len(moves) > len(told) else None, *told])


def _moved(game: Game, move: Event, names: Sequence[str], t: Texts) -> Markup:
    # Russian tells a move in the third person, which does not go with "you".
    label = game.button_label if move.seat == YOU else game.move_label
    other = "" if move.other is None else names[move.other]
    return t("solo-moved", name=names[move.seat or YOU], move=label(move.action, move.chips, other))


def _position(game: Game, view: View, names: Sequence[str], t: Texts) -> Markup:
    pot = t("prompt-pot", pot=view.pot, standing=view.standing if view.phase == BETTING else 0)
    is_shown_down = bool(view.showdowns) and not view.showdowns[-1].replay
    own = t("solo-own-hand", hand=view.holding.name, why=view.holding.why) if view.holding else None
    return lines(
        [
            t.say(view.showdowns[-1].why) if is_shown_down else _replayed(game, view, names, t),
            own,
            lines([pot, t.say(view.stage) if view.stage else None], " · "),
            _stacks(view, names, t),
            None if view.phase == BETTING else t(f"ask-{view.phase}", who=names[YOU]),
        ]
    )


def _outcome(game: Game, view: View, names: Sequence[str], t: Texts) -> Markup:
    assert view.result
    winners, gain = view.result.winners, gain_of(view, YOU)
    if winners == (YOU,):
        headline = t("solo-you-win", chips=gain)
    else:
        headline = t("reveal-winners", names=tuple(names[seat] for seat in winners), count=len(winners))
    is_shown_down = bool(view.showdowns) and not view.showdowns[-1].replay
    why = t.say(view.showdowns[-1].why) if is_shown_down else None
    return lines([_replayed(game, view, names, t), lines([headline, why], " "), _stacks(view, names, t)])


def _replayed(game: Game, view: View, names: Sequence[str], t: Texts) -> Markup | None:
    """The last showdown that led to a replay, which may have come and gone within one click."""
    replayed = [showdown for showdown in view.showdowns if showdown.replay]
    if not replayed:
        return None
    hands = [
        t("replay-hand", name=names[seat], hand=game.hand.describe(cards, view.rules).summary)
        for seat, cards in sorted(replayed[-1].shown.items())
    ]
    before = small(t("replay-hands", hands=lines(hands, " · ")))
    return lines([before, t(f"replay-{replayed[-1].replay}", count=len(replayed))])


def _stacks(view: View, names: Sequence[str], t: Texts) -> Markup:
    stacks = [
        t("solo-stack", name=name, chips=seat.stack) for name, seat in zip(names, view.seats, strict=True)
    ]
    return small(t("solo-stacks", stacks=lines(stacks, " · ")))
