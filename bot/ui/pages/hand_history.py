"""A hand that has ended, move by move."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice, zip_longest

from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.moves import Event
from bot.store.play.records import PastHand
from bot.ui.core.markup import Markup, escape
from bot.ui.core.message import Message, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.member_names import names_of
from bot.ui.pages.paging import Page
from bot.ui.pages.records import hand_name

LINES_ON_A_PAGE = 30
_PAGE_LENGTH, _LINE_WITHOUT_NAMES = 4000, 70
"""Characters. A line can name two players, so a hand with very long names gets shorter pages."""


def replay_message(hand: PastHand, user_id: int, page_number: int, t: Texts) -> Message:
    names = names_of(hand.seats, t)
    longest_line = _LINE_WITHOUT_NAMES + 2 * max(len(escape(name)) for name in names)
    page = Page(page_number, min(LINES_ON_A_PAGE, _PAGE_LENGTH // longest_line))
    skip, count = page.window
    shown = [line() for line in islice(_lines(hand, names, t), skip, skip + count)]
    turn = page.buttons(len(shown), t, "replay", user_id, hand.number)
    title, footer = hand_name(hand.game, hand.number, t), page.footer(len(shown), t)
    may_review = hand.was_dealt_in and hand.events
    review = [button(t.plain("button-review"), custom_id("review", hand.id))] if may_review else []
    return Message(
        embed=embed(title, "\n".join(shown[: page.size]).strip(), footer=footer),
        rows=[[*turn, *review, button(t.plain("story-back"), custom_id("hands", user_id, 0))]],
    )


def _lines(hand: PastHand, names: list[str], t: Texts) -> Iterator[Callable[[], str]]:
    """A function that words each line. A hand can have thousands, and only those of one page are called."""
    yield partial(t, "story-terms", stake=hand.stake, ante=hand.ante, when=hand.at)
    for name, seat in zip(names, hand.seats, strict=True):
        yield partial(t, "story-seat", name=name, stack=seat.brought, gain=t.signed(seat.took - seat.brought))
    yield lambda: ""
    if not hand.events:
        yield partial(t, "story-void" if hand.void else "story-dropped")
    rulings = iter(hand.rulings)
    for is_showdown, events in groupby(hand.events, lambda event: event.action == "reveals"):
        if not is_showdown:
            yield from (partial(_event_line, event, GAMES[hand.game], names, t) for event in events)
            continue
        ruling = next(rulings)
        for event, held, marked in zip_longest(events, ruling.names, ruling.marked):
            assert event.seat is not None
            if marked:
                yield partial(t, "story-reveals-marked", name=names[event.seat], hand=marked)
            else:
                yield partial(t, "story-reveals", name=names[event.seat], cards=event.cards, hand=held)
        yield partial(t, "story-ruling", why=ruling.why)


def _event_line(event: Event, game: Game, names: list[str], t: Texts) -> Markup:
    if event.seat is None:
        return t(f"story-{event.action}", chips=event.chips)
    name, other = names[event.seat], "" if event.other is None else names[event.other]
    if event.is_move:
        return t("story-move", name=name, move=game.event_label(event, other))
    if event.other is not None:
        return t.say(event.words(name, other))
    return t(f"story-{event.action}", name=name, chips=event.chips, cards=event.cards)
