"""What a table posts when it closes: the sitting's totals and its best hand."""

from functools import partial

import card_images
from bot.state.table import TableState
from bot.ui.core.markup import fit, heading, lines
from bot.ui.core.message import Message, Picture
from bot.ui.core.texts import Texts
from bot.ui.table.notices import game_name
from bot.ui.table.people import with_distinct_names


def totals_message(state: TableState) -> Message:
    t, sitting = Texts(state.language), with_distinct_names(state).sitting
    practice = "yes" if state.practice else "no"
    title = heading(
        t("closing-title", game=game_name(state.setup, t), hands=sitting.hands, practice=practice)
    )
    totals = [
        f"{place}. {t('reveal-seat', name=total.person.name, gain=t.signed(total.net))}"
        for place, total in enumerate(sorted(sitting.totals, key=lambda total: -total.net), 1)
    ]
    if not (best := sitting.best):
        return Message(fit(lines([title, *totals])))
    text = t("closing-best-hand", name=best.person.name, hand=best.name, cards=best.cards)
    alt = t.plain("shown-hand", hand=best.name, cards=best.cards)
    picture = Picture(
        partial(card_images.hand_png, best.cards, t.plain.say(best.name), language=t.language), alt
    )
    return Message(fit(lines([title, *totals]), f"\n{text}"), picture=picture)
