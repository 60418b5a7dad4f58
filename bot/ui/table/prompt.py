"""The live message of a hand: whose turn it is, the pot, the seats and the legal moves."""

from collections.abc import Collection
from datetime import UTC, datetime

from bot.games.moves import Event
from bot.games.state import BETTING
from bot.games.view import View
from bot.store.play.table_state import Seat, TableState
from bot.table.table import Table
from bot.ui.core.markup import Markup, escape, lines
from bot.ui.core.message import Message, embed
from bot.ui.core.texts import Texts
from bot.ui.table import buttons
from bot.ui.table.lobby import notices
from bot.ui.table.picture import table_picture
from bot.ui.table.reveal import earlier_showdown, hand_title, shown_hand

_NOT_MOVES = frozenset({"shows", "reveals", "wins", "takes-back"})


def prompt_message(table: Table, view: View, without_dm: Collection[str]) -> Message:
    state, waiting = table.state, table.waiting()
    t = Texts(state.language)
    last_moves = _last_moves(view)
    seats = [_seat_line(state, view, number, last_moves.get(number), t) for number in range(len(view.seats))]
    pot = t("prompt-pot", pot=view.pot, standing=view.standing if view.phase == BETTING else 0)
    pot = lines([pot, t.say(view.stage) if view.stage else None], " · ")
    footnotes = [
        t("prompt-sitting-out", names=names) if (names := _sitting_out(state)) else None,
        t("prompt-no-dm", names=tuple(without_dm)) if without_dm else None,
        *notices(state, t),
    ]
    paragraphs = [pot, lines(seats), _showdown(state, view, t), lines(footnotes)]
    return Message(
        content=_call_to_act(table, view, waiting, t),
        embed=embed(hand_title(state, t), lines(paragraphs, "\n\n")),
        rows=buttons.in_a_hand(state, view, table.decision, t),
        picture=table_picture(state, view, t) if any(any(seat.cards) for seat in view.seats) else None,
        mentions=[seat.person.id for seat in waiting if _is_present(seat)],
    )


def _is_present(seat: Seat) -> bool:
    return not (seat.computer or seat.away)


def _call_to_act(table: Table, view: View, waiting: list[Seat], t: Texts) -> Markup:
    people = [seat for seat in waiting if not seat.computer]
    if not people:
        return t("prompt-thinking", names=tuple(seat.person.name for seat in waiting), count=len(waiting))
    who = tuple(Markup(f"<@{seat.person.id}>") if _is_present(seat) else seat.person.name for seat in people)
    deadline = datetime.fromtimestamp(int(max(map(table.clock.deadline, people))), UTC)
    return lines([t(f"ask-{view.phase}", who=who), t("prompt-deadline", when=deadline)], " ")


def _last_moves(view: View) -> dict[int, Event]:
    """Each seat's latest move in this deal, unless it has yet to speak in a new round of betting."""
    moves: dict[int, Event] = {}
    for event in view.events:
        if event.seat is None:
            moves.clear()
        elif event.action not in _NOT_MOVES:
            moves[event.seat] = event
    for number, seat in enumerate(view.seats):
        if view.phase == BETTING and seat.live and seat.stack and not (seat.turns or seat.checked):
            moves.pop(number, None)
    return moves


def _seat_line(state: TableState, view: View, number: int, last: Event | None, t: Texts) -> str:
    seat, player = view.seats[number], state.players[number]
    name = escape(player.person.name)
    if not seat.live:
        marker, name = ("▶" if number in view.waiting else "✕"), Markup(f"~~{name}~~")
    elif number in view.waiting:
        marker, name = "▶", Markup(f"**{name}**")
    else:
        marker = "•"
    parts = [
        t("prompt-seat", name=name, stack=seat.stack),
        shown_hand(state, view, number, t),
        t(f"action-{last.action}", cost=last.chips) if last else None,
        t("prompt-away") if player.away else None,
        t("prompt-left") if player.place not in [seat.place for seat in state.seats] else None,
    ]
    # The selector asks for the plain sign, where Discord would draw an emoji.
    return f"{marker}\ufe0e {lines(parts, ' · ')}"


def _sitting_out(state: TableState) -> tuple[str, ...]:
    dealt_in = {seat.person.id for seat in state.players}
    return tuple(seat.person.name for seat in state.seats if seat.person.id not in dealt_in)


def _showdown(state: TableState, view: View, t: Texts) -> Markup | None:
    if not view.showdowns:
        return None
    return earlier_showdown(state, view, t) if view.showdowns[-1].replay else t.say(view.showdowns[-1].why)
