"""Fills a database with one large server, through the store's own functions."""

import sqlite3
from contextlib import closing
from random import Random

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.db import schema
from bot.store.db.connection import Session
from bot.store.economy import accounts, ledger, sources
from bot.store.economy.ledger import Reason, Transfer
from tests.support.bank import GUILD, NOON, begin_hand, person, played_out, settle_hand

SETUP = Setup(seotda.GAME, seotda.Rules(), stake=10, ante=10, limit=500)
TERMS = Terms((500,) * 6, 10, 10)
REGULAR, BOTTOM, ORDINARY = 1, 2, 3
"""A member who is in a tenth of all hands and gifts, one with no chips, and one like any other."""


def fill(path, member_count, row_count):
    """A start and a grant for each member; the other rows are about half hands and half gifts."""
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -400000")
        tx, rng = Session(connection), Random(1)
        people = map(person, range(1, member_count + 1))
        account_ids = {
            user: each.id for user, each in (accounts.open_accounts(tx, GUILD, people, NOON)).items()
        }
        server, regular, bottom = (
            ledger.server_account(tx, GUILD),
            account_ids.pop(REGULAR),
            account_ids.pop(BOTTOM),
        )
        others = list(account_ids.values())
        spread = [
            Transfer(f"grant:old:{each}", server, each, 1 + int(rng.lognormvariate(9, 1.5)), Reason.GRANT)
            for each in others
        ]
        spread.append(Transfer("grant:regular", server, regular, 10**7, Reason.GRANT))
        spread.append(Transfer("take:bottom", bottom, server, 10_000, Reason.TAKE))
        ledger.post(tx, spread, NOON)

        def some(count):
            drawn = rng.sample(others, count)
            if rng.random() < 0.1:
                drawn[rng.randrange(count)] = regular
            return drawn

        endings = [played_out(SETUP, TERMS, rng) for _ in range(200)]
        while (rows := (tx.one("SELECT max(id) FROM ledger"))[0]) < row_count:
            if row_count - rows > 30:
                settle_hand(tx, begin_hand(tx, SETUP, TERMS, some(6)), rng.choice(endings))
            gifts = [
                Transfer(f"gift:old:{rows + number}", *some(2), rng.randint(1, 100), Reason.GIFT)
                for number in range(min(10, row_count - rows))
            ]
            ledger.post(tx, gifts, NOON)
            for gift in gifts:
                sources.add_gift(tx, GUILD, gift.source, gift.target, gift.amount)


def add_hands(path, user_id, hand_count):
    """Hands of six for one member, each against five drawn afresh from those who can afford many."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -400000")
        tx, rng = Session(connection), Random(2)
        own = accounts.find(tx, GUILD, user_id)[user_id].id
        rich = "SELECT id FROM accounts WHERE kind = 'member' AND balance > 8000 AND id != ?"
        others = [each for (each,) in tx.run(rich, own)]
        endings = [played_out(SETUP, TERMS, rng) for _ in range(200)]
        for _ in range(hand_count):
            seats = rng.sample(others, 5)
            seats.insert(rng.randrange(6), own)
            settle_hand(tx, begin_hand(tx, SETUP, TERMS, seats), rng.choice(endings))
