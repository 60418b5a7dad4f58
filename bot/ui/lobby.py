"""A table's message while it has no hand to show, and the lines on who is seated."""

from bot.games.setup import Setup
from bot.store.tables import Seat, TableRecord
from bot.table.seating import OWN_CHIPS
from bot.ui import buttons
from bot.ui.markup import Markup, escape, lines
from bot.ui.screen import FELT, GREY, Screen, embed
from bot.ui.texts import Texts


def lobby_screen(record: TableRecord, decision: int) -> Screen:
    t, setup = Texts(record.language), record.setup
    title = t("lobby-title", game=game_name(setup, t))
    voided = t(f"void-{record.voided}") if record.voided else None
    if record.closed:
        return Screen(embed=embed(title, lines([voided, *notices(record, t)]), GREY))

    seats: list[str] = [t("lobby-seats", taken=len(record.seats), seats=setup.rules.max_seats)]
    seats += [f"{number}. {_seat_line(record, seat, t)}" for number, seat in enumerate(record.seats, 1)]
    paragraphs = [
        voided,
        t(f"game-{setup.game.name}-in-a-line"),
        lines([amounts_line(setup, t), _house_rules(setup, t)]),
        lines(seats),
        lines(notices(record, t)),
        t("lobby-how", alone="yes" if len(record.seats) < 2 and not record.has_dealt_for_chips else "no"),
    ]
    rows = buttons.between_hands(record, decision, t)
    return Screen(embed=embed(title, lines(paragraphs, "\n\n"), FELT), rows=rows)


def game_name(setup: Setup, t: Texts) -> Markup:
    return t(f"game-{setup.game.name}")


def setting_name(setting: str, t: Texts) -> Markup:
    return t(f"rule-{setting.replace('_', '-')}")


def amounts_line(setup: Setup, t: Texts) -> Markup:
    return t(
        "lobby-amounts", stake=setup.stake, ante=setup.ante, limit=setup.limit, seconds=setup.turn_seconds
    )


def notices(record: TableRecord, t: Texts) -> list[Markup]:
    """What everyone at the table should know, whatever it is doing."""
    if record.closed:
        return [t(f"closed-{record.closed}", command=record.setup.game.name)]
    # A hand's title says so already.
    found = [t("notice-practice")] if record.practice and not record.hand_id else []
    if unsure := tuple(seat.person.name for seat in record.seats if not seat.accepted):
        if OWN_CHIPS in record.changes and not record.practice:
            found.append(t("notice-own-chips"))
        if changed := tuple(setting_name(name, t) for name in record.changes if name != OWN_CHIPS):
            found.append(t("notice-changed", settings=changed))
        found.append(t("notice-accept", names=unsure))
    if record.closing:
        found.append(t("notice-closing"))
    return found


def _seat_line(record: TableRecord, seat: Seat, t: Texts) -> str:
    name = escape(seat.person.name)
    if seat.computer:
        return t("lobby-computer", name=name, level=seat.computer)
    return t("lobby-host", name=name) if seat.person.id == record.host_id else name


def _house_rules(setup: Setup, t: Texts) -> Markup:
    """The nearest preset, and each rule that differs from it."""
    rules = setup.rules
    differences = {name: rules.differences(preset) for name, preset in setup.game.presets.items()}
    nearest = min(differences, key=lambda name: len(differences[name]))
    changed = differences[nearest]
    heading = t("lobby-house-rules", preset=t(f"preset-{nearest}"), changes=len(changed))
    return lines([heading, *(f"- {t.say(rules.in_words(rule))}" for rule in changed)])
