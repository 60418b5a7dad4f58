"""A short slice of the simulation, and proof that it can fail."""

import re
import sqlite3
from contextlib import asynccontextmanager

import pytest

from bot.store.db.connection import Database, NotSaved
from bot.store.economy import ledger
from bot.store.play import hand_history, hands
from bot.table.clock import Clock
from tests.simulation import batch
from tests.simulation.__main__ import main

SEEN_IN_A_SLICE = (
    *("seotda hands", "seka hands", "hands with a replay", "hands with side pots", "void hands", "timeouts"),
    *("leavers during a hand", "stale or illegal moves", "gifts", "rushes", "disk faults", "kills"),
    "turns started again",
)


def test_no_chip_is_gained_or_lost_and_no_hand_is_stuck(capsys):
    status = main(["--hands", "500", "--seed", "3"])
    printed = capsys.readouterr().out
    assert status == 0, printed
    assert [name for name in SEEN_IN_A_SLICE if not re.search(rf"(?m)^ +[1-9][\d,]* {name}$", printed)] == []


def test_a_seed_repeats_its_run():
    assert batch.run(7, hands=60) == batch.run(7, hands=60) != batch.run(8, hands=60)


def pay_the_wrong_seats(monkeypatch):
    """The sums still come out, so only the model can tell."""
    outcomes_of = hand_history.outcomes_of
    monkeypatch.setattr(hand_history, "outcomes_of", lambda hand: outcomes_of(hand)[::-1])


def forget_a_refund(monkeypatch):
    post = ledger.post
    monkeypatch.setattr(
        ledger, "post", lambda tx, rows, now: post(tx, [row for row in rows if row.reason != "refund"], now)
    )


def confirm_a_move_without_saving_it(monkeypatch):
    async def nothing(*_):
        pass

    monkeypatch.setattr(hands, "add_step", nothing)


def write_without_a_transaction(monkeypatch):
    @asynccontextmanager
    async def write(db):
        try:
            async with db._lock:
                yield db._writer
        except sqlite3.OperationalError as error:
            raise NotSaved from error

    monkeypatch.setattr(Database, "write", write)


def never_start_the_clock(monkeypatch):
    monkeypatch.setattr(Clock, "start", lambda clock: None)


@pytest.mark.parametrize(
    "plant",
    [
        pay_the_wrong_seats,
        forget_a_refund,
        confirm_a_move_without_saving_it,
        write_without_a_transaction,
        never_start_the_clock,
    ],
)
def test_a_planted_bug_fails_the_run_and_the_seed_is_printed(plant, monkeypatch, capsys):
    plant(monkeypatch)
    assert main(["--hands", "3000", "--seed", "1"]) == 1
    printed = capsys.readouterr()
    assert "AssertionError" in printed.err
    assert re.search(r"To repeat it: python -m tests.simulation --hands 500 --seed \d", printed.out)
