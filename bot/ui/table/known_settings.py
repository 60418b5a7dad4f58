"""Players' own settings. Each deal brings them afresh, since another process may have changed them."""

from collections.abc import Mapping

from cachetools import LRUCache

from bot.store import member_settings
from bot.store.db.database import Database
from bot.store.member_settings import MemberSettings


class KnownSettings:
    def __init__(self, db: Database) -> None:
        self._db, self._known = db, LRUCache[int, MemberSettings](maxsize=20_000)

    def update(self, settings: Mapping[int, MemberSettings]) -> None:
        self._known.update(settings)

    async def of(self, user_id: int) -> MemberSettings:
        if (known := self._known.get(user_id)) is None:
            known = self._known[user_id] = (await self._db.read(member_settings.of, user_id))[user_id]
        return known

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)
