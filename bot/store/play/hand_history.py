"""What is kept of a finished hand, in a form that can be read back whatever becomes of the rules."""

import json
from typing import Any, NamedTuple

from bot.games.cards import Card
from bot.games.game import Game
from bot.games.hand import Hand
from bot.games.moves import Event
from bot.games.outcome import Holding
from bot.i18n import Phrase


class Outcome(NamedTuple):
    """How a hand ended for one seat. A void hand has only `took`."""

    took: int
    won: bool | None = None
    pots: int | None = None
    rank: int | None = None
    shown: str | None = None


class Ending(NamedTuple):
    story: str
    showdowns: str
    outcomes: tuple[Outcome, ...]


class ShownHand(NamedTuple):
    cards: tuple[Card, ...]
    name: Phrase


class Ruling(NamedTuple):
    """A showdown in words."""

    names: list[Phrase]
    """Of the hands, in the order in which they were turned over."""
    why: Phrase


def ending_of(hand: Hand[Any]) -> Ending:
    assert hand.result
    rulings, best = [], dict[int, Holding]()
    for showdown in hand.showdowns:
        holdings = {seat: hand.describe(cards, hand.rules) for seat, cards in showdown.shown.items()}
        rulings.append(Ruling([holding.name for holding in holdings.values()], showdown.why))
        for seat, holding in holdings.items():
            if seat not in best or holding.rank > best[seat].rank:
                best[seat] = holding
    wins = [event for event in hand.events if event.action == "wins"]
    outcomes = []
    for seat, stack in enumerate(hand.stacks):
        pots = sum([event.chips for event in wins if event.seat == seat])
        shown = best.get(seat)
        record = (shown.rank, _dump(ShownHand(shown.cards, shown.name))) if shown else (None, None)
        outcomes.append(Outcome(stack, seat in hand.result.winners, pots, *record))
    return Ending(_dump(hand.events), _dump(rulings), tuple(outcomes))


def events_for(seat: int | None, story: str, game: Game) -> list[Event]:
    """What that seat, or the public, may know. This is the only way in which a story is read."""
    return [
        Event(action, actor, chips, _cards(codes, game), hidden)
        for action, actor, chips, codes, hidden in json.loads(story)
        if not hidden or (seat is not None and actor == seat)
    ]


def rulings(showdowns: str) -> list[Ruling]:
    return [Ruling(*ruling) for ruling in _load(showdowns)]


def shown_hand(shown: str, game: Game) -> ShownHand:
    codes, name = _load(shown)
    return ShownHand(_cards(codes, game), name)


def _cards(codes: list[str], game: Game) -> tuple[Card, ...]:
    return tuple(game.parse_cards(" ".join(codes))) if codes else ()


def _as_json(value: Card | Phrase) -> object:
    return value.code if isinstance(value, Card) else {"": value.key, **value.values}


_dump = json.JSONEncoder(default=_as_json, separators=(",", ":")).encode
_load = json.JSONDecoder(object_hook=lambda values: Phrase(values.pop(""), values)).decode
