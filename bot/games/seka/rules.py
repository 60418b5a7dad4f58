"""Seka's house rules."""

from dataclasses import dataclass
from typing import Any, Self

from bot.games.cards import distinct
from bot.games.house_rules import HouseRules, one_of
from bot.games.seka.cards import BY_CODE, DECK, French
from bot.i18n import Refusal

MAX_JOKERS = 2

_DECKS = {36: DECK, 32: tuple(card for card in DECK if card.rank != "6")}


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    deck: int = one_of(36, 32, default=36)
    jokers: tuple[French, ...] = ()
    sixes: bool = one_of(False, True, default=False)
    sevens: bool = one_of(False, True, default=False)
    blind: bool = one_of(False, True, default=False)
    compare: bool = one_of(False, True, default=False)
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
            if joker not in self.pack:
                raise Refusal("rules-joker-not-in-deck", card=joker)
        if self.sixes and self.deck == 32:
            raise Refusal("rules-sixes-not-in-deck")
        if self.sixes and self.sevens:
            raise Refusal("rules-sixes-and-sevens")

    def applies(self, name: str) -> bool:
        return name != "sixes" or self.deck == 36

    def changed(self, **changes: Any) -> Self:
        if changes.get("deck") == 32:
            changes.setdefault("sixes", False)
        return super().changed(**changes)

    @property
    def pack(self) -> tuple[French, ...]:
        return _DECKS[self.deck]

    @property
    def max_seats(self) -> int:
        return self.deck // 3


_SEVEN_OF_CLUBS = (BY_CODE["7C"],)

PRESETS = {
    "classic": Rules(),
    "online": Rules(jokers=_SEVEN_OF_CLUBS, sixes=True, blind=True, compare=True, buy_in=True),
    "svara": Rules(deck=32, jokers=_SEVEN_OF_CLUBS, sevens=True, blind=True, buy_in=True, open_reveal=2),
}
