"""Who is dealt in, and the one transaction that takes their stacks and records their cards."""

from random import Random
from typing import Any

from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.phrase import Refusal
from bot.games.state import Terms
from bot.store import guilds, hands, members
from bot.store.database import Session
from bot.store.hands import Step
from bot.store.members import Account
from bot.store.tables import Person, Seat, TableRecord
from bot.table import seating


async def require_chips(tx: Session, record: TableRecord, person: Person, now: float) -> None:
    accounts = await members.open_accounts(tx, record.guild_id, {person.id: person.name}, now)
    if accounts[person.id].balance <= record.setup.ante:
        raise await _too_few_chips(tx, record, accounts[person.id], now)


async def deal(
    tx: Session, record: TableRecord, dealer_id: int, rng: Random, now: float
) -> tuple[TableRecord, Hand[Any]]:
    setup = record.setup
    if len(record.seats) < 2:
        raise Refusal("deal-alone", computers="no" if record.has_dealt_for_chips else "yes")
    players = [seat for seat in record.seats if seat.accepted]
    if len(players) < 2:
        raise Refusal("deal-not-accepted", names=_names([seat for seat in record.seats if not seat.accepted]))

    if record.practice:
        stacks, account_ids = [setup.limit] * len(players), []
    else:
        players, accounts = await _able_to_pay(tx, record, players, dealer_id, now)
        stacks = [min(account.balance, setup.limit) for account in accounts]
        account_ids = [account.id for account in accounts]

    terms = Terms(tuple(stacks), setup.stake, setup.ante, seating.opener_among(record, players))
    hand, shuffles = deal_as_needed(setup.game.hand(setup.rules, terms), rng)
    hand_id = await hands.begin(tx, record.guild_id, setup, terms, account_ids, now)
    await hands.add_steps(tx, hand_id, [Step(0, None, shuffles)])
    return seating.begin_hand(record, hand_id, players), hand


async def _able_to_pay(
    tx: Session, record: TableRecord, seats: list[Seat], dealer_id: int, now: float
) -> tuple[list[Seat], list[Account]]:
    (await guilds.settings(tx, record.guild_id)).check_stake(record.setup.stake)
    names = {seat.person.id: seat.person.name for seat in seats}
    accounts = await members.open_accounts(tx, record.guild_id, names, now)
    broke = [seat for seat in seats if accounts[seat.person.id].balance <= record.setup.ante]
    if len(seats) - len(broke) < 2:
        if any(seat.person.id == dealer_id for seat in broke):
            raise await _too_few_chips(tx, record, accounts[dealer_id], now)
        raise Refusal("deal-others-broke", names=_names(broke), need=record.setup.ante + 1)
    players = [seat for seat in seats if seat not in broke]
    return players, [accounts[seat.person.id] for seat in players]


async def _too_few_chips(tx: Session, record: TableRecord, account: Account, now: float) -> Refusal:
    claim = account.claim_advice((await guilds.settings(tx, record.guild_id)).daily_chips, now)
    return Refusal("table-too-few-chips", need=record.setup.ante + 1, balance=account.balance, claim=claim)


def _names(seats: list[Seat]) -> tuple[str, ...]:
    return tuple(seat.person.name for seat in seats)
