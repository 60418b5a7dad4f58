"""The public picture of a table, and its alt text."""

from dataclasses import replace
from functools import partial

import card_images
from bot.games.outcome import Holding, Occasion
from bot.games.state import BETTING, BUY_IN
from bot.games.view import View
from bot.state.table import TableState
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Picture
from bot.ui.core.texts import Texts
from bot.ui.table.formats import display_of


def table_picture(state: TableState, view: View, texts: Texts) -> Picture:
    t = texts.plain
    if _between_replays(view):
        seats = _replayed_hands(state, view, t)
    else:
        seats = [_seat(state, view, number, t) for number in range(len(view.seats))]
    occasion = _occasion(view)
    banner = occasion and card_images.Banner(t.say(occasion.name), card_images.BannerStyle(occasion.style))
    alt = lines([banner.text if banner else None, *(_in_words(seat, t) for seat in seats)], "; ")
    return Picture(partial(card_images.table_png, view.rules.pack[0].family, seats, banner, t.language), alt)


def has_open_cards(view: View) -> bool:
    return _between_replays(view) or any(any(seat.cards) for seat in view.seats)


def picture_key(state: TableState, view: View) -> object:
    """Changes only when the cards do, so that a bet uploads nothing."""
    if not (view.result or has_open_cards(view)):
        return None
    names = [seat.person.name for seat in state.players]
    cards = [seat.cards for seat in view.seats]
    gone = view.result and display_of(state).seats_gone()
    return state.language, state.hand_id, names, gone, view.result, _occasion(view), view.showdowns, cards


def revealed(state: TableState, view: View, number: int) -> Holding | None:
    """What a seat turned over at the end, while those cards are still on the table."""
    if view.result and view.result.shown:
        return view.result.shown if number in view.result.winners else None
    if not view.showdowns or (view.showdowns[-1].replay and view.phase != BUY_IN):
        return None
    cards = view.showdowns[-1].shown.get(number)
    return state.setup.game.hand.describe(cards, view.rules) if cards else None


def out_of_it(view: View, number: int, t: Texts) -> Markup:
    if view.seats[number].cards:
        return t(f"seat-{_why_out(view, number)}")
    return t(
        "seat-not-in-replay", replay=next(each.replay for each in reversed(view.showdowns) if each.replay)
    )


def others_all_folded(view: View) -> bool:
    """Whether everyone who is out of this deal chose to fold."""
    out = [number for number, seat in enumerate(view.seats) if seat.cards and not seat.live]
    return all(_why_out(view, number) == "folded" for number in out)


def _why_out(view: View, number: int) -> str:
    own = [each for each in view.events if each.seat == number]
    last = next(each for each in reversed(own) if each.action == "outscored" or each.is_move)
    return {"": "folded", "time": "timed-out", "left": "left"}[last.forced] if last.is_move else "outscored"


def gain_of(view: View, number: int) -> int:
    return view.seats[number].stack - view.terms.stacks[number]


def _between_replays(view: View) -> bool:
    """Whether a replay is being bet on. Its cards are hidden, so the picture keeps those that caused it."""
    return view.phase == BETTING and bool(view.showdowns)


def _occasion(view: View) -> Occasion | None:
    if view.result:
        return view.result.occasion
    return view.showdowns[-1].occasion if view.showdowns else None


def _replayed_hands(state: TableState, view: View, t: Texts) -> list[card_images.SeatPicture]:
    return [
        _holding_picture(state, number, state.setup.game.hand.describe(cards, view.rules), t)
        for number, cards in sorted(view.showdowns[-1].shown.items())
    ]


def _holding_picture(state: TableState, number: int, holding: Holding, t: Texts) -> card_images.SeatPicture:
    person = state.players[number].person
    return card_images.SeatPicture(
        name=person.name,
        username=person.username,
        cards=holding.cards,
        caption=t.say(holding.name),
        counting=holding.counting,
        tags={card: t.say(tag) for card, tag in holding.tags.items()},
    )


def _seat(state: TableState, view: View, number: int, t: Texts) -> card_images.SeatPicture:
    seat, person = view.seats[number], state.players[number].person
    won = view.result is not None and number in view.result.winners
    if holding := revealed(state, view, number):
        picture = _holding_picture(state, number, holding, t)
    else:
        last_left = "seat-won-by-folds" if won and others_all_folded(view) else "seat-last-left"
        caption = t(last_left) if won else "" if seat.live else out_of_it(view, number, t)
        picture = card_images.SeatPicture(
            person.name, person.username, seat.cards, caption, folded=not seat.live
        )
    if not view.result:
        return picture
    total = display_of(state).running_total(view, number, t)
    return replace(picture, gain=t.signed(gain_of(view, number)), total=total, winner=won)


def _in_words(seat: card_images.SeatPicture, t: Texts) -> str:
    face_up = tuple(filter(None, seat.cards))
    cards = t("shown-cards", cards=face_up) if face_up else t("alt-face-down")
    tags = [t("own-tag", tag=tag, card=card) for card, tag in seat.tags.items()]
    return t("alt-seat", name=seat.name, details=lines([cards, seat.caption, *tags, seat.gain], ", "))
