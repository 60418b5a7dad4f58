"""What a user has chosen with `/settings`. The choices apply in every server."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.store.db.connection import Database, Session

Ping = Literal["now", "soon", "never"]


@dataclass(frozen=True, slots=True)
class MemberSettings:
    dms: bool = True
    """Whether their cards are also sent by DM."""
    ping: Ping = "soon"
    """When they are mentioned on their turn."""
    squeeze: bool = False
    """Whether their last card and their hand's name are hidden behind a spoiler."""


DEFAULTS = MemberSettings()


async def of(session: Session, *user_ids: int) -> dict[int, MemberSettings]:
    """Has an entry for each user, with the defaults for anyone who has chosen nothing."""
    rows = await session.run(
        "SELECT user_id, dms, ping, squeeze FROM member_settings"
        " WHERE user_id IN (SELECT value FROM json_each(?))",
        json.dumps(user_ids),
    )
    chosen = {user_id: MemberSettings(bool(dms), ping, bool(squeeze)) for user_id, dms, ping, squeeze in rows}
    return {user_id: chosen.get(user_id, DEFAULTS) for user_id in user_ids}


async def change(db: Database, user_id: int, **changes: Any) -> MemberSettings:
    """Nothing is stored about someone who goes back to the defaults."""
    async with db.write() as tx:
        changed = replace((await of(tx, user_id))[user_id], **changes)
        if changed == DEFAULTS:
            await delete(tx, user_id)
        else:
            await tx.run(
                "REPLACE INTO member_settings (user_id, dms, ping, squeeze) VALUES (?, ?, ?, ?)",
                *(user_id, changed.dms, changed.ping, changed.squeeze),
            )
    return changed


async def delete(tx: Session, user_id: int) -> None:
    await tx.run("DELETE FROM member_settings WHERE user_id = ?", user_id)
