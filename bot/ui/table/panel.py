"""A player's own cards, for their DM and for private replies."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

import card_images
from bot.computer import Advice
from bot.games.moves import Kind, Option
from bot.games.view import View
from bot.store.play.table_state import TableState
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message, Picture, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.table.reveal import hand_title


def dm_message(state: TableState, view: View, t: Texts) -> Message:
    """It has no buttons: a click in a DM reaches shard 0, which may not be the process with this table."""
    link = Markup(f"https://discord.com/channels/{state.guild_id}/{state.channel_id}")
    return _message(state, view, t, t("dm-back-to-table", link=link))


def cards_message(state: TableState, view: View, decision: int, t: Texts) -> Message:
    assert view.seat is not None
    picks = [option for option in view.options if option.kind is Kind.PICK]
    if not picks:
        return _message(state, view, t)
    owner = state.players[view.seat].person.id
    row = [
        # The id names the option's place, and so nothing of the cards.
        button(
            pick_label(pick, t.plain),
            custom_id("pick", state.id, decision, owner, pick.action),
            ButtonStyle.success if pick.default and pick.name else ButtonStyle.primary,
        )
        for pick in picks
    ]
    return replace(_message(state, view, t, t(f"pick-{view.phase}")), rows=[row])


def pick_label(option: Option, t: Texts) -> Markup:
    if option.name:
        return t("pick-hand", hand=option.name, cards=option.cards)
    return t.card_in_full(option.cards[0])


def hint_message(view: View, advice: Advice, t: Texts) -> Message:
    parts = [t("advice-chance", percent=round(100 * advice.chance))]
    if advice.move:
        option = next(option for option in view.options if option.action == advice.move.action)
        if option.kind is Kind.PICK:
            move = pick_label(option, t)
        else:
            move = t(f"action-{option.action}", cost=option.cost_of(advice.move.amount))
        parts.append(t("advice-move", move=move))
    return Message(lines([*parts, t.say(advice.why)]))


def _message(state: TableState, view: View, t: Texts, last_line: str = "") -> Message:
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
    return Message(
        embed=embed(name, lines([lines(text), last_line], "\n\n"), footer=hand_title(state, t)),
        picture=Picture(draw, t("alt-own-hand", hand=name, cards=cards), key),
    )
