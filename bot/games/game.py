"""All that a table needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bot.games.cards import Card
from bot.games.hand import Hand
from bot.games.house_rules import HouseRules
from bot.games.moves import Event
from bot.games.state import SHUFFLE
from bot.i18n import Phrase, phrase

Pack = tuple[Card, ...]


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    hand: type[Hand[Any]]
    presets: Mapping[str, HouseRules]
    """Named sets of house rules. The first is the default."""
    parse_cards: Callable[[str], Sequence[Card]]
    wording: Mapping[str, str] = field(default_factory=dict)
    """Actions with their own wording here: `"raise": "raise-to"` uses the text `action-raise-to`."""
    shares: tuple[str, ...] = ()
    """The actions that bet a share of the pot, from the smallest."""

    @property
    def default_rules(self) -> HouseRules:
        return next(iter(self.presets.values()))

    def button_label(self, action: str, cost: int = 0, other: str = "") -> Phrase:
        """A move on offer. `other` is the name of the player that it is aimed at."""
        return phrase(f"action-{self.wording.get(action, action)}", cost=cost, other=other)

    def move_label(self, action: str, cost: int = 0, other: str = "") -> Phrase:
        """A move that has been made, which some languages word differently from its button."""
        return phrase(f"moved-{self.wording.get(action, action)}", cost=cost, other=other)

    def event_label(self, move: Event, other: str = "") -> Phrase:
        """The same for a move in a hand's history, which says so if the player did not choose it."""
        label = self.move_label(move.action, move.chips, other)
        return phrase(f"forced-{move.forced}", move=label) if move.forced else label


def deal_as_needed(hand: Hand[Any], rng: Random) -> tuple[Hand[Any], list[Pack]]:
    """Shuffle and deal until the hand waits for a player or is over. Returns it and the packs used."""
    shuffles = []
    while hand.phase == SHUFFLE:
        pack = list(hand.rules.pack)
        rng.shuffle(pack)
        shuffles.append(tuple(pack))
        hand = hand.deal(pack)
    return hand, shuffles
