"""The public picture of a table, and its alt text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

import card_images
from bot.games.outcome import Holding
from bot.games.state import BUY_IN
from bot.games.view import View
from bot.state.table import TableState
from bot.ui.core.markup import Markup, clip, lines
from bot.ui.core.message import LONGEST_ALT, Picture
from bot.ui.core.texts import Texts
from bot.ui.table.formats import display_of

_HEIGHT_ON_A_PROMPT, _HEIGHT_ON_A_REVEAL = 200, 600
"""Discord puts a picture between the text and the buttons, so a taller one pushes the text out of sight."""
_SHORT_NAME = 20


def reveal_picture(state: TableState, view: View, texts: Texts) -> Picture:
    assert view.result
    t, occasion = texts.plain, view.result.occasion
    seats = [_seat(state, view, number, t) for number in range(len(view.seats))]
    banner = occasion and card_images.Banner(t.say(occasion.name), card_images.BannerStyle(occasion.style))
    draw = partial(
        card_images.table_png, view.rules.pack[0].family, seats, banner, t.language, _HEIGHT_ON_A_REVEAL
    )
    return Picture(draw, alt_text(banner.text if banner else "", seats, t))


def prompt_picture(state: TableState, view: View, texts: Texts) -> Picture | None:
    t, seats = texts.plain, []
    for number in _hands_in_question(view):
        holding = revealed(state, view, number)
        assert holding
        seats.append(_holding_picture(state, number, holding, t))
    family = view.rules.pack[0].family
    draw = partial(card_images.table_png, family, seats, None, t.language, _HEIGHT_ON_A_PROMPT)
    return Picture(draw, alt_text("", seats, t)) if seats else None


def picture_key(state: TableState, view: View) -> object:
    """Changes only when the picture does, so that no other edit uploads it again."""
    in_question = _hands_in_question(view)
    if not (view.result or in_question):
        return None
    names = [seat.person.name for seat in state.players]
    gone = view.result and display_of(state).seats_gone()
    return state.language, state.hand_id, names, gone, view.result, view.showdowns, in_question


def tag_lines(holding: Holding, t: Texts) -> list[Markup]:
    """What the labels on a hand's cards say, such as a joker or the name of a build."""
    by_tag = groupby(holding.tags.items(), key=lambda item: item[1])
    return [t("own-tag", tag=tag, card=tuple(card for card, _ in items)) for tag, items in by_tag]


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


def _hands_in_question(view: View) -> list[int]:
    """While a showdown waits for a choice, such as a rematch: the best hands, and those of the choosers."""
    if view.result or not view.showdowns or view.showdowns[-1].replay:
        return []
    return sorted({*view.showdowns[-1].winners, *view.waiting})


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
    assert view.result
    won = number in view.result.winners
    if holding := revealed(state, view, number):
        picture = _holding_picture(state, number, holding, t)
    else:
        last_left = "seat-won-by-folds" if won and others_all_folded(view) else "seat-last-left"
        caption = t(last_left) if won else "" if seat.live else out_of_it(view, number, t)
        picture = card_images.SeatPicture(
            person.name, person.username, seat.cards, caption, folded=not seat.live
        )
    total = display_of(state).running_total(view, number, t)
    return replace(picture, gain=t.signed(gain_of(view, number)), total=total, winner=won)


def alt_text(heading: str, seats: Sequence[card_images.SeatPicture], t: Texts) -> str:
    """If Discord would cut it, every seat is told in short. Details has the rest."""
    whole = lines([heading, *(_in_words(seat, t) for seat in seats)], "; ")
    if len(whole) <= LONGEST_ALT:
        return whole
    return lines(
        (
            t("alt-seat", name=clip(seat.name, _SHORT_NAME), details=lines([seat.caption, seat.gain], ", "))
            for seat in seats
        ),
        "; ",
    )


def _in_words(seat: card_images.SeatPicture, t: Texts) -> str:
    face_up = tuple(filter(None, seat.cards))
    cards = t("shown-cards", cards=face_up) if face_up else None
    tags = [
        t("own-tag", tag=tag, card=tuple(card for card in seat.tags if seat.tags[card] == tag))
        for tag in dict.fromkeys(seat.tags.values())
    ]
    details = lines([cards, seat.caption, *tags, seat.gain, seat.total], ", ")
    return t("alt-seat", name=seat.name, details=details)
