"""A short slice of the simulation, and proof that it can fail: each of `planted_bugs` must be caught.

`batch` says what the simulation checks.
"""

import re

import pytest

from tests.simulation import batch
from tests.simulation.__main__ import main
from tests.simulation.planted_bugs import BUGS

SEEN_IN_A_SLICE = (
    *("seotda hands", "seka hands", "hands with a replay", "hands with side pots", "void hands", "timeouts"),
    *("leavers during a hand", "stale or illegal moves", "gifts", "rushes", "disk faults", "kills"),
    *("moves played in advance", "Auto-calls that lapsed", "moves withdrawn", "automatic deals", "pauses"),
    *("sittings out", "stacks returned early", "hands shown after a win by folds", "hands with a blind"),
    *("hands of five cards", "hands from 32 cards", "hands with sevens"),
    *("removals that waited for the hand", "players let back", "pauses cut short", "pauses that ran out"),
    *("heirs passed over at the hosting limit", "tables left with a forbidden stake"),
    *(f"selfish tries to {power}" for power in ("remove a rival", "void a lost hand", "close the table")),
    *(f"selfish tries to {power}" for power in ("change the terms", "cut a pause short", "rejoin to open")),
    *(f"selfish tries to {power}" for power in ("delete and come back", "defy a removal")),
    *("shared commits", "disk faults inside a shared commit"),
    *("kills inside a shared commit", "kills just after a shared commit"),
)


def test_no_chip_is_gained_or_lost_and_no_hand_is_stuck(capsys):
    status = main(["--hands", "500", "--seed", "5"])
    printed = capsys.readouterr().out
    assert status == 0, printed
    assert [name for name in SEEN_IN_A_SLICE if not re.search(rf"(?m)^ +[1-9][\d,]* {name}$", printed)] == []


def test_a_seed_repeats_its_run():
    assert batch.run(7, hands=25) == batch.run(7, hands=25) != batch.run(8, hands=25)


@pytest.mark.parametrize("plant", BUGS)
def test_a_planted_bug_fails_the_run_and_the_seed_is_printed(plant, monkeypatch, capsys):
    plant(monkeypatch)
    assert main(["--hands", "2000", "--seed", "1"]) == 1
    printed = capsys.readouterr()
    assert re.search(f"AssertionError: .*({BUGS[plant]})", printed.err), printed.err
    assert re.search(r"To repeat it: python -m tests.simulation --hands 500 --seed \d", printed.out)
