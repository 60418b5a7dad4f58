"""Things to tell a player, in no language yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Phrase:
    """The id of a Fluent message and its variables, which may themselves be phrases or cards."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


class Refusal(ValueError):
    """Something was asked that cannot be done, and nothing has changed."""

    def __init__(self, key: str, /, **values: object) -> None:
        details = ", ".join(f"{name}={value}" for name, value in values.items())
        super().__init__(f"{key} ({details})" if details else key)
        self.reason = Phrase(key, values)
