"""The private message that shows a table's rules in plain words, and lets its host change them."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from discord import SelectOption

from bot.games.amounts import read_amount
from bot.games.cards import Card
from bot.games.house_rules import spell
from bot.games.setup import AMOUNTS, Setup
from bot.i18n import Refusal
from bot.state.table import TableState
from bot.table.table import Table
from bot.ui.core.api import Json
from bot.ui.core.markup import Markup, clip, lines, small
from bot.ui.core.message import MENU_SIZE, Message, Row, button, custom_id, embed, form, menu
from bot.ui.core.texts import Texts
from bot.ui.table import host_menu
from bot.ui.table.formats import display_of
from bot.ui.table.lobby import amounts_line, house_rules_in_short, nearest_preset
from bot.ui.table.notices import game_name, hand_title, setting_name

PRESET, ALL = "preset", "all"


def house_rules_message(table: Table, user_id: int, t: Texts, setting: str = "", result: str = "") -> Message:
    """The preset and how the table differs from it, or with `setting` that one setting or `ALL` the rules.

    `result` is what came of the last click. It goes last, next to the controls.
    """
    state, setup, is_host = table.state, table.state.setup, user_id == table.state.host_id
    in_force = [name for name in setup.rules.menu() if setup.rules.applies(name)]
    if setting == ALL:
        text = lines(f"- {t.say(setup.rules.in_words(name))}" for name in in_force)
    elif setting in in_force:
        text = t.say(setup.rules.in_words(setting))
    else:
        text = _in_short(state, is_host, t)
    card = embed(t("panel-title", game=game_name(setup, t)), lines([text, result]))

    t = t.plain
    other_page = ("host-back", "") if setting else ("button-all-rules", ALL)
    turn = button(t(other_page[0]), custom_id("rules-page", state.id, other_page[1]))
    if not is_host:
        return Message(embed=card, rows=[[turn]])
    names = in_force if setting in (ALL, *in_force) else (*AMOUNTS, PRESET, *nearest_preset(setup)[1])
    settings = [
        SelectOption(label=setting_name(name, t), value=name, default=name == setting) for name in names
    ]
    first = menu(custom_id("setting", state.id), t("panel-what-to-change"), settings)
    if not setting:
        return Message(embed=card, rows=[first, *host_menu.rows(table, turn, t)])
    return Message(
        embed=card, rows=[first, *(_value_rows(state, setting, t) if setting != ALL else ()), [turn]]
    )


def _in_short(state: TableState, is_host: bool, t: Texts) -> Markup:
    rules = house_rules_in_short(state.setup, t)
    if not display_of(state).players_are_in_charge:
        return lines([rules, hand_title(state, t)])
    who_changes = small(t("panel-for-host" if is_host else "panel-for-guest"))
    return lines([rules, amounts_line(state, t), who_changes])


def typing_form(state: TableState, setting: str, t: Texts) -> Json:
    hint = t("panel-type-amount" if setting in AMOUNTS else "panel-type-cards")
    title = t("panel-title", game=game_name(state.setup, t))
    return form(title, custom_id("set-typed", state.id, setting), setting_name(setting, t), hint)


def with_choice(setup: Setup, setting: str, part: int, chosen: Sequence[str]) -> Setup:
    """The setup after a pick in one of `setting`'s menus."""
    if setting == PRESET:
        return replace(setup, rules=setup.game.presets[chosen[0]])
    if setting in AMOUNTS:
        return with_typed(setup, setting, chosen[0])
    if values := setup.rules.menu()[setting]:
        return setup.with_rules(**{setting: next(value for value in values if spell(value) == chosen[0])})
    kept = [card.code for card in getattr(setup.rules, setting) if card not in _pack_in_parts(setup)[part]]
    return with_typed(setup, setting, " ".join([*kept, *chosen]))


def with_typed(setup: Setup, setting: str, text: str) -> Setup:
    if setting not in AMOUNTS:
        return setup.with_rules(**{setting: setup.game.parse_cards(text)})
    amount = read_amount(text)
    if amount is None:
        raise Refusal("not-an-amount", text=text)
    changes: dict[str, Any] = {setting: amount}
    return setup.at_stake(amount) if setting == "stake" else replace(setup, **changes)


def _value_rows(state: TableState, setting: str, t: Texts) -> list[Row]:
    setup, title = state.setup, setting_name(setting, t)

    def pick(options: list[SelectOption], part: int = 0, placeholder: str = title, **limits: Any) -> Row:
        return menu(custom_id("set", state.id, setting, part), placeholder, options, **limits)

    typing = [button(t("panel-type"), custom_id("type", state.id, setting))]
    if setting == PRESET:
        presets = setup.game.presets.items()
        return [pick([_option(t(f"preset-{name}"), name, rules == setup.rules) for name, rules in presets])]
    if setting in AMOUNTS:
        now = getattr(setup, setting)
        return [pick([_option(t.number(n), str(n), n == now) for n in _suggestions(setup, setting)]), typing]

    now = getattr(setup.rules, setting)
    if values := setup.rules.menu()[setting]:
        words = [t.say(setup.rules.value_in_words(setting, value)) for value in values]
        return [pick([_option(text, spell(v), v == now) for text, v in zip(words, values, strict=True)])]
    card_menus = [
        pick(
            [_option(_card_label(card, t), card.code, card in now) for card in cards],
            part,
            placeholder=t("card-menu", setting=title, suits=tuple(dict.fromkeys(_suit(c, t) for c in cards))),
            min_values=0,
            max_values=len(cards),
            required=False,
        )
        for part, cards in enumerate(_pack_in_parts(setup))
    ]
    return [*card_menus, typing]


def _card_label(card: Card, t: Texts) -> str:
    # Without the selector a suit may be drawn as an emoji, and the black ones vanish on a dark theme.
    sign = Markup(t("shown-cards", cards=(card,)) + "\N{VARIATION SELECTOR-15}")
    return t("card-menu-option", card=sign, suit=_suit(card, t))


def _suit(card: Card, t: Texts) -> Markup:
    return t(f"suit-{card.family}", **asdict(card))


def _option(label: str, value: str, current: bool) -> SelectOption:
    return SelectOption(label=clip(label, 100), value=value, default=current)


def _suggestions(setup: Setup, setting: str) -> Sequence[int]:
    return {
        "stake": (10, 20, 50, 100, 200, 500, 1000, 5000),
        "ante": [stakes * setup.stake for stakes in (0, 1, 2, 5)],
        "limit": [stakes * setup.stake for stakes in (10, 20, 50, 100, 200)],
        "turn_seconds": (15, 30, 45, 60, 90, 120, 300),
    }[setting]


def _pack_in_parts(setup: Setup) -> list[Sequence[Any]]:
    """Cut evenly into as few menus as will hold it."""
    pack = setup.rules.pack
    size = -(-len(pack) // -(-len(pack) // MENU_SIZE))
    return [pack[start : start + size] for start in range(0, len(pack), size)]
