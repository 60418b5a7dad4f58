"""Hwatu cards."""

from dataclasses import dataclass

from bot.games.cards import Card


@dataclass(frozen=True, slots=True, repr=False)
class Hwatu(Card):
    """A month and a kind: G bright, A animal, R ribbon, P and Q junk."""

    family = "hwatu"

    month: int
    kind: str


def _deck(codes: str) -> tuple[Hwatu, ...]:
    return tuple(Hwatu(code, int(code[:-1]), code[-1]) for code in codes.split())


DECK_20 = _deck("1G 1R 2A 2R 3G 3R 4A 4R 5A 5R 6A 6R 7A 7R 8G 8A 9A 9R 10A 10R")
DECK_40 = DECK_20 + _deck(" ".join(f"{month}P {month}Q" for month in range(1, 11)))
DECKS = {20: DECK_20, 40: DECK_40}
BY_CODE = {card.code: card for card in DECK_40}


def of_month(month: int, deck: tuple[Hwatu, ...] = DECK_40) -> tuple[Hwatu, ...]:
    return tuple(card for card in deck if card.month == month)
