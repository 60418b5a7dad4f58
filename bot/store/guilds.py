"""What a server's admins have chosen."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from bot.games.setup import DEFAULT_STAKE, MAX_STAKE
from bot.i18n import Refusal
from bot.store.days import Calendar
from bot.store.db.connection import Session
from bot.store.stored_forms import record

MAX_HANDOUT = 1_000_000_000
"""The most that the starting chips, the daily chips, a refill or the cap on gifts can be."""
MAX_REFILLS_PER_DAY = 100


@dataclass(frozen=True, slots=True)
class GuildSettings:
    language: str | None = None
    """None follows the language that the server has in Discord."""
    starting_chips: int = 10_000
    daily_chips: int = 2_000
    refill_chips: int = 5_000
    refills_per_day: int = 3
    gift_cap: int | None = None
    """The most that a member may receive in gifts in a day, from everyone together. 0 turns gifts off."""
    least_stake: int = 1
    most_stake: int = MAX_STAKE
    channels: tuple[int, ...] = ()
    """Where tables may open and members may post, threads included. Empty means anywhere."""
    calendar: Calendar = field(default_factory=Calendar)

    def __post_init__(self) -> None:
        handouts = (self.starting_chips, self.daily_chips, self.refill_chips, self.gift_cap or 0)
        if not all(0 <= chips <= MAX_HANDOUT for chips in handouts):
            raise Refusal("admin-amount-range", least=0, most=MAX_HANDOUT)
        if not 0 <= self.refills_per_day <= MAX_REFILLS_PER_DAY:
            raise Refusal("admin-amount-range", least=0, most=MAX_REFILLS_PER_DAY)
        if not all(1 <= stake <= MAX_STAKE for stake in (self.least_stake, self.most_stake)):
            raise Refusal("admin-amount-range", least=1, most=MAX_STAKE)
        if self.least_stake > self.most_stake:
            raise Refusal("admin-stakes-crossed", least=self.least_stake, most=self.most_stake)

    @property
    def has_refills(self) -> bool:
        return self.refill_chips > 0 and self.refills_per_day > 0

    @property
    def default_stake(self) -> int:
        return min(max(DEFAULT_STAKE, self.least_stake), self.most_stake)

    def allows_channel(self, channel_id: int, parent_id: int | None) -> bool:
        """`parent_id` is the channel that a thread belongs to."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels

    def check_stake(self, stake: int) -> None:
        if not self.least_stake <= stake <= self.most_stake:
            raise Refusal("setup-stake-range", least=self.least_stake, most=self.most_stake)


_STORED = record(
    GuildSettings,
    """language starting_chips daily_chips refill_chips refills_per_day gift_cap least_stake most_stake
    channels calendar""",
)


def settings(session: Session, guild_id: int) -> GuildSettings:
    """Refused during a purge, which stops tables and accounts from opening, as both need these."""
    row = session.one("SELECT settings, purging FROM guilds WHERE id = ?", guild_id)
    text, purging = row or ("{}", False)
    if purging:
        raise Refusal("server-being-deleted")
    return _load(text)


@lru_cache(maxsize=256)  # Every deal and pay-out reads them, and most servers have the same.
def _load(text: str) -> GuildSettings:
    stored: GuildSettings = _STORED.load(json.loads(text))
    return stored


def change(tx: Session, guild_id: int, /, **changes: Any) -> GuildSettings:
    changed = replace(settings(tx, guild_id), **changes)
    tx.run(
        "INSERT INTO guilds (id, settings) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET settings = excluded.settings",
        guild_id,
        json.dumps(_STORED.dump(changed)),
    )
    return changed


def change_zone(tx: Session, guild_id: int, zone: str, now: float) -> GuildSettings:
    return change(tx, guild_id, calendar=settings(tx, guild_id).calendar.moved_to(zone, now))


def today(session: Session, guild_id: int, now: float) -> int:
    """The number of the server's day, which every daily limit follows."""
    return calendar(session, guild_id).day_of(now)


def calendar(session: Session, guild_id: int) -> Calendar:
    """Unlike the other settings, it can be read during a purge."""
    row = session.one("SELECT settings FROM guilds WHERE id = ?", guild_id)
    stored: GuildSettings = _STORED.load(json.loads(row[0] if row else "{}"))
    return stored.calendar
