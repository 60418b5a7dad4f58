"""What every game's house rules have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self, TypeVar

from bot.games.cards import Card
from bot.i18n import Phrase, Refusal, phrase

_Value = TypeVar("_Value")


def one_of(*values: _Value, default: _Value) -> _Value:
    """Declare a house rule that takes one of `values`. A rule declared without this holds cards."""
    return field(default=default, metadata={"values": values})


def spell(value: object) -> str:
    """A rule's value as one word, the same in every language."""
    if value is None:
        return "never"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True, kw_only=True)
class HouseRules(ABC):
    def __post_init__(self) -> None:
        for name, values in self.menu().items():
            value = getattr(self, name)
            # Spellings are compared too, because Python takes True for 1 and 2.0 for 2.
            if values and not (value in values and spell(value) in map(spell, values)):
                allowed = ", ".join(map(spell, values))
                raise Refusal("rules-unknown-value", rule=name, value=spell(value), allowed=allowed)

    @classmethod
    def menu(cls) -> dict[str, tuple[Any, ...]]:
        """Each rule's name and its possible values. A rule that holds cards has an empty list."""
        return {rule.name: rule.metadata.get("values", ()) for rule in fields(cls)}

    def differences(self, other: "HouseRules") -> list[str]:
        return [name for name in self.menu() if getattr(self, name) != getattr(other, name)]

    def applies(self, name: str) -> bool:
        """Whether the rule called `name` has any effect with the other rules as they are."""
        return True

    def changed(self, **changes: Any) -> Self:
        """These rules with the changes, and with any other change that follows from them."""
        return replace(self, **changes)

    def in_words(self, name: str) -> Phrase:
        return self.value_in_words(name, getattr(self, name))

    @staticmethod
    def value_in_words(name: str, value: object) -> Phrase:
        key = f"rule-{name.replace('_', '-')}-is"
        if isinstance(value, tuple):
            return phrase(key, count=len(value), cards=value)
        # Fluent matches a variant such as [3] only to a number.
        return phrase(key, value=value if type(value) is int else spell(value))

    @property
    @abstractmethod
    def pack(self) -> tuple[Card, ...]:
        """The cards in play."""

    @property
    @abstractmethod
    def max_seats(self) -> int: ...
