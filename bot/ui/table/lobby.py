"""A table's message while it has no hand to show."""

from bot.games.setup import Setup
from bot.state.table import Seat, TableState
from bot.table.clock import Clock
from bot.ui.core.markup import Markup, escape, fit, heading, lines, small
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.table import buttons
from bot.ui.table.notices import game_name, hand_title, next_deal, notices


def lobby_message(state: TableState, decision: int, clock: Clock, now: float) -> Message:
    t, setup = Texts(state.language), state.setup
    title = _title(setup, t)
    voided = t(f"void-{state.voided}") if state.voided else None
    if state.closed:
        return Message(lines([title, voided, *notices(state, t)]))

    seats: list[str] = [t("lobby-seats", taken=len(state.seats), seats=setup.rules.max_seats)]
    seats += [f"{number}. {_seat_line(state, seat, t)}" for number, seat in enumerate(state.seats, 1)]
    paragraphs = [
        lines([title, voided, t(f"game-{setup.game.name}-in-a-line")]),
        lines([amounts_line(setup, t), house_rules_in_short(setup, t)]),
        lines(seats),
        lines([*notices(state, t), next_deal(state, clock, now, t)]),
    ]
    how = t("lobby-how", alone="yes" if len(state.seats) < 2 and not state.has_dealt_for_chips else "no")
    return Message(fit(lines(paragraphs, "\n\n"), f"\n{how}"), rows=buttons.in_the_lobby(state, decision, t))


def lobby_record(state: TableState) -> Markup:
    """What stays in the channel once play has begun."""
    t, setup = Texts(state.language), state.setup
    voided = t(f"void-{state.voided}") if state.voided else None
    return lines([_title(setup, t), voided, amounts_line(setup, t), house_rules_in_short(setup, t)])


def tournament_lobby_record(state: TableState) -> Markup:
    """Before a tournament table's first hand, and after a void one. It stays true once a hand is dealt."""
    t, seats = Texts(state.language), () if state.closed else state.seats
    voided = t(f"void-{state.voided}") if state.voided else None
    listed = (f"{number}. {_seat_line(state, seat, t)}" for number, seat in enumerate(seats, 1))
    return lines([small(hand_title(state, t)), voided, *listed])


def tournament_lobby_message(state: TableState, record: str, clock: Clock, now: float) -> Message:
    t = Texts(state.language)
    what_next = lines([*notices(state, t), next_deal(state, clock, now, t)])
    rows = [[buttons.how_to_play_button(state.id, t.plain)], buttons.tournament_row(state, t.plain)]
    return Message(fit(record, what_next), rows=() if state.closed else rows)


def amounts_line(setup: Setup, t: Texts) -> Markup:
    return t(
        "lobby-amounts", stake=setup.stake, ante=setup.ante, limit=setup.limit, seconds=setup.turn_seconds
    )


def _title(setup: Setup, t: Texts) -> Markup:
    return heading(t("lobby-title", game=game_name(setup, t)))


def _seat_line(state: TableState, seat: Seat, t: Texts) -> str:
    name = escape(seat.person.name)
    if seat.computer:
        return t("lobby-computer", name=name, level=seat.computer)
    return t("lobby-host", name=name) if seat.person.id == state.host_id else name


def house_rules_in_short(setup: Setup, t: Texts) -> Markup:
    """The nearest preset, and each rule that differs from it."""
    rules = setup.rules
    differences = {
        name: [rule for rule in rules.differences(preset) if rules.applies(rule)]
        for name, preset in setup.game.presets.items()
    }
    nearest = min(differences, key=lambda name: len(differences[name]))
    changed = differences[nearest]
    first_line = t("lobby-house-rules", preset=t(f"preset-{nearest}"), changes=len(changed))
    return lines([first_line, *(f"- {t.say(rules.in_words(rule))}" for rule in changed)])
