"""A player's own cards: their private panel in the channel, and their DM."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from discord import ButtonStyle

import card_images
from bot.games.cards import Card
from bot.games.moves import Kind, Option
from bot.games.outcome import Holding
from bot.state.table import AdvanceMove, Person
from bot.table.table import Table
from bot.ui.core.markup import Markup, lines, small, spoiler
from bot.ui.core.message import Button, Message, Picture, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.table.advance import advance_line
from bot.ui.table.notices import hand_title
from bot.ui.table.people import with_distinct_names
from bot.ui.table.picture import tag_lines


@dataclass(frozen=True, slots=True)
class Panel:
    """All that a panel shows, so that it is edited only when this changes."""

    table_id: int
    owner_id: int
    language: str
    cards_id: str
    holding: Holding
    as_dealt: tuple[Card, ...]
    compared: tuple[tuple[Person, Holding], ...]
    picks: tuple[Option, ...]
    pick_phase: str
    pick_decision: int
    chosen: AdvanceMove | None

    def has_the_picture_of(self, other: "Panel") -> bool:
        mine, theirs = (
            (each.language, each.holding, each.compared, bool(each.picks)) for each in (self, other)
        )
        return mine == theirs


def panel_of(table: Table, user_id: int) -> Panel | None:
    """None if they hold no cards."""
    state, number = table.state, table.state.seat_number(user_id)
    view = None if number is None else table.view(number)
    if number is None or view is None or view.holding is None:
        return None
    picks = tuple(option for option in view.options if option.kind is Kind.PICK)
    players = with_distinct_names(state).players if view.compared else state.players
    return Panel(
        table_id=state.id,
        owner_id=user_id,
        language=state.players[number].person.language,
        cards_id=table.cards_id,
        holding=view.holding,
        as_dealt=tuple(filter(None, view.seats[number].cards)),
        compared=tuple((players[other].person, holding) for other, holding in view.compared.items()),
        picks=picks,
        pick_phase=view.phase if picks else "",
        pick_decision=table.decision if picks else 0,
        chosen=table.chosen_in_advance(user_id),
    )


def panel_message(panel: Panel, squeeze: bool, note: str = "") -> Message:
    t = Texts(panel.language)
    message = _in_short(panel, t)
    if _is_squeezed(panel, squeeze):
        # Discord draws two pictures as large squares, which would push the pot out of sight.
        squeezed = _squeezed(panel, t)
        assert message.picture and squeezed.picture
        message = Message(squeezed.content, spoiler=replace(message.picture, alt=squeezed.picture.alt))
    question = small(t(f"pick-{panel.pick_phase}")) if panel.picks else None
    rows = [_pick_buttons(panel, t.plain)]
    return replace(
        message, content=lines([message.content, question, note, advance_line(panel.chosen, t)]), rows=rows
    )


def dm_message(table: Table, panel: Panel, squeeze: bool) -> Message:
    """It has no buttons: a click in a DM reaches shard 0, which may not be the process with this table."""
    state, t = table.state, Texts(panel.language)
    link = Markup(f"https://discord.com/channels/{state.guild_id}/{state.channel_id}")
    if _is_squeezed(panel, squeeze):
        message = _squeezed(panel, t)
        message = replace(message, content=lines([message.content, small(spoiler(_notes(panel.holding, t)))]))
    else:
        message = _in_full(panel, t)
    footer = small(lines([hand_title(state, t), t("dm-back-to-table", link=link)], " · "))
    return replace(message, content=lines([message.content, footer]))


def pick_label(option: Option, t: Texts) -> Markup:
    if option.name:
        return t("pick-hand", hand=option.name, cards=option.cards)
    return t.card(option.cards[0])


def _is_squeezed(panel: Panel, squeeze: bool) -> bool:
    # Buttons that pick cards have to name them, and a comparison has already told how good they are.
    return squeeze and len(panel.as_dealt) > 1 and not (panel.picks or panel.compared)


def _squeezed(panel: Panel, t: Texts) -> Message:
    *rest, last = cards = panel.as_dealt
    hidden = spoiler(t("own-last-card", card=last, hand=panel.holding.name))
    alt = t.plain("own-cards", cards=tuple(rest))
    return Message(
        lines([*map(t.card, rest), hidden], " "),
        picture=Picture(partial(card_images.squeeze_rest_png, cards, t.language), alt),
        spoiler=Picture(partial(card_images.squeeze_last_png, cards, t.language), t.plain("alt-last-card")),
    )


def _in_short(panel: Panel, t: Texts) -> Message:
    """For the channel, where every line pushes one of the prompt's off a phone's screen."""
    holding, plain = panel.holding, t.plain
    cards, build = (holding.counting, tag_lines(holding, t)) if holding.has_build else (holding.cards, [])
    text = [
        t("own-hand-in-short", hand=holding.name, cards=cards),
        *map(small, build + _compared(panel, t)),
    ]
    why, strength = plain.say(holding.why), plain.say(holding.strength) if holding.strength else ""
    return Message(lines(text), picture=_picture(panel, card_images.panel_png, plain, why, strength))


def _in_full(panel: Panel, t: Texts) -> Message:
    holding = panel.holding
    text = [
        t("own-hand", hand=holding.name, why=holding.why),
        small(t("own-cards", cards=holding.cards)),
        small(_notes(holding, t, with_why=False)),
        *_compared(panel, t),
    ]
    return Message(lines(text), picture=_picture(panel, card_images.hand_png, t.plain))


def _notes(holding: Holding, t: Texts, with_why: bool = True) -> Markup:
    why = t.say(holding.why) if with_why else None
    return lines([why, *tag_lines(holding, t), lines(map(t.say, holding.notes), " ")], " · ")


def _compared(panel: Panel, t: Texts) -> list[Markup]:
    return [t("own-compared", name=person.name, hand=other.summary) for person, other in panel.compared]


def _picture(panel: Panel, png: Callable[..., bytes], t: Texts, *texts: str) -> Picture:
    """`texts` are what `png` draws besides the hand's name."""
    holding, name, other = panel.holding, t.say(panel.holding.name), None
    if panel.compared:
        person, theirs = panel.compared[-1]
        other = card_images.OtherHand(person.name, person.username, theirs.cards, t.say(theirs.name))
    tags = {card: t.say(tag) for card, tag in holding.tags.items()}
    counting = holding.counting if holding.counting != holding.cards else None
    draw = partial(
        png, holding.cards, name, *texts, tags=tags, counting=counting, other=other, language=t.language
    )
    # Hands of one or two cards are few enough to come round again.
    key = None if other else (png, holding.cards, name, texts, counting, tuple(tags), t.language)
    return Picture(draw, lines([t("alt-own-hand", hand=name, cards=holding.cards), *texts], ". "), key)


def _pick_buttons(panel: Panel, t: Texts) -> list[Button]:
    return [
        # The id names the option's place, and so nothing of the cards.
        button(
            pick_label(pick, t),
            custom_id("pick", panel.table_id, panel.pick_decision, panel.owner_id, pick.action),
            ButtonStyle.success if pick.default and pick.name else ButtonStyle.primary,
        )
        for pick in panel.picks
    ]
