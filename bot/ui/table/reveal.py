"""The end of a hand, which stays in the channel as its record."""

from collections.abc import Sequence

from bot.games.outcome import Payout
from bot.games.view import View
from bot.state.table import TableState
from bot.table.clock import Clock
from bot.ui.core.markup import LONGEST_MESSAGE, Markup, fit, lines, small
from bot.ui.core.message import Message, embed
from bot.ui.core.texts import Texts
from bot.ui.table import buttons
from bot.ui.table.formats import display_of
from bot.ui.table.notices import hand_title, names_of, next_deal, notices, title_with_price
from bot.ui.table.people import with_short_names
from bot.ui.table.picture import gain_of, others_all_folded, out_of_it, reveal_picture, revealed, tag_lines

_NAME_LENGTHS = (70, 24, 16, 12, 9, 7, 5)


def reveal_record(state: TableState, view: View) -> Markup:
    """What is still true once the next hand has been dealt: who won and why. The picture has the rest."""
    assert view.result
    t, winners = Texts(state.language), view.result.winners
    side_pots = [each for each in view.payouts if each.winners != winners and not each.returned]
    asides = [*_builds(state, view, t), *_pots(state, side_pots, t), _bonus_paid(state, view, t)]
    parts = [title_with_price(state, t), headline(state, view, t), small(lines(asides, " · "))]
    return fit(lines(parts), small(_lost_seats(state, t)))


def details_message(state: TableState, view: View, t: Texts) -> Message:
    """The whole result in words, for whoever cannot see the picture."""
    text = lines([headline(state, view, t), _details(state, view, t)])
    return Message(embed=embed(hand_title(state, t), text))


def reveal_message(
    state: TableState, view: View, record: str, decision: int, clock: Clock, now: float
) -> Message:
    t = Texts(state.language)
    if state.closed:
        return Message(_last_reveal(state, view, t), picture=reveal_picture(state, view, t))
    ready = [seat for seat in state.seats if seat.accepted and not (seat.broke or seat.sitting_out)]
    changed = {seat.place for seat in ready} != {seat.place for seat in state.players}
    # The end of a pause deals everyone in.
    waits = not display_of(state).deals_to_absentees and state.paused_until is None
    inactive = names_of(seat for seat in ready if waits and not (seat.active or seat.computer))
    what_next = [
        t("reveal-seated", names=names_of(ready)) if ready and changed else None,
        t("reveal-inactive", names=inactive) if inactive and state.auto_deal else None,
        *notices(state, t),
    ]
    return Message(
        fit(record, lines([small(lines(what_next)), next_deal(state, clock, now, t)])),
        rows=buttons.after_a_hand(state, view, decision, t),
        picture=reveal_picture(state, view, t),
    )


def _last_reveal(state: TableState, view: View, t: Texts) -> Markup:
    """A closed table has no Details button, so its text has them.

    They come first, since a small screen shows only the last lines above the picture.
    """
    for length in _NAME_LENGTHS:
        short = with_short_names(state, length)
        body = lines([title_with_price(state, t), small(_details(short, view, t))])
        asides = lines([lines(_builds(state, view, t), " · "), *notices(state, t)])
        ending = lines([headline(short, view, t), small(asides)])
        if len(body) + len(ending) < LONGEST_MESSAGE:
            break
    return fit(body, ending)


def _details(state: TableState, view: View, t: Texts) -> Markup:
    assert view.result
    pots = _pots(state, view.payouts, t)
    return lines(
        [
            *(_seat_line(state, view, number, t) for number in range(len(view.seats))),
            t.say(view.result.bonus.why) if view.result.bonus else None,
            _bonus_paid(state, view, t),
            *(pots if len(pots) > 1 else ()),
            earlier_showdown(state, view, t),
        ]
    )


def _builds(state: TableState, view: View, t: Texts) -> list[Markup]:
    """Which three cards added up, for each winner of five-card Seotda."""
    assert view.result
    holdings = [revealed(state, view, number) for number in view.result.winners]
    return [line for each in holdings if each and each.has_build for line in tag_lines(each, t)]


