"""The end of a hand, which stays in the channel as its record."""

from bot.games.outcome import Payout
from bot.games.view import View
from bot.store.play.table_state import TableState
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import GOLD, Message, embed
from bot.ui.core.texts import Texts
from bot.ui.table import buttons
from bot.ui.table.lobby import game_name, notices
from bot.ui.table.picture import gain_of, out_of_it, revealed, table_picture


def reveal_message(state: TableState, view: View, decision: int) -> Message:
    assert view.result
    t, winners = Texts(state.language), view.result.winners
    shown_down = bool(view.showdowns) and not view.showdowns[-1].replay
    why = t.say(view.showdowns[-1].why) if shown_down else t("why-last-left")
    others_won = any(payout.winners != winners and not payout.returned for payout in view.payouts)
    names = _names(state, winners)
    headline = t("reveal-main-pot" if others_won else "reveal-winners", names=names, count=len(winners))
    timed_out = tuple(
        seat.person.name for seat in state.players if seat.away and not state.seat_of(seat.person.id)
    )
    seated = tuple(seat.person.name for seat in state.seats)
    changed = {seat.place for seat in state.seats} != {seat.place for seat in state.players}
    paragraphs = [
        lines([headline, why]),
        lines(_seat_line(state, view, number, t) for number in range(len(view.seats))),
        lines(
            [
                t("reveal-timed-out", names=timed_out) if timed_out and not state.closed else None,
                t("reveal-seated", names=seated) if changed and not state.closed else None,
                *notices(state, t),
            ]
        ),
        _pots(state, view.payouts, t),
        earlier_showdown(state, view, t),
    ]
    return Message(
        embed=embed(hand_title(state, t), lines(paragraphs, "\n\n"), GOLD),
        rows=buttons.between_hands(state, decision, t),
        picture=table_picture(state, view, t),
    )


def hand_title(state: TableState, t: Texts) -> Markup:
    game = game_name(state.setup, t)
    if state.practice:
        return t("hand-title-practice", game=game)
    return t("hand-title", game=game, number=Markup(state.hand_id))


def shown_hand(state: TableState, view: View, number: int, t: Texts) -> Markup | None:
    """A seat's face-up cards, with the hand's name once it has been turned over."""
    if holding := revealed(state, view, number):
        return t("shown-hand", cards=holding.cards, hand=holding.name)
    face_up = tuple(filter(None, view.seats[number].cards))
    return t("shown-cards", cards=face_up) if face_up else None


def earlier_showdown(state: TableState, view: View, t: Texts) -> Markup | None:
    """The last showdown that led to a replay, whose cards have been gathered up since."""
    replayed = [showdown for showdown in view.showdowns if showdown.replay]
    if not replayed:
        return None
    hands = [
        t(
            "replay-hand",
            name=state.players[number].person.name,
            hand=t("shown-hand", cards=cards, hand=state.setup.game.hand.describe(cards, view.rules).name),
        )
        for number, cards in sorted(replayed[-1].shown.items())
    ]
    return lines([t(f"replay-{replayed[-1].replay}", count=len(replayed)), *(f"- {hand}" for hand in hands)])


def _seat_line(state: TableState, view: View, number: int, t: Texts) -> Markup:
    assert view.result
    parts = [
        t("reveal-seat", name=state.players[number].person.name, gain=t.signed(gain_of(view, number))),
        shown_hand(state, view, number, t),
        None if view.seats[number].live else out_of_it(view, number, t),
    ]
    return lines(["★" if number in view.result.winners else "•", lines(parts, " · ")], " ")


def _pots(state: TableState, payouts: tuple[Payout, ...], t: Texts) -> Markup:
    """Pots that went the same way are told as one, and a single one needs no telling."""
    totals: dict[tuple[tuple[int, ...], bool], int] = {}
    for amount, winners, returned in payouts:
        totals[winners, returned] = totals.get((winners, returned), 0) + amount
    return lines(
        t("reveal-returned" if returned else "reveal-pot", amount=amount, names=_names(state, winners))
        for (winners, returned), amount in totals.items()
        if len(totals) > 1
    )


def _names(state: TableState, seats: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(state.players[number].person.name for number in seats)
