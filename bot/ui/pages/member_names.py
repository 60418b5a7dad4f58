"""The names of stored members, as a list or a picture shows them."""

from collections.abc import Sequence
from typing import Protocol

from bot.names import distinct_names
from bot.ui.core.texts import Texts


class Named(Protocol):
    @property
    def name(self) -> str | None:
        """None for a member who has been erased."""

    @property
    def username(self) -> str: ...


def names_of(members: Sequence[Named], t: Texts) -> list[str]:
    """One for each, in order, with usernames added to those that look alike. Give each member once."""
    names = iter(distinct_names((each.name, each.username) for each in members if each.name is not None))
    return [t("erased-member") if each.name is None else next(names) for each in members]
