"""Who is dealt in, and the one transaction that takes their stacks and records their cards."""

from random import Random
from typing import Any

from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.economy import accounts
from bot.store.economy.accounts import Account
from bot.store.play import hands
from bot.store.play.hands import Step
from bot.store.play.tables import Person, Seat, TableState
from bot.table import seating


async def require_chips(tx: Session, state: TableState, person: Person, now: float) -> None:
    opened = await accounts.open_accounts(tx, state.guild_id, {person.id: person.name}, now)
    if opened[person.id].balance <= state.setup.ante:
        raise await _too_few_chips(tx, state, opened[person.id], now)


async def deal(
    tx: Session, state: TableState, dealer_id: int, rng: Random, now: float
) -> tuple[TableState, Hand[Any]]:
    setup = state.setup
    if len(state.seats) < 2:
        raise Refusal("deal-alone", computers="no" if state.has_dealt_for_chips else "yes")
    players = [seat for seat in state.seats if seat.accepted]
    if len(players) < 2:
        raise Refusal("deal-not-accepted", names=_names([seat for seat in state.seats if not seat.accepted]))

    if state.practice:
        stacks, account_ids = [setup.limit] * len(players), []
    else:
        players, accounts = await _able_to_pay(tx, state, players, dealer_id, now)
        stacks = [min(account.balance, setup.limit) for account in accounts]
        account_ids = [account.id for account in accounts]

    terms = Terms(tuple(stacks), setup.stake, setup.ante, seating.opener_among(state, players))
    hand, shuffles = deal_as_needed(setup.game.hand(setup.rules, terms), rng)
    hand_id = await hands.begin(tx, state.guild_id, setup, terms, account_ids, now)
    await hands.add_steps(tx, hand_id, [Step(0, None, shuffles)])
    return seating.begin_hand(state, hand_id, players), hand


async def _able_to_pay(
    tx: Session, state: TableState, seats: list[Seat], dealer_id: int, now: float
) -> tuple[list[Seat], list[Account]]:
    (await guilds.settings(tx, state.guild_id)).check_stake(state.setup.stake)
    names = {seat.person.id: seat.person.name for seat in seats}
    opened = await accounts.open_accounts(tx, state.guild_id, names, now)
    broke = [seat for seat in seats if opened[seat.person.id].balance <= state.setup.ante]
    if len(seats) - len(broke) < 2:
        if any(seat.person.id == dealer_id for seat in broke):
            raise await _too_few_chips(tx, state, opened[dealer_id], now)
        raise Refusal("deal-others-broke", names=_names(broke), need=state.setup.ante + 1)
    players = [seat for seat in seats if seat not in broke]
    return players, [opened[seat.person.id] for seat in players]


async def _too_few_chips(tx: Session, state: TableState, account: Account, now: float) -> Refusal:
    claim = account.claim_advice((await guilds.settings(tx, state.guild_id)).daily_chips, now)
    return Refusal("table-too-few-chips", need=state.setup.ante + 1, balance=account.balance, claim=claim)


def _names(seats: list[Seat]) -> tuple[str, ...]:
    return tuple(seat.person.name for seat in seats)
