"""A player's own cards: their private panel in the channel, and their DM."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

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
from bot.ui.table.buttons import how_to_play_button, sit_out_button
from bot.ui.table.notices import hand_title
from bot.ui.table.people import with_distinct_names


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
    may_sit_out: bool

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
        may_sit_out=not state.tournament and sum(not each.computer for each in state.players) > 1,
    )


def panel_message(panel: Panel, squeeze: bool, note: str = "") -> Message:
    t = Texts(panel.language)
    message = _cards_message(panel, squeeze, t)
    question = t(f"pick-{panel.pick_phase}") if panel.picks else None
    rows = [_pick_buttons(panel, t.plain), _other_buttons(panel, t.plain)]
    return replace(
        message, content=lines([message.content, question, note, advance_line(panel.chosen, t)]), rows=rows
    )


def dm_message(table: Table, panel: Panel, squeeze: bool) -> Message:
    """It has no buttons: a click in a DM reaches shard 0, which may not be the process with this table."""
    state, t = table.state, Texts(panel.language)
    link = Markup(f"https://discord.com/channels/{state.guild_id}/{state.channel_id}")
    message = _cards_message(panel, squeeze, t)
    footer = small(lines([hand_title(state, t), t("dm-back-to-table", link=link)], " · "))
    return replace(message, content=lines([message.content, footer]))


def pick_label(option: Option, t: Texts) -> Markup:
    if option.name:
        return t("pick-hand", hand=option.name, cards=option.cards)
    return t.card(option.cards[0])


def _cards_message(panel: Panel, squeeze: bool, t: Texts) -> Message:
    holding, plain = panel.holding, t.plain
    name = t("own-hand", hand=holding.name, why=holding.why)
    by_tag = groupby(holding.tags.items(), key=lambda item: item[1])
    tags = [t("own-tag", tag=tag, card=tuple(card for card, _ in items)) for tag, items in by_tag]
    strength = lines(map(t.say, holding.notes), " ")

    # Buttons that pick cards have to name them, and a comparison has already told how good they are.
    if squeeze and len(panel.as_dealt) > 1 and not (panel.picks or panel.compared):
        *rest, last = panel.as_dealt
        cards = lines([*map(t.card, rest), spoiler(t.card(last))], " ")
        text = [spoiler(name), t("own-cards", cards=cards), small(spoiler(lines([*tags, strength], " · ")))]
        alt = plain("own-cards", cards=tuple(rest))
        return Message(
            lines(text),
            picture=Picture(partial(card_images.squeeze_rest_png, panel.as_dealt, t.language), alt),
            spoiler=Picture(
                partial(card_images.squeeze_last_png, panel.as_dealt, t.language), plain("alt-last-card")
            ),
        )

    text = [name, small(lines([t("own-cards", cards=holding.cards), *tags], " · ")), small(strength)]
    text += [t("own-compared", name=person.name, hand=other.summary) for person, other in panel.compared]
    return Message(lines(text), picture=_picture(panel, plain))


def _picture(panel: Panel, t: Texts) -> Picture:
    holding, name, other = panel.holding, t.say(panel.holding.name), None
    if panel.compared:
        person, theirs = panel.compared[-1]
        other = card_images.OtherHand(person.name, person.username, theirs.cards, t.say(theirs.name))
    draw = partial(
        card_images.hand_png,
        holding.cards,
        name,
        tags={card: t.say(tag) for card, tag in holding.tags.items()},
        counting=holding.counting if holding.counting != holding.cards else None,
        other=other,
        language=t.language,
    )
    # The panel and the DM share it. Hands of one or two cards are also few enough to come round again.
    key = (holding.cards, name, holding.counting, tuple(holding.tags), t.language) if other is None else None
    alt = t("alt-own-hand", hand=name, cards=holding.cards)
    return Picture(draw, alt, key)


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


def _other_buttons(panel: Panel, t: Texts) -> list[Button]:
    how_to_play = how_to_play_button(panel.table_id, t)
    return [how_to_play, *([sit_out_button(panel.table_id, t)] if panel.may_sit_out else [])]
