"""Saving a hand step by step, and restoring it by playing those steps again."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.games.game import Pack
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.db.connection import Session
from bot.store.economy import settlement
from bot.store.play import codec, hand_history, records


class Step(NamedTuple):
    """A move and the shuffles that it called for. Step 0 is the first shuffle alone."""

    number: int
    move: Move | None
    shuffles: Sequence[Pack]


async def begin(
    tx: Session, guild_id: int, setup: Setup, terms: Terms, practice: bool, now: float
) -> tuple[int, int | None]:
    """The hand's id, and its number in the server.

    A `practice` hand is any that is not played for members' own chips. It has no number and is not kept.
    """
    hand_id, number = await tx.one(
        "INSERT INTO hands (guild_id, game, setup, stacks, opener, practice, started_at, number)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7,"
        "  iif(?6, NULL, (SELECT coalesce(max(number), 0) + 1 FROM hands WHERE guild_id = ?1))"
        " ) RETURNING id, number",
        *(guild_id, setup.game.name, codec.dump_setup(setup), json.dumps(terms.stacks), terms.opener),
        *(practice, int(now)),
    )
    return hand_id, number


async def add_step(tx: Session, hand_id: int, step: Step) -> None:
    await tx.run(
        "INSERT INTO hand_steps (hand_id, number, seat, action, amount, shuffles) VALUES (?, ?, ?, ?, ?, ?)",
        *(hand_id, step.number, *(step.move or (None, None, None)), codec.dump_shuffles(step.shuffles)),
    )


async def finish(tx: Session, hand_id: int, hand: Hand[Any], now: float) -> None:
    """Keep its events and rulings, so that its history does not depend on playing it again."""
    await tx.run(
        "UPDATE hands SET status = 'done', story = ?, showdowns = ?, ended_at = coalesce(ended_at, ?)"
        " WHERE id = ?",
        *(codec.dump_events(hand.events), codec.dump_rulings(hand_history.rulings_of(hand))),
        *(int(now), hand_id),
    )
    if hand.result and hand.result.shown and hand.result.shown.is_a_hand:
        await records.note_shown(tx, hand_id, hand.result.winners[0], hand.result.shown)


async def void(tx: Session, hand_id: int, now: float) -> bool:
    """Refund a hand even if it cannot be restored. False if it had ended already."""
    row = await tx.one(
        "UPDATE hands SET status = 'void', ended_at = ? WHERE id = ? AND status = 'open'"
        " RETURNING guild_id, practice",
        *(int(now), hand_id),
    )
    if row and not row[1]:
        await settlement.pay_out(tx, row[0], hand_id, None, now)
    return bool(row)


async def drop_if_practice(tx: Session, hand_id: int) -> None:
    await tx.run("DELETE FROM hands WHERE id = ? AND practice", hand_id)


async def restore(session: Session, hand_id: int) -> tuple[Hand[Any], int]:
    """The hand and how many steps it has. Raises if the rules no longer lead where the record says."""
    saved, stacks, opener, status = await session.one(
        "SELECT setup, stacks, opener, status FROM hands WHERE id = ?", hand_id
    )
    steps = await session.run(
        "SELECT seat, action, amount, shuffles FROM hand_steps WHERE hand_id = ? ORDER BY number", hand_id
    )
    setup = codec.load_setup(saved)
    hand = setup.game.hand(setup.rules, Terms(tuple(json.loads(stacks)), setup.stake, setup.ante, opener))
    for seat, action, amount, shuffles in steps:
        if action:
            hand = hand.play(Move(seat, action, amount))
        for pack in codec.load_shuffles(shuffles, setup.rules.pack):
            hand = hand.deal(pack)
    if status != ("done" if hand.result else "open" if hand.pending else None):
        raise ValueError(f"hand {hand_id} is saved as {status}, but its moves lead to {hand.phase}")
    return hand, len(steps)
