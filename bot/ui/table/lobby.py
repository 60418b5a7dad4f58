"""A table's message while it has no hand to show, and the lines on who is seated."""

from bot.games.setup import Setup
from bot.store.play.table_state import OWN_CHIPS, Seat, TableState
from bot.ui.core.markup import Markup, escape, lines
from bot.ui.core.message import FELT, GREY, Message, embed
from bot.ui.core.texts import Texts
from bot.ui.table import buttons


def lobby_message(state: TableState, decision: int) -> Message:
    t, setup = Texts(state.language), state.setup
    title = t("lobby-title", game=game_name(setup, t))
    voided = t(f"void-{state.voided}") if state.voided else None
    if state.closed:
        return Message(embed=embed(title, lines([voided, *notices(state, t)]), GREY))

    seats: list[str] = [t("lobby-seats", taken=len(state.seats), seats=setup.rules.max_seats)]
    seats += [f"{number}. {_seat_line(state, seat, t)}" for number, seat in enumerate(state.seats, 1)]
    paragraphs = [
        voided,
        t(f"game-{setup.game.name}-in-a-line"),
        lines([amounts_line(setup, t), _house_rules(setup, t)]),
        lines(seats),
        lines(notices(state, t)),
        t("lobby-how", alone="yes" if len(state.seats) < 2 and not state.has_dealt_for_chips else "no"),
    ]
    rows = buttons.between_hands(state, decision, t)
    return Message(embed=embed(title, lines(paragraphs, "\n\n"), FELT), rows=rows)


def game_name(setup: Setup, t: Texts) -> Markup:
    return t(f"game-{setup.game.name}")


def setting_name(setting: str, t: Texts) -> Markup:
    return t(f"rule-{setting.replace('_', '-')}")


def amounts_line(setup: Setup, t: Texts) -> Markup:
    return t(
        "lobby-amounts", stake=setup.stake, ante=setup.ante, limit=setup.limit, seconds=setup.turn_seconds
    )


def notices(state: TableState, t: Texts) -> list[Markup]:
    """What everyone at the table should know, whatever it is doing."""
    if state.closed:
        return [t(f"closed-{state.closed}", command=state.setup.game.name)]
    # A hand's title says so already.
    found = [t("notice-practice")] if state.practice and not state.hand_id else []
    if unsure := tuple(seat.person.name for seat in state.seats if not seat.accepted):
        if OWN_CHIPS in state.changes and not state.practice:
            found.append(t("notice-own-chips"))
        if changed := tuple(setting_name(name, t) for name in state.changes if name != OWN_CHIPS):
            found.append(t("notice-changed", settings=changed))
        found.append(t("notice-accept", names=unsure))
    if state.closing:
        found.append(t("notice-closing"))
    return found


def _seat_line(state: TableState, seat: Seat, t: Texts) -> str:
    name = escape(seat.person.name)
    if seat.computer:
        return t("lobby-computer", name=name, level=seat.computer)
    return t("lobby-host", name=name) if seat.person.id == state.host_id else name


def _house_rules(setup: Setup, t: Texts) -> Markup:
    """The nearest preset, and each rule that differs from it."""
    rules = setup.rules
    differences = {name: rules.differences(preset) for name, preset in setup.game.presets.items()}
    nearest = min(differences, key=lambda name: len(differences[name]))
    changed = differences[nearest]
    heading = t("lobby-house-rules", preset=t(f"preset-{nearest}"), changes=len(changed))
    return lines([heading, *(f"- {t.say(rules.in_words(rule))}" for rule in changed)])
