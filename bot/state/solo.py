"""What one person has played alone against computers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from bot.games.game import Pack
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import View, view_of

YOU = 0
"""The person's seat. Every other seat is a computer's."""


@dataclass(frozen=True)
class SoloHand:
    setup: Setup
    terms: Terms
    steps: tuple[Move | Pack, ...] = ()
    """Its shuffles and moves, in order."""

    @cached_property
    def hand(self) -> Hand[Any]:
        hand = self.setup.game.hand(self.setup.rules, self.terms)
        for step in self.steps:
            hand = hand.play(step) if isinstance(step, Move) else hand.deal(step)
        return hand

    @cached_property
    def view(self) -> View:
        return view_of(self.hand, YOU)

    def then(self, *steps: Move | Pack) -> Self:
        """Reading the new one's `hand` or `view` raises a `Refusal` if the rules do not allow a step."""
        return replace(self, steps=self.steps + steps)


class Save(NamedTuple):
    """All that is kept between two clicks."""

    step: int
    """Buttons carry it, so that a click counts only on the state that it was made for. 0 is nothing saved."""
    progress: Mapping[str, Any]
    """Plain JSON values. The member's export shows them, so they hold no secret."""
    hands: tuple[SoloHand, ...]
