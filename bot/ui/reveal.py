"""The end of a hand, which stays in the channel as its record."""

from bot.games.outcome import Payout
from bot.games.view import View
from bot.store.tables import TableRecord
from bot.ui import buttons
from bot.ui.lobby import game_name, notices
from bot.ui.markup import Markup, lines
from bot.ui.screen import GOLD, Screen, embed
from bot.ui.table_picture import gain_of, out_of_it, revealed, table_picture
from bot.ui.texts import Texts


def reveal_screen(record: TableRecord, view: View, decision: int) -> Screen:
    assert view.result
    t, winners = Texts(record.language), view.result.winners
    shown_down = bool(view.showdowns) and not view.showdowns[-1].replay
    why = t.say(view.showdowns[-1].why) if shown_down else t("why-last-left")
    others_won = any(payout.winners != winners and not payout.returned for payout in view.payouts)
    names = _names(record, winners)
    headline = t("reveal-main-pot" if others_won else "reveal-winners", names=names, count=len(winners))
    timed_out = tuple(
        seat.person.name for seat in record.players if seat.away and not record.seat_of(seat.person.id)
    )
    seated = tuple(seat.person.name for seat in record.seats)
    changed = {seat.place for seat in record.seats} != {seat.place for seat in record.players}
    paragraphs = [
        lines([headline, why]),
        lines(_seat_line(record, view, number, t) for number in range(len(view.seats))),
        lines(
            [
                t("reveal-timed-out", names=timed_out) if timed_out and not record.closed else None,
                t("reveal-seated", names=seated) if changed and not record.closed else None,
                *notices(record, t),
            ]
        ),
        _pots(record, view.payouts, t),
        earlier_showdown(record, view, t),
    ]
    return Screen(
        embed=embed(hand_title(record, t), lines(paragraphs, "\n\n"), GOLD),
        rows=buttons.between_hands(record, decision, t),
        picture=table_picture(record, view, t),
    )


def hand_title(record: TableRecord, t: Texts) -> Markup:
    game = game_name(record.setup, t)
    if any(seat.computer for seat in record.players):
        return t("hand-title-practice", game=game)
    return t("hand-title", game=game, number=Markup(record.hand_id))


def shown_hand(record: TableRecord, view: View, number: int, t: Texts) -> Markup | None:
    """A seat's face-up cards, with the hand's name once it has been turned over."""
    if holding := revealed(record, view, number):
        return t("shown-hand", cards=holding.cards, hand=holding.name)
    face_up = tuple(filter(None, view.seats[number].cards))
    return t("shown-cards", cards=face_up) if face_up else None


def earlier_showdown(record: TableRecord, view: View, t: Texts) -> Markup | None:
    """The last showdown that led to a replay, whose cards have been gathered up since."""
    replayed = [showdown for showdown in view.showdowns if showdown.replay]
    if not replayed:
        return None
    hands = [
        t(
            "replay-hand",
            name=record.players[number].person.name,
            hand=t("shown-hand", cards=cards, hand=record.setup.game.hand.describe(cards, view.rules).name),
        )
        for number, cards in sorted(replayed[-1].shown.items())
    ]
    return lines([t(f"replay-{replayed[-1].replay}", count=len(replayed)), *(f"- {hand}" for hand in hands)])


def _seat_line(record: TableRecord, view: View, number: int, t: Texts) -> Markup:
    assert view.result
    parts = [
        t("reveal-seat", name=record.players[number].person.name, gain=t.signed(gain_of(view, number))),
        shown_hand(record, view, number, t),
        None if view.seats[number].live else out_of_it(view, number, t),
    ]
    return lines(["★" if number in view.result.winners else "•", lines(parts, " · ")], " ")


def _pots(record: TableRecord, payouts: tuple[Payout, ...], t: Texts) -> Markup:
    """Pots that went the same way are told as one, and a single one needs no telling."""
    totals: dict[tuple[tuple[int, ...], bool], int] = {}
    for amount, winners, returned in payouts:
        totals[winners, returned] = totals.get((winners, returned), 0) + amount
    return lines(
        t("reveal-returned" if returned else "reveal-pot", amount=amount, names=_names(record, winners))
        for (winners, returned), amount in totals.items()
        if len(totals) > 1
    )


def _names(record: TableRecord, seats: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(record.players[number].person.name for number in seats)
