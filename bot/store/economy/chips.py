"""The movements that people ask for: daily claims, gifts, and admins' corrections.

Each is checked and made in one transaction. An `idempotency_key` is the id of the interaction.
"""

from bot.i18n import Phrase, Refusal, phrase
from bot.names import readable_name
from bot.state.table import Person
from bot.store import admin_log, bans, guilds
from bot.store.db.connection import Session
from bot.store.economy import accounts, ledger, refills, sources
from bot.store.economy.accounts import Account
from bot.store.economy.ledger import MAX_BALANCE, Reason, Transfer
from bot.store.guilds import GuildSettings


def claim_advice(account: Account, settings: GuildSettings, now: float) -> Phrase:
    """Where the member can get more chips, and when."""
    refill = refills.offer_to(account, settings, now)
    if not settings.daily_chips:
        return phrase("claim-refill", chips=refill) if refill else phrase("claim-off")
    when = account.used.next_claim(settings.calendar, now)
    daily = phrase("claim-later", when=when) if when else phrase("claim-now")
    return phrase("claim-refill-and-daily", chips=refill, daily=daily) if refill else daily


def way_to_play_on(account: Account, settings: GuildSettings, now: float) -> Phrase | None:
    """What is left for a member who is short of chips. None if they can claim some now."""
    can_claim = settings.daily_chips and not account.used.next_claim(settings.calendar, now)
    if can_claim or refills.offer_to(account, settings, now):
        return None
    stake = max(min(account.balance // 5, settings.default_stake), settings.least_stake)
    return (
        phrase("claim-lower-stake", stake=str(stake)) if account.balance > stake else phrase("claim-practice")
    )


def claim_daily(tx: Session, guild_id: int, person: Person, now: float) -> tuple[int, Account]:
    """Returns the chips paid, and the account afterwards."""
    settings = guilds.settings(tx, guild_id)
    chips = settings.daily_chips
    if not chips:
        raise Refusal("claim-off")
    account = accounts.open_account(tx, guild_id, person, now)
    if when := account.used.next_claim(settings.calendar, now):
        raise Refusal("daily-claimed", when=when)
    _require_below_max_balance(account, chips)
    server, day = ledger.server_account(tx, guild_id), settings.calendar.day_of(now)
    claim = Transfer(f"daily:{account.id}:{day}", server, account.id, chips, Reason.DAILY)
    ledger.post(tx, [claim], now)
    tx.run("UPDATE accounts SET claimed_day = ? WHERE id = ?", day, account.id)
    return chips, account._replace(
        balance=account.balance + chips, used=account.used._replace(claimed_day=day)
    )


def give(
    tx: Session, guild_id: int, giver: Person, receiver: Person, amount: int, idempotency_key: int, now: float
) -> None:
    if giver.id == receiver.id:
        raise Refusal("gift-to-self")
    key = f"gift:{idempotency_key}"
    _require_new(tx, key, amount)
    settings = guilds.settings(tx, guild_id)
    cap, today = settings.gift_cap, settings.calendar.day_of(now)
    if cap == 0:
        raise Refusal("gift-off")
    bans.require_not_banned(tx, guild_id, giver.id)
    if bans.is_banned(tx, guild_id, receiver.id):
        raise Refusal("gift-to-banned", name=readable_name(receiver.name, receiver.username))
    source, target = _accounts(tx, guild_id, now, giver, receiver)
    if amount > source.balance:
        raise Refusal("gift-too-much", balance=source.balance, in_play=source.in_play)
    # The cap is on the receiver, as one on givers would grow with every new account.
    if cap and amount > (left := max(cap - target.used.received_on(today), 0)):
        raise Refusal("gift-over-cap", name=target.readable_name, cap=cap, left=left)
    _require_below_max_balance(target, amount)
    ledger.post(tx, [Transfer(key, source.id, target.id, amount, Reason.GIFT)], now)
    sources.add_gift(tx, guild_id, source.id, target.id, amount)
    tx.run("UPDATE accounts SET gift_day = ? WHERE id = ?", today, source.id)
    tx.run(
        "UPDATE accounts SET received_day = max(received_day, ?), received = ? WHERE id = ?",
        *(today, target.used.received_on(today) + amount, target.id),
    )


def grant(
    tx: Session, guild_id: int, admin: Person, member: Person, amount: int, idempotency_key: int, now: float
) -> int:
    """Returns the member's new balance."""
    key = f"grant:{idempotency_key}"
    _require_new(tx, key, amount)
    by, account = _accounts(tx, guild_id, now, admin, member)
    _require_below_max_balance(account, amount)
    server = ledger.server_account(tx, guild_id)
    ledger.post(tx, [Transfer(key, server, account.id, amount, Reason.GRANT, by.id)], now)
    admin_log.record(tx, guild_id, admin, "grant", now, member, chips=amount)
    return account.balance + amount


def take(
    tx: Session, guild_id: int, admin: Person, member: Person, amount: int, idempotency_key: int, now: float
) -> int:
    """Returns the member's new balance. Chips in play are out of reach."""
    key = f"take:{idempotency_key}"
    _require_new(tx, key, amount)
    by, account = _accounts(tx, guild_id, now, admin, member)
    if amount > account.balance:
        raise Refusal(
            "take-too-much", name=account.readable_name, balance=account.balance, in_play=account.in_play
        )
    server = ledger.server_account(tx, guild_id)
    ledger.post(tx, [Transfer(key, account.id, server, amount, Reason.TAKE, by.id)], now)
    admin_log.record(tx, guild_id, admin, "take", now, member, chips=amount)
    return account.balance - amount


def _accounts(tx: Session, guild_id: int, now: float, *people: Person) -> list[Account]:
    opened = accounts.open_accounts(tx, guild_id, people, now)
    return [opened[each.id] for each in people]


def _require_new(tx: Session, key: str, amount: int) -> None:
    if amount < 1:
        raise Refusal("chips-at-least-one")
    if ledger.is_posted(tx, key):
        raise Refusal("chips-already-moved")


def _require_below_max_balance(account: Account, amount: int) -> None:
    if account.worth + amount > MAX_BALANCE:
        raise Refusal("chips-past-largest", name=account.readable_name, most=MAX_BALANCE)
