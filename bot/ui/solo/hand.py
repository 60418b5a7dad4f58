"""A hand against computers as one message: the cards as a picture, what has happened, and the moves."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.games.game import Game
from bot.games.moves import Event, Kind, Move, Option
from bot.games.state import BETTING
from bot.games.view import View
from bot.state.solo import YOU
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Button, Message, Row, button
from bot.ui.core.texts import Texts
from bot.ui.solo.picture import solo_picture
from bot.ui.table.panel import pick_label
from bot.ui.table.picture import gain_of

_RECENT_MOVES = 4
_ROW_SIZE = 3
"""More buttons with prices would wrap on a phone."""
_STYLES = {Kind.STAY: ButtonStyle.success, Kind.FOLD: ButtonStyle.secondary, Kind.ALL_IN: ButtonStyle.danger}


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
    names = [str(t.plain("solo-you")), *computers]
    state = _outcome(game, view, names, t) if view.result else _position(game, view, names, t)
    return Message(
        lines([above, _recent_moves(game, view, names, t), state, below]),
        rows=rows,
        picture=solo_picture(game, view, names, t.plain),
    )


def moves_on_offer(view: View) -> list[Move]:
    """Each legal move, with a few sizes where the amount is free, and only the first of equal raises."""
    moves: dict[object, Move] = {}
    for option in view.options:
        for amount in (option.sizes or option.amounts[:1]) if option.amounts else (0,):
            key = option.cost_of(amount) if option.kind is Kind.RAISE else option.action
            moves.setdefault(key, Move(YOU, option.action, amount))
    return list(moves.values())


def move_rows(
    game: Game,
    view: View,
    computers: Sequence[str],
    moves: Sequence[Move],
    move_id: Callable[[Move], str],
    t: Texts,
) -> list[Row]:
    """As at a table: stay, fold and the plain raise, and then the other sizes.

    Keep moves out of the last row, where slips land.
    """
    plain: list[Button] = []
    raises: list[Button] = []
    for move in moves:
        option = _option_of(view, move)
        label = move_label(game, view, computers, move, t.plain)
        style = _STYLES.get(option.kind, ButtonStyle.primary)
        (raises if option.is_raise else plain).append(button(label, move_id(move), style))
    first_raise = next((move for move in moves if _option_of(view, move).is_raise), None)
    if first_raise and first_raise.action not in (*game.shares, "all-in") and len(plain) < _ROW_SIZE:
        # With no check or call, the smallest bet is the way to stay in, and the fold keeps its place.
        can_stay = any(option.kind is Kind.STAY for option in view.options)
        plain.insert(len(plain) if can_stay else 0, raises.pop(0))
    return [plain, *(raises[start : start + _ROW_SIZE] for start in range(0, len(raises), _ROW_SIZE))]


def move_label(game: Game, view: View, computers: Sequence[str], move: Move, t: Texts) -> Markup:
    option = _option_of(view, move)
    if option.kind is Kind.PICK:
        return pick_label(option, t)
    if option.kind is Kind.ALL_IN and option.is_call:
        return t("button-all-in-to-stay", cost=option.cost)
    other = computers[option.other - 1] if option.other else ""
    return t.say(game.button_label(option.action, option.cost_of(move.amount), other))


def _option_of(view: View, move: Move) -> Option:
    return next(option for option in view.options if option.action == move.action)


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
