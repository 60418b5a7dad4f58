"""The public picture of a table, and its alt text."""

from functools import partial

import card_images
from bot.games.outcome import Holding
from bot.games.state import BUY_IN
from bot.games.view import View
from bot.store.play.table_state import TableState
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Picture
from bot.ui.core.texts import Texts


def table_picture(state: TableState, view: View, texts: Texts) -> Picture:
    t = texts.plain
    seats = [_seat(state, view, number, t) for number in range(len(view.seats))]
    alt = lines((_in_words(seat, t) for seat in seats), "; ")
    return Picture(partial(card_images.table_png, view.rules.pack[0].family, seats), alt)


def picture_key(state: TableState, view: View | None) -> object:
    """Changes only when the cards do, so that a bet uploads nothing."""
    if view is None or not (view.result or any(any(seat.cards) for seat in view.seats)):
        return None
    return state.language, state.hand_id, view.result, [seat.cards for seat in view.seats]


def revealed(state: TableState, view: View, number: int) -> Holding | None:
    """What a seat turned over at the showdown, while those cards are still on the table."""
    if not view.showdowns or (view.showdowns[-1].replay and view.phase != BUY_IN):
        return None
    cards = view.showdowns[-1].shown.get(number)
    return state.setup.game.hand.describe(cards, view.rules) if cards else None


def out_of_it(view: View, number: int, t: Texts) -> Markup:
    return t("seat-folded" if view.seats[number].cards else "seat-not-in-replay")


def gain_of(view: View, number: int) -> int:
    return view.seats[number].stack - view.terms.stacks[number]


def _seat(state: TableState, view: View, number: int, t: Texts) -> card_images.SeatPicture:
    seat, person = view.seats[number], state.players[number].person
    holding = revealed(state, view, number)
    out = not seat.live and not holding
    caption = t.say(holding.name) if holding else out_of_it(view, number, t) if out else ""
    return card_images.SeatPicture(
        name=person.name,
        username=person.username,
        # Someone who is out of a replay was dealt nothing, and is drawn with backs like anyone who folded.
        cards=holding.cards
        if holding
        else seat.cards or (None,) * len(max((each.cards for each in view.seats), key=len)),
        caption=caption,
        gain=t.signed(gain_of(view, number)) if view.result else "",
        folded=out,
        winner=view.result is not None and number in view.result.winners,
        counting=holding.counting if holding else None,
        tags={card: t.say(tag) for card, tag in holding.tags.items()} if holding else {},
    )


def _in_words(seat: card_images.SeatPicture, t: Texts) -> str:
    face_up = tuple(filter(None, seat.cards))
    cards = t("shown-cards", cards=face_up) if face_up else t("alt-face-down")
    return t("alt-seat", name=seat.name, details=lines([cards, seat.caption, seat.gain], ", "))
