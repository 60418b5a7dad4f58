"""Saved hands, and the chips that move when one begins and ends."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.games.game import Pack
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.db.connection import Database, Session
from bot.store.economy import ledger
from bot.store.economy.ledger import Reason, Transfer
from bot.store.play import hand_history, setups

_ADD_STEP = (
    "INSERT INTO hand_steps (hand_id, number, seat, action, amount, shuffles) VALUES (?, ?, ?, ?, ?, ?)"
)


class Step(NamedTuple):
    number: int
    move: Move | None
    shuffles: Sequence[Pack]


class Restored(NamedTuple):
    hand: Hand[Any]
    steps: int


async def begin(
    tx: Session, guild_id: int, setup: Setup, terms: Terms, accounts: Sequence[int], now: float
) -> int:
    """Record a hand and move each stack into its account. A practice hand has no accounts."""
    (hand_id,) = await tx.one(
        "INSERT INTO hands (guild_id, game, setup, stacks, opener, practice, started_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(guild_id, setup.game.name, setups.dump(setup), json.dumps(terms.stacks), terms.opener),
        *(not accounts, int(now)),
    )
    if accounts:
        seats = list(enumerate(zip(accounts, terms.stacks, strict=True)))
        await tx.many(
            "INSERT INTO hand_seats (hand_id, seat, account_id, brought) VALUES (?, ?, ?, ?)",
            [(hand_id, seat, account, stack) for seat, (account, stack) in seats],
        )
        pot = await ledger.hand_account(tx, guild_id, hand_id)
        stacks = [
            Transfer(f"hand:{hand_id}:in:{seat}", account, pot, stack, Reason.DEAL)
            for seat, (account, stack) in seats
        ]
        await ledger.post(tx, stacks, now)
    return int(hand_id)


async def add_steps(tx: Session, hand_id: int, steps: Sequence[Step]) -> None:
    await tx.many(_ADD_STEP, [_columns(hand_id, step) for step in steps])


async def add_step_alone(db: Database, hand_id: int, step: Step) -> None:
    await db.write_one(_ADD_STEP, *_columns(hand_id, step))


async def settle(tx: Session, hand_id: int, hand: Hand[Any], now: float) -> None:
    """Pay out all that the hand's account holds, and keep the story."""
    await _end(tx, hand_id, hand_history.ending_of(hand), now)


async def void(tx: Session, hand_id: int, now: float) -> None:
    """Give everyone their stack back. It needs nothing that might fail to be restored."""
    await _end(tx, hand_id, None, now)


async def drop_if_practice(tx: Session, hand_id: int) -> None:
    await tx.run("DELETE FROM hands WHERE id = ? AND practice", hand_id)


async def restore(session: Session, hand_id: int) -> Restored:
    """Play a hand again from its record. Raises if the rules no longer lead where the record says."""
    saved, stacks, opener, status = await session.one(
        "SELECT setup, stacks, opener, status FROM hands WHERE id = ?", hand_id
    )
    steps = await session.run(
        "SELECT seat, action, amount, shuffles FROM hand_steps WHERE hand_id = ? ORDER BY number", hand_id
    )
    setup = setups.load(saved)
    by_code = {card.code: card for card in setup.rules.pack}
    hand = setup.game.hand(setup.rules, Terms(tuple(json.loads(stacks)), setup.stake, setup.ante, opener))
    for seat, action, amount, shuffles in steps:
        if action:
            hand = hand.play(Move(seat, action, amount))
        for shuffle in shuffles.splitlines():
            codes = shuffle.split()
            if sorted(codes) != sorted(by_code):
                raise ValueError(f"a shuffle of hand {hand_id} is not a whole pack")
            hand = hand.deal([by_code[code] for code in codes])
    if status != ("open" if hand.pending else "done" if hand.result else None):
        raise ValueError(f"hand {hand_id} is saved as {status}, but its moves lead to {hand.phase}")
    return Restored(hand, len(steps))


async def is_open(session: Session, hand_id: int) -> bool:
    return bool(await session.one("SELECT 1 FROM hands WHERE id = ? AND status = 'open'", hand_id))


async def _end(tx: Session, hand_id: int, ending: hand_history.Ending | None, now: float) -> None:
    status, reason = ("done", Reason.SETTLEMENT) if ending else ("void", Reason.REFUND)
    story, showdowns, outcomes = ending or (None, None, ())
    ended = await tx.one(
        "UPDATE hands SET status = ?, story = ?, showdowns = ?, ended_at = ? WHERE id = ? AND status = 'open'"
        " RETURNING guild_id, practice",
        *(status, story, showdowns, int(now), hand_id),
    )
    if not ended or ended[1]:
        return
    seats = await tx.run("SELECT seat, account_id, brought FROM hand_seats WHERE hand_id = ?", hand_id)
    paid = [
        (seat, account, outcomes[seat] if ending else hand_history.Outcome(brought))
        for seat, account, brought in seats
    ]
    if sum(outcome.took for *_, outcome in paid) != sum(brought for *_, brought in seats):
        raise ValueError(f"hand {hand_id} would not pay out what was brought to it")
    await tx.many(
        "UPDATE hand_seats SET took = ?, won = ?, pots = ?, merit = ?, shown = ?"
        " WHERE hand_id = ? AND seat = ?",
        [(*outcome, hand_id, seat) for seat, _, outcome in paid],
    )
    pot = await ledger.hand_account(tx, ended[0], hand_id)
    # A settlement and a refund share their keys, so a hand cannot have both.
    transfers = [
        Transfer(f"hand:{hand_id}:out:{seat}", pot, account, outcome.took, reason)
        for seat, account, outcome in paid
    ]
    await ledger.post(tx, transfers, now)


def _columns(hand_id: int, step: Step) -> tuple[object, ...]:
    shuffles = "\n".join(" ".join([card.code for card in pack]) for pack in step.shuffles)
    return hand_id, step.number, *(step.move or (None, None, None)), shuffles
