"""What one seat, or the public, may know of a hand. Hidden cards are removed here and nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.games.betting import Pot
from bot.games.cards import Card
from bot.games.hand import Hand
from bot.games.house_rules import HouseRules
from bot.games.moves import Event, Kind, Option
from bot.games.outcome import BuyIn, Holding, Payout, Result, Showdown
from bot.games.state import BETTING, Terms
from bot.i18n import Phrase, phrase


class SeatView(NamedTuple):
    cards: tuple[Card | None, ...]
    """None is a card that lies face down."""
    live: bool
    stack: int
    paid: int
    bet: int
    turns: int
    checked: bool


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    """Whose view it is. None is the public."""
    rules: HouseRules
    terms: Terms
    phase: str
    stage: Phrase | None
    waiting: tuple[int, ...]
    options: tuple[Option, ...]
    """The viewer's legal moves. The public sees those of whoever is to act, unless they pick cards."""
    why_not_offered: Phrase | None
    """For the public: why whoever is to bet lacks a move that they would look for."""
    seats: tuple[SeatView, ...]
    pot: int
    carried: tuple[Pot, ...]
    standing: int
    dealings: int
    holding: Holding | None
    """The viewer's own cards."""
    events: tuple[Event, ...]
    showdowns: tuple[Showdown, ...]
    payouts: tuple[Payout, ...]
    result: Result | None
    leavers: frozenset[int]
    compared: Mapping[int, Holding]
    """The hands that the viewer has been shown in private in this deal, by seat."""
    buy_in: BuyIn | None
    """The offer that was made for the present replay."""
    may_show: int | None
    """The seat that has won by folds and can still choose to show its cards."""


def view_of(hand: Hand[Any], seat: int | None = None) -> View:
    face_up, live = hand.face_up, hand.live
    compared = () if seat is None else hand.seen.get(seat, ())
    seats = [
        SeatView(
            cards if other == seat or other in compared else _as_seen(cards, face_up), other in live, *player
        )
        for other, (cards, player) in enumerate(zip(hand.cards, hand.players, strict=True))
    ]
    return View(
        seat=seat,
        rules=hand.rules,
        terms=hand.terms,
        phase=hand.phase,
        stage=hand.stage() if hand.phase == BETTING else None,
        waiting=tuple(hand.pending),
        options=_public_options(hand) if seat is None else hand.pending.get(seat, ()),
        why_not_offered=(
            hand.why_not_offered(*hand.pending) if seat is None and hand.phase == BETTING else None
        ),
        seats=tuple(seats),
        pot=hand.pot,
        carried=hand.betting.carried,
        standing=hand.standing,
        dealings=hand.dealings,
        holding=_holding(hand, seat) if seat is not None and hand.cards[seat] else None,
        events=tuple([event for event in hand.events if not event.hidden or event.seat == seat]),
        showdowns=hand.showdowns,
        payouts=hand.payouts,
        result=hand.result,
        leavers=hand.leavers,
        compared={other: hand.holding(other) for other in compared},
        buy_in=hand.buy_in,
        may_show=hand.may_show,
    )


def _as_seen(cards: tuple[Card, ...], face_up: frozenset[Card]) -> tuple[Card | None, ...]:
    """Face-up cards come first, so that their order tells nothing of the others."""
    if not face_up:
        return (None,) * len(cards)
    seen = [card for card in cards if card in face_up]
    return (*seen, *[None] * (len(cards) - len(seen)))


def _public_options(hand: Hand[Any]) -> tuple[Option, ...]:
    options = next(iter(hand.pending.values()), ())
    return () if options and options[0].kind is Kind.PICK else options


def _holding(hand: Hand[Any], seat: int) -> Holding:
    """The seat's own cards. If just one of them is face up, that one is tagged as shown."""
    holding = hand.holding(seat)
    shown = {card: phrase("tag-shown") for card in holding.cards if card in hand.face_up}
    return replace(holding, tags={**holding.tags, **shown}) if len(shown) == 1 else holding
