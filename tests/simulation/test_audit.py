"""The auditor passes true books and catches each planted fault."""

from contextlib import closing

import pytest

from bot.store.economy.audit import audit
from tests.support.tables import BORIS, MINA, Tables

HERS = f"kind = 'member' AND owner_id = {MINA.id}"


@pytest.fixture
async def books():
    """Hand 1 was lost by Mina, hand 2 is void, and hand 3 is in play."""
    tables = Tables()
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    await tables.play(MINA, "die")
    await tables.deal()
    await table.void("admin")
    await tables.deal()
    await tables.stop()
    with closing(tables.disk.sqlite) as connection:
        connection.executescript("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON")
        yield connection


def moved(source, target, amount):
    """A row that the ledger would accept, and whose effect on the balances is right."""
    accounts = [f"(SELECT id FROM accounts WHERE {which})" for which in (source, target)]
    return (
        "INSERT INTO ledger (key, source, target, amount, reason, at)"
        f" VALUES ('planted', {', '.join(accounts)}, {amount}, 'gift', 0)"
    )


def test_true_books_have_no_differences(books):
    assert audit(books) == []


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (
            f"UPDATE accounts SET balance = 5000 WHERE {HERS}",
            "holds 5000, but its ledger rows add up to 4900",
        ),
        ("DELETE FROM ledger WHERE key = 'hand:1:out:1'", "holds 0, but its ledger rows add up to 5100"),
        ("UPDATE ledger SET amount = amount + 1 WHERE id = 1", "server 7 in server 7 holds -20000"),
        (f"UPDATE accounts SET in_play = 0 WHERE {HERS}", "has 0 in play, but brought 5000"),
        (f"UPDATE accounts SET worth = 1 WHERE {HERS}", "is ranked by 1 chips, but has 9900"),
        (f"DELETE FROM accounts WHERE {HERS}", "does not move whole chips between two accounts"),
        (f"UPDATE accounts SET guild_id = 2 WHERE {HERS}", "two accounts of one server"),
        (moved(HERS, "kind = 'server'", 5000), "holds -100, which is less than nothing"),
        (moved(HERS, "kind = 'hand' AND owner_id = 1", 1), "Hand 1 holds 1, but should hold 0"),
        (moved("kind = 'hand' AND owner_id = 3", HERS, 1), "Hand 3 holds 9999, but should hold 10000"),
        ("UPDATE hands SET status = 'done' WHERE id = 3", "Hand 3 holds 10000, but should hold 0"),
        (
            "UPDATE hand_seats SET took = 5000 WHERE hand_id = 1",
            "took 5000, but the ledger says 5000 and 4900",
        ),
        ("UPDATE hands SET status = 'void' WHERE id = 1", "brought 5000 and got 4900 back"),
        ("DELETE FROM tables", "Hand 3 is open at no table"),
    ],
)
def test_a_planted_fault_is_found(books, fault, finding):
    books.execute(fault)
    assert finding in "\n".join(audit(books))
