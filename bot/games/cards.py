"""What every deck's cards have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from bot.i18n import Refusal


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card, known by its code: `3G` or `10H`."""

    family: ClassVar[str]
    """The kind of deck that the card belongs to, which names its folder of sprites."""

    code: str

    def __repr__(self) -> str:
        return self.code


AnyCard = TypeVar("AnyCard", bound=Card)


def distinct(cards: Iterable[AnyCard]) -> tuple[AnyCard, ...]:
    """The cards in their order, refused if one of them comes twice."""
    seen: list[AnyCard] = []
    for card in cards:
        if card in seen:
            raise Refusal("card-repeated", card=card)
        seen.append(card)
    return tuple(seen)


def check_hands(hands: Iterable[Sequence[Card]], size: int) -> None:
    for cards in hands:
        if len(cards) != size:
            raise Refusal("card-count", cards=tuple(cards), count=len(cards), size=size)
