"""Where each user stands in what they play alone. A slot, such as "ladder seka", holds one `Save`."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from bot.games.moves import Move
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.state.solo import Save, SoloHand
from bot.store.db.connection import Session
from bot.store.member_data import Data, UserData
from bot.store.play import codec


class OldClick(Refusal):
    """The button was drawn for a step that has passed."""

    def __init__(self) -> None:
        super().__init__("solo-old-click")


def load(session: Session, user_id: int, slot: str) -> Save:
    row = session.one(
        "SELECT step, progress, hands FROM solo_saves WHERE user_id = ? AND slot = ?", user_id, slot
    )
    if not row:
        return Save(0, {}, ())
    return Save(row[0], codec.load(row[1])[1], tuple([_load_hand(*each) for each in codec.load(row[2])[1]]))


def save(
    tx: Session, user_id: int, slot: str, after: int, progress: Mapping[str, Any], hands: Sequence[SoloHand]
) -> Save:
    """Store the step that follows step `after`. Raises `OldClick` if another click has done so."""
    row = tx.one("SELECT step FROM solo_saves WHERE user_id = ? AND slot = ?", user_id, slot)
    if after != (row[0] if row else 0):
        raise OldClick
    # The first step is random, so that buttons from before a deletion fit nothing that comes after it.
    step = (after or secrets.randbits(40)) + 1
    tx.run(
        "REPLACE INTO solo_saves VALUES (?, ?, ?, ?, ?)",
        *(user_id, slot, step, codec.dump(progress), codec.dump([_dump_hand(hand) for hand in hands])),
    )
    return Save(step, progress, tuple(hands))


def delete(tx: Session, user_id: int) -> None:
    tx.run("DELETE FROM solo_saves WHERE user_id = ?", user_id)


def _dump_hand(hand: SoloHand) -> codec.Json:
    steps = [step if isinstance(step, Move) else codec.dump_shuffles([step]) for step in hand.steps]
    return [codec.dump_setup(hand.setup), hand.terms, steps]


def _load_hand(setup_text: str, terms: codec.Json, steps: codec.Json) -> SoloHand:
    setup, (stacks, *amounts) = codec.load_setup(setup_text), terms
    loaded = [
        tuple(codec.load_shuffles(step, setup.rules.pack)[0]) if isinstance(step, str) else Move(*step)
        for step in steps
    ]
    return SoloHand(setup, Terms(tuple(stacks), *amounts), tuple(loaded))


def _slots(session: Session, user_id: int) -> list[str]:
    return [slot for (slot,) in session.run("SELECT slot FROM solo_saves WHERE user_id = ?", user_id)]


def _export(session: Session, user_id: int) -> Data:
    saves = {slot: load(session, user_id, slot) for slot in _slots(session, user_id)}
    played = {
        slot: {**save.progress, "finished_hands": [_seen(hand) for hand in save.hands if hand.view.result]}
        for slot, save in saves.items()
    }
    return {"played_alone": played} if played else {}


def _seen(hand: SoloHand) -> list[Data]:
    """Only what the member saw: the shuffles would show the computers' cards."""
    return [
        {
            "seat": each.seat,
            "action": each.action,
            "chips": each.chips,
            "cards": [card.code for card in each.cards],
        }
        for each in hand.view.events
    ]


DATA = UserData(
    ("solo_saves",),
    lambda session, user_id: [None] if _slots(session, user_id) else [],
    _export,
    lambda tx, user_id, guild_id: delete(tx, user_id) if guild_id is None else None,
    lambda *_: None,
)
