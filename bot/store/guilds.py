"""What a server's admins have chosen."""

import json
from dataclasses import dataclass

from bot.games.phrase import Refusal
from bot.games.setup import MAX_STAKE
from bot.store.database import Session


@dataclass(frozen=True, slots=True)
class GuildSettings:
    language: str | None = None
    """None follows the language that the server has in Discord."""
    starting_chips: int = 10_000
    daily_chips: int = 2_000
    least_stake: int = 1
    most_stake: int = MAX_STAKE
    channels: tuple[int, ...] = ()
    """Where tables may open, threads included. None at all means anywhere."""

    def check_stake(self, stake: int) -> None:
        if not self.least_stake <= stake <= self.most_stake:
            raise Refusal("setup-stake-range", least=self.least_stake, most=self.most_stake)


async def settings(session: Session, guild_id: int) -> GuildSettings:
    row = await session.one("SELECT settings FROM guilds WHERE id = ?", guild_id)
    saved = json.loads(row[0]) if row else {}
    return GuildSettings(**saved | {"channels": tuple(saved.get("channels", ()))})
