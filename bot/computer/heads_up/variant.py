"""What the solver must know about a game. Each game has one subclass of `Variant`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from bot.computer.heads_up.classes import Classes
from bot.games.game import Game
from bot.games.hand import Hand
from bot.games.state import Terms
from bot.games.view import View


class Variant(ABC):
    """One deal between two players, with only the house rules that affect it. It must be hashable.

    `shipped` asks for the detail that a solution made in advance can afford.
    """

    game: ClassVar[Game]
    reveal_action: ClassVar[str | None] = None
    """Set if every turn costs the whole standing bet, and only this move ends the betting."""

    @property
    @abstractmethod
    def is_classic(self) -> bool: ...

    @abstractmethod
    def start(self, terms: Terms) -> Hand[Any]:
        """A hand with any cards, at its first betting turn."""

    @abstractmethod
    def replay(self) -> Self:
        """The deal that follows a rematch or a svara."""

    @abstractmethod
    def classes(self, shipped: bool) -> Classes: ...

    @abstractmethod
    def class_of(self, view: View, shipped: bool) -> int: ...

    @abstractmethod
    def sizes(self, hand: Hand[Any], bets: int, shipped: bool) -> Sequence[float] | None:
        """The sizes to consider besides all in, after so many bets in this round. None is every named bet."""
