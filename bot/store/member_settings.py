"""What a user has chosen with `/settings`. The choices apply in every server."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from bot.store.db.connection import Session
from bot.store.member_data import UserData, deleting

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


def of(session: Session, *user_ids: int) -> dict[int, MemberSettings]:
    """Has an entry for each user, with the defaults for anyone who has chosen nothing."""
    rows = session.run(
        "SELECT user_id, dms, ping, squeeze FROM member_settings"
        " WHERE user_id IN (SELECT value FROM json_each(?))",
        json.dumps(user_ids),
    )
    chosen = {user_id: MemberSettings(bool(dms), ping, bool(squeeze)) for user_id, dms, ping, squeeze in rows}
    return {user_id: chosen.get(user_id, DEFAULTS) for user_id in user_ids}


def change(tx: Session, user_id: int, /, **changes: Any) -> MemberSettings:
    """Nothing is stored about someone who goes back to the defaults."""
    changed = replace(of(tx, user_id)[user_id], **changes)
    if changed == DEFAULTS:
        delete(tx, user_id)
    else:
        tx.run(
            "REPLACE INTO member_settings (user_id, dms, ping, squeeze) VALUES (?, ?, ?, ?)",
            *(user_id, changed.dms, changed.ping, changed.squeeze),
        )
    return changed


def delete(tx: Session, user_id: int) -> None:
    tx.run("DELETE FROM member_settings WHERE user_id = ?", user_id)


DATA = UserData(
    ("member_settings",),
    lambda session, user_id: [] if of(session, user_id)[user_id] == DEFAULTS else [None],
    lambda session, user_id: {"settings": asdict(of(session, user_id)[user_id])},
    lambda tx, user_id, guild_id: delete(tx, user_id) if guild_id is None else None,
    deleting(
        "member_settings",
        "user_id",
        "(SELECT min(guild_id = ?1) FROM accounts WHERE kind = 'member' AND owner_id = user_id)",
    ),
)
