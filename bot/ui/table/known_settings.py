"""Players' own settings, read once for each deal."""

from cachetools import LRUCache

from bot.store import member_settings
from bot.store.db.database import Database
from bot.store.member_settings import MemberSettings


class KnownSettings:
    def __init__(self, db: Database) -> None:
        self._db, self._known = db, LRUCache[int, MemberSettings](maxsize=20_000)

    async def read(self, *user_ids: int) -> dict[int, MemberSettings]:
        """Afresh, since another process may have changed them."""
        self._known.update(found := await self._db.read(member_settings.of, *user_ids))
        return found

    async def of(self, user_id: int) -> MemberSettings:
        return self._known.get(user_id) or (await self.read(user_id))[user_id]

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)
