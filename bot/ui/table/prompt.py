"""The live message of a hand: the seats, the pot, whose turn it is and the legal moves.

A phone shows only its last few lines above the buttons and the panel, so what matters most comes last.
"""

from collections.abc import Sequence

from bot.games.moves import Event
from bot.games.state import BETTING, BUY_IN
from bot.games.view import View
from bot.state.table import TableState
from bot.table.clock import Clock
from bot.ui.core.markup import Markup, escape, fit, lines, mention, small
from bot.ui.core.message import Message, Row
from bot.ui.core.texts import Texts
from bot.ui.table import buttons
from bot.ui.table.formats import display_of
from bot.ui.table.notices import names_of, notices, time_in, title_with_price
from bot.ui.table.people import with_distinct_names
from bot.ui.table.picture import prompt_picture, revealed
from bot.ui.table.reveal import earlier_showdown


class FixedParts:
    """The parts of a prompt that depend on the table's state alone, which most moves leave as it is."""

    def __init__(self, state: TableState) -> None:
        self.source = state
        self.state = state = with_distinct_names(state)
        t, dealt_in = Texts(state.language), {seat.person.id for seat in state.players}
        late = names_of(
            seat
            for seat in state.seats
            if seat.person.id not in dealt_in and seat.accepted and not (seat.sitting_out or seat.broke)
        )
        self.heading = lines([title_with_price(state, t), display_of(state).news(t)])
        self.notices = small(
            lines([t("prompt-not-dealt-in", names=late) if late else None, *notices(state, t)])
        )
        self.buttons = buttons.beside_the_moves(state, t)


def prompt_message(
    fixed: FixedParts,
    view: View,
    decision: int,
    clock: Clock,
    now: float,
    without_cards: Sequence[int],
    mentions: Sequence[int],
    advance: Row,
) -> Message:
    """Only the users in `mentions` are mentioned. Discord may show any other mention as an unknown user."""
    state = fixed.state
    t, last_moves = Texts(state.language), _last_moves(view)
    unreached = without_cards and names_of(seat for seat in state.players if seat.person.id in without_cards)
    is_a_persons_turn = not all(state.players[number].computer for number in view.waiting)
    details = [
        fixed.heading,
        *(_seat_line(state, view, number, last_moves.get(number), t) for number in range(len(view.seats))),
        fixed.notices,
        None
        if state.paused_until is None
        else small(t("notice-pause-coming", when=time_in(clock.seconds_paused, now))),
        _showdown(state, view, t),
        _priced_out(state, view, t),
        _last_comparison(state, view, t),
    ]
    shown, deadline = _shown_cards(state, view, t), _deadline(state, view, clock, now, t)
    # Shown cards or a Compare button take the line that the deadline would, so it goes above the pot.
    is_crowded = bool(shown) or any(option.other is not None for option in view.options)
    essentials = [
        t("prompt-press-my-cards", names=unreached) if unreached else None,
        small(lines([t.say(view.stage) if view.stage else None, deadline if is_crowded else None], " · ")),
        shown,
        small(t.say(view.why_not_offered)) if view.why_not_offered and is_a_persons_turn else None,
        t("prompt-pot", pot=view.pot, standing=view.standing if view.phase == BETTING else 0),
        lines([_call_to_act(state, view, mentions, t), None if is_crowded else deadline], " "),
    ]
    return Message(
        fit(lines(details), lines(essentials)),
        rows=buttons.in_a_hand(state, view, decision, advance, fixed.buttons, is_crowded, t),
        picture=prompt_picture(state, view, t),
        mentions=mentions,
    )


def _call_to_act(state: TableState, view: View, mentions: Sequence[int], t: Texts) -> Markup:
    waiting = {number: state.players[number] for number in view.waiting}
    people = {number: seat for number, seat in waiting.items() if not seat.computer}
    if not people:
        return t("prompt-thinking", names=names_of(waiting.values()), count=len(waiting))
    who = tuple(
        mention(seat.person.id) if seat.person.id in mentions else seat.person.name
        for seat in people.values()
    )
    return t(f"ask-{view.phase}", who=who)


def _deadline(state: TableState, view: View, clock: Clock, now: float, t: Texts) -> Markup | None:
    people = [number for number in view.waiting if not state.players[number].computer]
    left = [seconds for seconds in map(clock.seconds_left, people) if seconds is not None]
    return t("prompt-deadline", when=time_in(max(left), now)) if left else None


def _last_moves(view: View) -> dict[int, Event]:
    """Each seat's latest move in this deal, unless it has yet to speak in a new round of betting."""
    moves: dict[int, Event] = {}
    for event in view.events:
        if event.seat is None:
            moves.clear()
        elif event.is_move:
            moves[event.seat] = event
    for number, seat in enumerate(view.seats):
        if (
            view.phase == BETTING
            and seat.live
            and seat.stack
            and not (seat.turns or seat.checked or seat.bet)
        ):
            moves.pop(number, None)
    return moves


def _seat_line(state: TableState, view: View, number: int, last: Event | None, t: Texts) -> str:
    seat, player = view.seats[number], state.players[number]
    name = escape(player.person.name)
    has_bought_in = view.phase == BUY_IN and view.buy_in is not None and number in view.buy_in.bought
    if not (seat.live or has_bought_in):
        marker, name = ("▶" if number in view.waiting else "✕"), Markup(f"~~{name}~~")
    elif number in view.waiting:
        marker, name = "▶", Markup(f"**{name}**")
    else:
        marker = "•"
    if last and last.forced == "left":  # The line says already that they have left.
        last = None
    parts = [
        t("prompt-seat", name=name, stack=seat.stack),
        t.say(holding.summary) if (holding := revealed(state, view, number)) else None,
        t.say(state.setup.game.event_label(last, _other_name(state, last))) if last else None,
        t("prompt-away") if player.away else None,
        t(display_of(state).leaver_text) if number in view.leavers else None,
    ]
    # The selector asks for the plain sign, where Discord would draw an emoji.
    return f"{marker}\ufe0e {lines(parts, ' · ')}"


def _shown_cards(state: TableState, view: View, t: Texts) -> Markup | None:
    """The cards that lie face up before a showdown. A picture of them would push the pot out of sight."""
    shown = []
    for player, seat in zip(state.players, view.seats, strict=True):
        if not view.showdowns and (face_up := tuple(filter(None, seat.cards))):
            name = escape(player.person.name)
            shown.append(t("prompt-shown", name=name if seat.live else Markup(f"~~{name}~~"), cards=face_up))
    return small(lines(shown, ", "))


def _other_name(state: TableState, event: Event) -> str:
    return "" if event.other is None else state.players[event.other].person.name


def _showdown(state: TableState, view: View, t: Texts) -> Markup | None:
    if not view.showdowns:
        return None
    return earlier_showdown(state, view, t) if view.showdowns[-1].replay else t.say(view.showdowns[-1].why)


def _priced_out(state: TableState, view: View, t: Texts) -> Markup | None:
    if not (view.buy_in and view.buy_in.priced_out):
        return None
    names = names_of(state.players[number] for number in view.buy_in.priced_out)
    return small(t("prompt-priced-out", names=names, price=view.buy_in.price, limit=state.setup.limit))


def _last_comparison(state: TableState, view: View, t: Texts) -> Markup | None:
    """Who is out by a comparison in this deal, since no move of their own says so."""
    said: list[str] = []
    for event in view.events:
        if event.seat is None:
            said.clear()
        elif event.other is not None and not event.is_move:
            said.append(t.say(event.words(state.players[event.seat].person.name, _other_name(state, event))))
    return lines(said[-1:])
