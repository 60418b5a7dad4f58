"""What a table plays, and for how much."""

from dataclasses import dataclass, replace
from typing import Any, Self

from bot.games.game import Game
from bot.games.house_rules import HouseRules
from bot.i18n import Refusal

DEFAULT_STAKE = 100
DEFAULT_LIMIT_IN_STAKES = 50
MAX_STAKE = 1_000_000
MAX_LIMIT_IN_STAKES = 1000
"""This also limits how long a hand can last, since each payment is at least a stake or is an all-in."""
TURN_SECONDS = range(15, 301)
AMOUNTS = ("stake", "ante", "limit", "turn_seconds")


@dataclass(frozen=True, slots=True)
class Setup:
    game: Game
    rules: HouseRules
    stake: int = DEFAULT_STAKE
    ante: int = DEFAULT_STAKE
    limit: int = DEFAULT_STAKE * DEFAULT_LIMIT_IN_STAKES
    """The most that a player brings to a hand."""
    turn_seconds: int = 60

    def __post_init__(self) -> None:
        if not 1 <= self.stake <= MAX_STAKE:
            raise Refusal("setup-stake-range", least=1, most=MAX_STAKE)
        if self.limit < self.stake:
            raise Refusal("setup-limit-below-stake", limit=self.limit, stake=self.stake)
        if self.limit > self.stake * MAX_LIMIT_IN_STAKES:
            raise Refusal("setup-limit-too-high", most=self.stake * MAX_LIMIT_IN_STAKES)
        if not 0 <= self.ante < self.limit:
            raise Refusal("setup-ante-range", most=self.limit - 1)
        if self.turn_seconds not in TURN_SECONDS:
            raise Refusal("setup-turn-range", least=TURN_SECONDS[0], most=TURN_SECONDS[-1])

    def differences(self, other: Self) -> list[str]:
        """The names of the amounts and house rules that are not the same in both."""
        amounts = [name for name in AMOUNTS if getattr(self, name) != getattr(other, name)]
        return amounts + self.rules.differences(other.rules)

    def at_stake(self, stake: int) -> Self:
        """The same table at another stake, with the ante and the limit in proportion."""
        ante = self.ante * stake // self.stake
        return replace(self, stake=stake, ante=ante, limit=max(self.limit * stake // self.stake, ante + 1))

    def for_tournament(self, stake: int) -> Self:
        """The table at a tournament level: the ante is one stake, and nobody buys in to a replay.

        A tournament has no limit. Its players bring their whole stacks, so the limit here is never read.
        """
        stake = min(stake, MAX_STAKE)
        setup = replace(self, stake=stake, ante=stake, limit=stake * MAX_LIMIT_IN_STAKES)
        return setup.with_rules(buy_in=False)

    def with_rules(self, **changes: Any) -> Self:
        return replace(self, rules=self.rules.changed(**changes))
