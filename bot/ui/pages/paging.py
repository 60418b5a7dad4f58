"""Long lists, a page at a time."""

from dataclasses import dataclass

from bot.ui.core.message import Row, button, custom_id
from bot.ui.core.texts import Texts


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    """From 0."""
    size: int = 10

    @property
    def window(self) -> tuple[int, int]:
        """How many rows to skip, and how many to fetch: one too many, to tell whether more follow."""
        return self.number * self.size, self.size + 1

    def footer(self, fetched: int, t: Texts) -> str:
        return t.plain("page-number", number=self.number + 1) if self._is_one_of_many(fetched) else ""

    def buttons(self, fetched: int, t: Texts, route: str, *arguments: object) -> Row:
        """Each leads to `route` with the arguments and then a page's number."""
        if not self._is_one_of_many(fetched):
            return []
        back, on = (custom_id(route, *arguments, self.number + step) for step in (-1, 1))
        return [
            button(t.plain("page-previous"), back, disabled=not self.number),
            button(t.plain("page-next"), on, disabled=fetched <= self.size),
        ]

    def _is_one_of_many(self, fetched: int) -> bool:
        return self.number > 0 or fetched > self.size
