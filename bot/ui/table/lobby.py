"""A table's message while it has no hand to show."""

from bot.games.setup import Setup
from bot.state.table import Seat, TableState
from bot.table.clock import Clock
from bot.table.schedule import is_alone
from bot.ui.core.markup import Markup, escape, fit, heading, lines, small
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.table import buttons
from bot.ui.table.formats import display_of
from bot.ui.table.notices import game_name, hand_title, next_deal, notices


def lobby_message(state: TableState, decision: int, clock: Clock, now: float) -> tuple[Message, Markup]:
    """The message, and the record of it that stays in the channel once play has begun."""
    t, setup, display = Texts(state.language), state.setup, display_of(state)
    voided = t(f"void-{state.voided}") if state.voided else None
    seats = [f"{number}. {_seat_line(state, seat, t)}" for number, seat in enumerate(state.seats, 1)]
    what_next = lines([*notices(state, t), next_deal(state, clock, now, t)])
    if not display.players_are_in_charge:  # They have nothing to choose, and only wait for the deal.
        record = lines([small(hand_title(state, t)), voided, *([] if state.closed else seats)])
        rows = [[buttons.how_to_play_button(state.id, t.plain)], display.seat_buttons(t.plain)]
        return Message(fit(record, what_next), rows=() if state.closed else rows), record

    head = lines([heading(t("lobby-title", game=game_name(setup, t))), voided])
    record = lines([head, house_rules_in_short(setup, t), amounts_line(state, t)])
    if state.closed:
        return Message(lines([head, what_next])), record
    paragraphs = [
        lines([head, t(f"game-{setup.game.name}-in-a-line")]),
        lines([t("lobby-seats", taken=len(state.seats), seats=setup.rules.max_seats), *seats]),
    ]
    how = t("lobby-how", alone="yes" if len(state.seats) < 2 and not state.has_dealt_for_chips else "no")
    # The price is next to Join, where a phone shows it however many are seated.
    ending = lines([house_rules_in_short(setup, t), amounts_line(state, t), what_next, small(how)])
    text = fit(lines(paragraphs, "\n\n"), f"\n{ending}")
    return Message(text, rows=buttons.in_the_lobby(state, decision, t)), record


def amounts_line(state: TableState, t: Texts) -> Markup:
    setup = state.setup
    is_untimed = is_alone(state.seats) and any(seat.computer for seat in state.seats)
    seconds = 0 if is_untimed else setup.turn_seconds
    return t("lobby-amounts", stake=setup.stake, ante=setup.ante, limit=setup.limit, seconds=seconds)


def _seat_line(state: TableState, seat: Seat, t: Texts) -> str:
    name = escape(seat.person.name)
    if seat.computer:
        return t("lobby-computer", name=name, level=seat.computer)
    return t("lobby-host", name=name) if seat.person.id == state.host_id else name


def nearest_preset(setup: Setup) -> tuple[str, list[str]]:
    """Its name, and the rules that differ from it."""
    rules = setup.rules
    differences = {
        name: [rule for rule in rules.differences(preset) if rules.applies(rule)]
        for name, preset in setup.game.presets.items()
    }
    return min(differences.items(), key=lambda item: len(item[1]))


def house_rules_in_short(setup: Setup, t: Texts) -> Markup:
    nearest, changed = nearest_preset(setup)
    first_line = t("lobby-house-rules", preset=t(f"preset-{nearest}"), changes=len(changed))
    return lines([first_line, *(f"- {t.say(setup.rules.in_words(rule))}" for rule in changed)])