def _shown_hand(state: TableState, view: View, number: int, t: Texts) -> Markup | None:
    """A seat's face-up cards, with the hand's name once it has been turned over."""
    if holding := revealed(state, view, number):
        return t.say(holding.summary)
    face_up = tuple(filter(None, view.seats[number].cards))
    return t("shown-cards", cards=face_up) if face_up else None


def earlier_showdown(state: TableState, view: View, t: Texts) -> Markup | None:
    """The last showdown that led to a replay, whose cards have been gathered up since."""
    replayed = [showdown for showdown in view.showdowns if showdown.replay]
    if not replayed:
        return None
    describe = state.setup.game.hand.describe
    hands = [
        t("replay-hand", name=state.players[number].person.name, hand=describe(cards, view.rules).summary)
        for number, cards in sorted(replayed[-1].shown.items())
    ]
    before = small(t("replay-hands", hands=lines(hands, " · ")))
    return lines([before, t(f"replay-{replayed[-1].replay}", count=len(replayed))])


def headline(state: TableState, view: View, t: Texts) -> Markup:
    assert view.result
    winners, shown_down = view.result.winners, bool(view.showdowns) and not view.showdowns[-1].replay
    others_won = any(payout.winners != winners and not payout.returned for payout in view.payouts)
    names = _names(state, winners)
    who = t("reveal-main-pot" if others_won else "reveal-winners", names=names, count=len(winners))
    last_left = "why-last-left" if shown_down or others_all_folded(view) else "why-nobody-else"
    return lines([who, t.say(view.showdowns[-1].why) if shown_down else t(last_left)], " ")


def _seat_line(state: TableState, view: View, number: int, t: Texts) -> Markup:
    assert view.result
    parts = [
        t("reveal-seat", name=state.players[number].person.name, gain=t.signed(gain_of(view, number))),
        _shown_hand(state, view, number, t),
        None if view.seats[number].live else out_of_it(view, number, t),
        display_of(state).running_total(view, number, t),
    ]
    return lines(["★" if number in view.result.winners else "•", lines(parts, " · ")], " ")


def _bonus_paid(state: TableState, view: View, t: Texts) -> Markup | None:
    assert view.result
    if not (bonus := view.result.bonus):
        return None
    paid = tuple(
        t("reveal-bonus-share", name=state.players[seat].person.name, chips=chips)
        for seat, chips in bonus.payments
    )
    return t("reveal-bonus-paid", payments=paid)


def _pots(state: TableState, payouts: Sequence[Payout], t: Texts) -> list[Markup]:
    """Pots that went the same way are told as one."""
    totals: dict[tuple[tuple[int, ...], bool], int] = {}
    for amount, winners, returned in payouts:
        totals[winners, returned] = totals.get((winners, returned), 0) + amount
    return [
        t("reveal-returned" if returned else "reveal-pot", amount=amount, names=_names(state, winners))
        for (winners, returned), amount in totals.items()
    ]


def _lost_seats(state: TableState, t: Texts) -> Markup:
    gone = [seat for seat in state.unseated if not (state.closed or state.seat_of(seat.person.id))]
    gone = [seat for seat in gone if not state.has_removed(seat.person.id)]
    timed_out = names_of(seat for seat in gone if seat.away)
    broke = names_of(seat for seat in gone if seat.broke and not seat.away)
    absent = names_of(seat for seat in gone if not (seat.away or seat.broke))
    return lines(
        [
            t("reveal-timed-out", names=timed_out) if timed_out else None,
            t("reveal-unseated-broke", names=broke) if broke else None,
            t("reveal-unseated", names=absent) if absent else None,
        ]
    )


def _names(state: TableState, seats: tuple[int, ...]) -> tuple[str, ...]:
    return names_of(state.players[number] for number in seats)
