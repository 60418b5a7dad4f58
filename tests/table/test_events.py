"""What listeners hear and recorders save. These run on a real file, which a second connection reads."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.games.moves import Move
from bot.store.db import schema
from bot.store.db.database import Database
from bot.store.economy.audit import audit
from bot.table import transaction
from bot.table.events import CardsGiven, ChoseInAdvance, Closed, Dealt, HandFinished, Moved, Opened
from bot.table.recorders import RECORDERS
from bot.table.table import Listener
from tests.support.playing import refused
from tests.support.tables import BORIS, CHO, MINA, Tables

MOVES = "SELECT action FROM hand_steps WHERE action IS NOT NULL ORDER BY number"


@pytest.fixture
async def tables(tmp_path):
    db = await Database.open(tmp_path / "seotda.db")
    with closing(schema.connect_read_only(tmp_path / "seotda.db")) as reader:
        tables = Tables(disk=File(db, reader))
        yield tables
        await tables.stop()
        assert audit(reader) == []


class File:
    """In place of the harness's disk in memory."""

    def __init__(self, db, reader):
        self.open, self.sqlite = lambda: db, reader


def heard(tables):
    """Since it was last asked."""
    events, tables.events = tables.events, []
    return events


def add_recorder(monkeypatch, recorder):
    monkeypatch.setattr(transaction, "RECORDERS", [*RECORDERS, recorder])


async def test_a_listener_hears_a_table_open_deal_play_and_close(tables):
    table = await tables.seat(MINA, BORIS)
    assert heard(tables) == [Opened()]
    await tables.deal("3G 8G", "2A 7A")
    assert heard(tables) == [Dealt(), CardsGiven((0, 1))]
    await tables.play(MINA, "pping")
    assert heard(tables) == [Moved(Move(0, "pping"))]
    await tables.play(BORIS, "call")
    call, finished = heard(tables)
    assert (call, type(finished), list(finished.result.winners)) == (
        Moved(Move(1, "call")),
        HandFinished,
        [0],
    )
    await table.close(MINA.id)
    assert heard(tables) == [Closed("asked")]


async def test_a_move_in_advance_is_heard_of_without_its_kind_until_it_is_played(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    heard(tables)
    await table.move_in_advance(BORIS.id, table.cards_id, None)
    assert heard(tables) == [ChoseInAdvance(1)]
    await tables.play(MINA, "pping")
    assert heard(tables) == [Moved(Move(0, "pping")), Moved(Move(1, "die"))]


async def test_a_hand_finishes_once_though_its_winner_shows_their_cards(tables, monkeypatch):
    recorded = []
    add_recorder(monkeypatch, lambda tx, finished: recorded.append(finished.id))
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    await tables.play(MINA, "die")
    await table.show_cards(BORIS.id, table.decision)
    assert [type(event) for event in tables.events].count(HandFinished) == 1
    assert (recorded, tables.sql("SELECT played FROM records")) == ([1], [(1,), (1,)])


async def test_a_refused_move_is_not_heard_of_and_a_void_hand_does_not_finish(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    heard(tables)
    with refused("move-not-your-turn"):
        await tables.play(BORIS, "die")
    await table.abandon("admin")
    assert heard(tables) == [Closed("admin")]


async def test_a_listener_hears_of_a_move_only_once_it_is_on_the_disk(tables):
    class Reader(Listener):
        def changed(self, table, events):
            found.append(tables.sql(MOVES))

    found = []
    await tables.seat(MINA, BORIS)
    await tables.deal()
    tables.registry.listeners.insert(0, Reader())
    await tables.play(MINA, "pping")
    assert found == [[("pping",)]]


async def test_a_listener_that_raises_stops_neither_the_move_nor_the_other_listeners(tables, caplog):
    class Broken(Listener):
        def changed(self, table, events):
            raise KeyError

    await tables.seat(MINA, BORIS)
    await tables.deal()
    tables.registry.listeners.insert(0, Broken())
    await tables.play(MINA, "pping")
    assert (tables.events[-1], tables.waiting()) == (Moved(Move(0, "pping")), [BORIS])
    assert "A listener of table 1 failed" in caplog.text


async def test_a_recorder_whose_write_fails_undoes_the_last_move_which_can_be_made_again(tables, monkeypatch):
    def on_a_read_only_disk(tx, finished):
        error = sqlite3.OperationalError("attempt to write a readonly database")
        error.sqlite_errorcode = sqlite3.SQLITE_READONLY
        raise error

    await tables.seat(MINA, BORIS)
    await tables.deal("3G 8G", "2A 7A")
    await tables.play(MINA, "pping")
    heard(tables)
    with monkeypatch.context() as patched, refused("not-saved"):
        add_recorder(patched, on_a_read_only_disk)
        await tables.play(BORIS, "call")
    assert (heard(tables), tables.waiting(), tables.sql(MOVES)) == ([], [BORIS], [("pping",)])
    assert (tables.balances(MINA, BORIS), tables.sql("SELECT * FROM records")) == ([5_000, 5_000], [])
    await tables.play(BORIS, "call")
    assert tables.balances(MINA, BORIS) == [10_200, 9_800]
    assert tables.sql("SELECT played FROM records") == [(1,), (1,)]


async def test_a_bug_in_a_recorder_undoes_the_last_move_and_the_hand_is_refunded(tables, monkeypatch, caplog):
    add_recorder(monkeypatch, lambda tx, finished: 1 / 0)
    table = await tables.seat(MINA, BORIS)
    await tables.deal("3G 8G", "2A 7A")
    await tables.play(MINA, "pping")
    heard(tables)
    await tables.play(BORIS, "call")
    assert (heard(tables), table.state.voided, tables.sql(MOVES)) == ([], "fault", [("pping",)])
    assert (tables.balances(MINA, BORIS), tables.sql("SELECT * FROM records")) == ([10_000, 10_000], [])
    assert "ZeroDivisionError" in caplog.text


async def test_a_move_is_saved_before_a_deal_that_was_asked_for_first(tables):
    playing, dealing = await tables.seat(MINA, BORIS), await tables.seat(CHO, MINA, channel=71)
    await tables.deal()
    heard(tables)
    await asyncio.gather(
        tables.bank.claim(BORIS.id),
        dealing.deal(CHO.id, dealing.decision),
        playing.move(MINA.id, playing.decision, "pping"),
    )
    assert heard(tables)[:2] == [Moved(Move(0, "pping")), Dealt()]
