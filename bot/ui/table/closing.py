"""What a table posts when it closes: the sitting's totals, its best hand and who won the last."""

from functools import partial

import card_images
from bot.games.view import View
from bot.state.table import TableState
from bot.ui.core.markup import fit, heading, lines
from bot.ui.core.message import Message, Picture
from bot.ui.core.texts import Texts
from bot.ui.table.notices import game_name
from bot.ui.table.people import with_distinct_names
from bot.ui.table.reveal import headline


def totals_message(state: TableState, view: View | None) -> Message:
    state = with_distinct_names(state)
    t, sitting = Texts(state.language), state.sitting
    practice = "yes" if state.practice else "no"
    title = heading(
        t("closing-title", game=game_name(state.setup, t), hands=sitting.hands, practice=practice)
    )
    totals = [
        f"{place}. {t('reveal-seat', name=total.person.name, gain=t.signed(total.net))}"
        for place, total in enumerate(sorted(sitting.totals, key=lambda total: -total.net), 1)
    ]
    # This message may follow the last reveal at once, and push it off the screen.
    last = t("closing-last-hand", result=headline(state, view, t)) if view and view.result else ""
    if not (best := sitting.best):
        return Message(fit(lines([title, *totals]), last and f"\n{last}"))
    text = t("closing-best-hand", name=best.person.name, hand=best.name, cards=best.cards)
    alt = t.plain("shown-hand", hand=best.name, cards=best.cards)
    picture = Picture(
        partial(card_images.hand_png, best.cards, t.plain.say(best.name), language=t.language), alt
    )
    return Message(fit(lines([title, *totals]), f"\n{lines([last, text])}"), picture=picture)
