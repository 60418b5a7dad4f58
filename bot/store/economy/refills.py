"""Refills: free chips, a few times a day, for a member who cannot afford a hand."""

from bot.i18n import Refusal
from bot.state.table import Person
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.economy import accounts, ledger
from bot.store.economy.accounts import Account
from bot.store.economy.ledger import Reason, Transfer
from bot.store.guilds import GuildSettings


def offer(session: Session, guild_id: int, user_id: int, now: float) -> int:
    """The chips that the member would get from a refill now, or 0."""
    settings = guilds.settings(session, guild_id)
    account = accounts.find(session, guild_id, user_id).get(user_id)
    return offer_to(account, settings, now) if account else 0


def offer_to(account: Account, settings: GuildSettings, now: float) -> int:
    return 0 if _refusal(account, settings, now) else settings.refill_chips


def claim(tx: Session, guild_id: int, person: Person, now: float) -> int:
    """Pay a refill, and return its chips."""
    settings = guilds.settings(tx, guild_id)
    account = accounts.open_account(tx, guild_id, person, now)
    if refusal := _refusal(account, settings, now):
        raise refusal
    today = settings.calendar.day_of(now)
    day, number = max(today, account.used.refill_day), account.used.refills_on(today) + 1
    key, server = f"refill:{account.id}:{day}:{number}", ledger.server_account(tx, guild_id)
    ledger.post(tx, [Transfer(key, server, account.id, settings.refill_chips, Reason.REFILL)], now)
    tx.run("UPDATE accounts SET refill_day = ?, refills = ? WHERE id = ?", day, number, account.id)
    return settings.refill_chips


def _refusal(account: Account, settings: GuildSettings, now: float) -> Refusal | None:
    if not settings.has_refills:
        return Refusal("refill-off")
    # A hand takes more chips than its ante, which by default equals the stake.
    if account.worth > settings.default_stake:
        return Refusal(
            "refill-not-needed", chips=account.worth, in_play=account.in_play, most=settings.default_stake
        )
    today, tomorrow = settings.calendar.day_of(now), settings.calendar.tomorrow(now)
    if account.used.gave_on(today):
        return Refusal("refill-after-gift", when=tomorrow)
    if account.used.refills_on(today) >= settings.refills_per_day:
        return Refusal("refill-none-left", count=settings.refills_per_day, when=tomorrow)
    return None
