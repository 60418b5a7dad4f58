"""Seka's house rules."""

from dataclasses import dataclass

from bot.games.cards import distinct
from bot.games.house_rules import HouseRules, one_of
from bot.games.seka.cards import DECK, French
from bot.i18n import Refusal

MAX_JOKERS = 2


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    jokers: tuple[French, ...] = ()
    sixes: bool = one_of(False, True, default=False)
    buy_in: bool = one_of(False, True, default=False)
    open_reveal: int | None = one_of(None, *range(1, 21), default=None)

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "jokers", distinct(self.jokers or ()))
        if len(self.jokers) > MAX_JOKERS:
            raise Refusal("rules-too-many-jokers", most=MAX_JOKERS, count=len(self.jokers))
        for joker in self.jokers:
            if joker not in DECK:
                raise Refusal("card-unknown-french", text=str(joker))

    @property
    def pack(self) -> tuple[French, ...]:
        return DECK

    @property
    def max_seats(self) -> int:
        return 12
