"""A hand that has ended, move by move."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.moves import Event
from bot.store.play.records import PastHand
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.chips import name_or_erased
from bot.ui.pages.paging import Page
from bot.ui.pages.records import hand_name

LINES_ON_A_PAGE = 30
"""As many as fit an embed when every name and amount is as long as can be."""


def replay_message(hand: PastHand, user_id: int, page_number: int, t: Texts) -> Message:
    page = Page(page_number, LINES_ON_A_PAGE)
    skip, count = page.window
    shown = list(_lines(hand, t))[skip : skip + count]
    turn = page.buttons(len(shown), t, "replay", user_id, hand.id)
    title, footer = hand_name(hand.game, hand.id, t), page.footer(len(shown), t)
    return Message(
        embed=embed(title, "\n".join(shown[: page.size]).strip(), footer=footer),
        rows=[[*turn, button(t.plain("story-back"), custom_id("hands", user_id, 0))]],
    )


def _lines(hand: PastHand, t: Texts) -> Iterator[str]:
    names = [name_or_erased(seat.name, t) for seat in hand.seats]
    yield t("story-terms", stake=hand.stake, ante=hand.ante, when=hand.at)
    for name, seat in zip(names, hand.seats, strict=True):
        yield t("story-seat", name=name, stack=seat.brought, gain=t.signed(seat.took - seat.brought))
    yield ""
    if not hand.events:
        yield t("story-void" if hand.void else "story-dropped")
    rulings = iter(hand.rulings)
    for is_showdown, events in groupby(hand.events, lambda event: event.action == "reveals"):
        if not is_showdown:
            yield from (_event_line(event, GAMES[hand.game], names, t) for event in events)
            continue
        ruling = next(rulings)
        for event, hand_shown in zip(events, ruling.names, strict=True):
            assert event.seat is not None
            yield t("story-reveals", name=names[event.seat], cards=event.cards, hand=hand_shown)
        yield lines(["**", t.say(ruling.why), "**"], "")


def _event_line(event: Event, game: Game, names: list[str], t: Texts) -> Markup:
    if event.seat is None:
        return t(f"story-{event.action}", chips=event.chips)
    name, other = names[event.seat], "" if event.other is None else names[event.other]
    if event.is_move:
        return t("story-move", name=name, move=game.move_label(event.action, event.chips, other))
    if event.other is not None:
        return t.say(event.words(name, other))
    return t(f"story-{event.action}", name=name, chips=event.chips, cards=event.cards)
