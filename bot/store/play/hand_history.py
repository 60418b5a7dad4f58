"""What is kept of a finished hand, in a form that can be read back even if the rules change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.games.cards import Card
from bot.games.game import Game
from bot.games.hand import Hand
from bot.games.moves import Event
from bot.games.outcome import Holding
from bot.i18n import Phrase
from bot.store.economy.settlement import Outcome
from bot.store.play import codec


class ShownHand(NamedTuple):
    cards: tuple[Card, ...]
    name: Phrase
    marked: Phrase | None = None
    """The cards and the name in one line, if some card plays a special part, as a joker does."""


class Ruling(NamedTuple):
    """A showdown in words."""

    names: list[Phrase]
    """Of the hands, in the order in which they were turned over."""
    why: Phrase
    marked: Sequence[Phrase | None] = ()
    """For each hand, as in `ShownHand`. Empty if no hand has such a line."""


def rulings_of(hand: Hand[Any]) -> list[Ruling]:
    found = []
    for showdown in hand.showdowns:
        holdings = [hand.describe(cards, hand.rules) for cards in showdown.shown.values()]
        marked = list(map(_marked, holdings))
        found.append(Ruling([each.name for each in holdings], showdown.why, marked if any(marked) else ()))
    return found


def stored_form(holding: Holding) -> str:
    return codec.dump_shown_hand(holding.cards, holding.name, _marked(holding))


def _marked(holding: Holding) -> Phrase | None:
    return holding.summary if holding.tags else None


def outcomes_of(hand: Hand[Any]) -> list[Outcome]:
    assert hand.result
    outcomes = []
    for seat, stack in enumerate(hand.stacks):
        pots = sum(event.chips for event in hand.events if event.action == "wins" and event.seat == seat)
        shown = [hand.describe(each.shown[seat], hand.rules) for each in hand.showdowns if seat in each.shown]
        best = max(shown, key=lambda holding: holding.rank, default=None)
        record = (best.rank, stored_form(best)) if best else (None, None)
        outcomes.append(Outcome(stack, seat in hand.result.winners, pots, *record))
    return outcomes


def events_for(seat: int | None, stored: str, game: Game) -> list[Event]:
    """What that seat, or the public, may know. Stored events are read in no other way."""
    events = codec.load_events(stored, game)
    return [event for event in events if not event.hidden or (seat is not None and event.seat == seat)]


def exported_events(seat: int, stored: str, game: Game) -> list[dict[str, object]]:
    events = events_for(seat, stored, game)
    return [each._asdict() | {"cards": [card.code for card in each.cards]} for each in events]
