"""The one private note and the one private page that a member has in a channel.

They come below the public message, so each one that stayed would push its buttons further up.
"""

from collections.abc import MutableMapping
from typing import Literal, NamedTuple

from bot.ui.core.token import Token


class PrivateAnswer(NamedTuple):
    message_id: int
    token: Token | None


class LastAnswers:
    """Whoever is handed an answer that was kept here must delete its message."""

    def __init__(self) -> None:
        self._kept: dict[Literal["note", "page"], PrivateAnswer] = {}

    def add_note(self, note: PrivateAnswer) -> list[PrivateAnswer]:
        """Returns what it replaces. That is never a page, which its reader may still be working in."""
        old, self._kept["note"] = self._kept.get("note"), note
        return [old] if old and old.message_id != note.message_id else []

    def add_page(self, page: PrivateAnswer, opened_from: int | None) -> list[PrivateAnswer]:
        """Returns what it replaces: the note, and the last page unless this one was opened from it."""
        if (last := self._kept.get("page")) and last.message_id == opened_from:
            return self.add_note(page)
        old, self._kept = list(self._kept.values()), {"page": page}
        return old

    def take_note(self, message_id: int) -> PrivateAnswer | None:
        """None if it has been replaced already."""
        note = self._kept.get("note")
        return self._kept.pop("note") if note and note.message_id == message_id else None

    def renew(self, token: Token) -> None:
        """The token of a click on a message outlasts the one that sent it."""
        for kind, answer in self._kept.items():
            if answer.message_id == token.message_id:
                self._kept[kind] = answer._replace(token=token)


OnShow = MutableMapping[tuple[int, int], LastAnswers]
"""By channel and user."""
