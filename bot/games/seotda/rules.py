"""Seotda's house rules."""

from dataclasses import dataclass

from bot.games.house_rules import HouseRules, one_of
from bot.games.seotda.cards import DECKS, Hwatu


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    cards: int = one_of(2, 3, 5, default=2)
    deal: str = one_of("together", "apart", default="together")
    deck: int = one_of(20, 40, default=20)
    specials: str = one_of("exact", "loose", "none", default="exact")
    amhaengeosa: bool = one_of(True, False, default=True)
    meong_ceiling: str = one_of("nine", "jang", "gwang", default="jang")
    rematch: str = one_of("ask", "auto", default="ask")
    ties: str = one_of("split", "replay", default="split")
    buy_in: bool = one_of(False, True, default=False)
    ttaeng_bonus: bool = one_of(False, True, default=False)
    sizing: str = one_of("pot", "raise", default="pot")
    amounts: str = one_of("named", "free", default="named")
    check: str = one_of("defer", "pass", default="defer")
    only_opener_checks: bool = one_of(False, True, default=False)
    no_raise_after_call: bool = one_of(False, True, default=False)
    laps: int = one_of(1, 2, 3, 4, default=4)
    rounds: int = one_of(1, 2, 3, 4, default=1)
    opener: str = one_of("rotate", "winner", default="rotate")

    def applies(self, name: str) -> bool:
        has_specials = self.cards != 5 and self.specials != "none"
        match name:
            case "deal":
                return self.cards == 2
            case "specials":
                return self.cards != 5
            case "amhaengeosa" | "meong_ceiling" | "rematch":
                return has_specials
            case "check":
                # It says what follows when everyone has checked.
                return not self.only_opener_checks
            case "buy_in":
                return has_specials or self.ties == "replay"
        return True

    @property
    def pack(self) -> tuple[Hwatu, ...]:
        return DECKS[self.deck]

    @property
    def max_seats(self) -> int:
        return min(10, self.deck // self.cards)


_ONLINE = Rules(
    meong_ceiling="nine",
    rematch="auto",
    ties="replay",
    buy_in=True,
    sizing="raise",
    check="pass",
    only_opener_checks=True,
    no_raise_after_call=True,
    laps=2,
    opener="winner",
)

PRESETS = {"classic": Rules(), "online": _ONLINE, "tazza": _ONLINE.changed(deal="apart", ttaeng_bonus=True)}
