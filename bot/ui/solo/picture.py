"""The picture of a hand against computers: the person's own cards, or everyone's once any are shown."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import card_images
from bot.games.game import Game
from bot.games.outcome import Holding
from bot.games.view import View
from bot.state.solo import YOU
from bot.ui.core.markup import lines
from bot.ui.core.message import Picture
from bot.ui.core.texts import Texts
from bot.ui.table.picture import gain_of


def solo_picture(game: Game, view: View, names: Sequence[str], t: Texts) -> Picture | None:
    if not any(card for seat in view.seats[1:] for card in seat.cards):
        return _own_cards(view.holding, t) if view.holding else None
    seats = [_seat(game, view, number, name, t) for number, name in enumerate(names)]
    occasion = view.result and view.result.occasion
    banner = occasion and card_images.Banner(t.say(occasion.name), card_images.BannerStyle(occasion.style))
    alt = lines((_in_words(seat, t) for seat in seats), "; ")
    return Picture(partial(card_images.table_png, view.rules.pack[0].family, seats, banner, t.language), alt)


def _own_cards(holding: Holding, t: Texts) -> Picture:
    name = t.say(holding.name)
    draw = partial(
        card_images.hand_png,
        holding.cards,
        name,
        tags={card: t.say(tag) for card, tag in holding.tags.items()},
        counting=holding.counting if holding.counting != holding.cards else None,
        language=t.language,
    )
    return Picture(draw, t("alt-own-hand", hand=name, cards=holding.cards))


def _seat(game: Game, view: View, number: int, name: str, t: Texts) -> card_images.SeatPicture:
    seat = view.seats[number]
    picture = card_images.SeatPicture(name, name, seat.cards, folded=not seat.live and number != YOU)
    if seat.cards and all(seat.cards):
        holding = game.hand.describe(seat.cards, view.rules)
        tags = {card: str(t.say(tag)) for card, tag in holding.tags.items()}
        picture = replace(
            picture, cards=holding.cards, caption=t.say(holding.name), counting=holding.counting, tags=tags
        )
    if view.result:
        return replace(picture, gain=t.signed(gain_of(view, number)), winner=number in view.result.winners)
    return picture


def _in_words(seat: card_images.SeatPicture, t: Texts) -> str:
    face_up = tuple(filter(None, seat.cards))
    cards = t("shown-cards", cards=face_up) if face_up else t("alt-face-down")
    return t("alt-seat", name=seat.name, details=lines([cards, seat.caption, seat.gain], ", "))
