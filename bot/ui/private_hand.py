"""A player's own cards, for their DM and for private replies."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

import card_images
from bot.computer import Advice
from bot.games.moves import Kind, Option
from bot.games.view import View
from bot.store.tables import TableRecord
from bot.ui.markup import Markup, lines
from bot.ui.reveal import hand_title
from bot.ui.screen import Picture, Screen, address, button, embed
from bot.ui.texts import Texts


def dm_screen(record: TableRecord, view: View, t: Texts) -> Screen:
    """It has no buttons: a click in a DM reaches shard 0, which may not be the process with this table."""
    link = Markup(f"https://discord.com/channels/{record.guild_id}/{record.channel_id}")
    return _screen(record, view, t, t("dm-back-to-table", link=link))


def cards_screen(record: TableRecord, view: View, decision: int, t: Texts) -> Screen:
    assert view.seat is not None
    picks = [option for option in view.options if option.kind is Kind.PICK]
    if not picks:
        return _screen(record, view, t)
    owner = record.players[view.seat].person.id
    row = [
        # The id names the option's place, and so nothing of the cards.
        button(
            pick_label(pick, t.plain),
            address("pick", record.id, decision, owner, pick.action),
            ButtonStyle.success if pick.default and pick.name else ButtonStyle.primary,
        )
        for pick in picks
    ]
    return replace(_screen(record, view, t, t(f"pick-{view.phase}")), rows=[row])


def pick_label(option: Option, t: Texts) -> Markup:
    if option.name:
        return t("pick-hand", hand=option.name, cards=option.cards)
    return t.card_in_full(option.cards[0])


def hint_screen(view: View, advice: Advice, t: Texts) -> Screen:
    parts = [t("advice-chance", percent=round(100 * advice.chance))]
    if advice.move:
        option = next(option for option in view.options if option.action == advice.move.action)
        if option.kind is Kind.PICK:
            move = pick_label(option, t)
        else:
            move = t(f"action-{option.action}", cost=option.cost_of(advice.move.amount))
        parts.append(t("advice-move", move=move))
    return Screen(lines([*parts, t.say(advice.why)]))


def _screen(record: TableRecord, view: View, t: Texts, last_line: str = "") -> Screen:
    holding = view.holding
    assert holding
    name, cards = t.say(holding.name), tuple(map(t.card_in_full, holding.cards))
    draw = partial(
        card_images.hand_png,
        holding.cards,
        name,
        tags={card: t.say(tag) for card, tag in holding.tags.items()},
        counting=holding.counting if holding.counting != holding.cards else None,
    )
    text = [
        t("own-cards", cards=cards),
        *(t("own-tag", card=card, tag=tag) for card, tag in holding.tags.items()),
        *map(t.say, holding.notes),
    ]
    # There are few enough hands of two cards for their pictures to be kept.
    key = (holding.cards, name) if len(holding.cards) == 2 and not holding.tags else None
    return Screen(
        embed=embed(name, lines([lines(text), last_line], "\n\n"), footer=hand_title(record, t)),
        picture=Picture(draw, t("alt-own-hand", hand=name, cards=cards), key),
    )
