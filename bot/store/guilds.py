"""What a server's admins have chosen."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from bot.games.setup import MAX_STAKE
from bot.i18n import Refusal
from bot.store.db.connection import Database, Session

MAX_HANDOUT = 1_000_000_000
"""The most that the starting chips, the daily chips or the cap on gifts can be."""


@dataclass(frozen=True, slots=True)
class GuildSettings:
    language: str | None = None
    """None follows the language that the server has in Discord."""
    starting_chips: int = 10_000
    daily_chips: int = 2_000
    gift_cap: int | None = None
    """The most that a member may receive in gifts in a UTC day, from everyone together. 0 turns gifts off."""
    least_stake: int = 1
    most_stake: int = MAX_STAKE
    channels: tuple[int, ...] = ()
    """Where tables may open, threads included. None at all means anywhere."""

    def __post_init__(self) -> None:
        handouts = (self.starting_chips, self.daily_chips, self.gift_cap or 0)
        if not all(0 <= chips <= MAX_HANDOUT for chips in handouts):
            raise Refusal("admin-amount-range", least=0, most=MAX_HANDOUT)
        if not all(1 <= stake <= MAX_STAKE for stake in (self.least_stake, self.most_stake)):
            raise Refusal("admin-amount-range", least=1, most=MAX_STAKE)
        if self.least_stake > self.most_stake:
            raise Refusal("admin-stakes-crossed", least=self.least_stake, most=self.most_stake)

    def check_stake(self, stake: int) -> None:
        if not self.least_stake <= stake <= self.most_stake:
            raise Refusal("setup-stake-range", least=self.least_stake, most=self.most_stake)


async def settings(session: Session, guild_id: int) -> GuildSettings:
    """Refused during a purge, which stops tables and accounts from opening, as both need these."""
    text, purging = await session.one("SELECT settings, purging FROM guilds WHERE id = ?", guild_id) or (
        "{}",
        0,
    )
    if purging:
        raise Refusal("server-being-deleted")
    saved = json.loads(text)
    return GuildSettings(**saved | {"channels": tuple(saved.get("channels", ()))})


async def change(db: Database, guild_id: int, **changes: Any) -> GuildSettings:
    async with db.write() as tx:
        changed = replace(await settings(tx, guild_id), **changes)
        await tx.run(
            "INSERT INTO guilds (id, settings) VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET settings = excluded.settings",
            guild_id,
            json.dumps(asdict(changed)),
        )
    return changed
