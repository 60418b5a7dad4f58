import asyncio
import gc
import logging
import os

import pytest

from tests.support.guild import open_guild
from tests.support.request_check import checking_requests


def pytest_collection_finish():
    """Spare the garbage collector from looking through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def request_problems():
    """Fails any test in which the bot sends a request that Discord would refuse as malformed."""
    with checking_requests() as problems:
        yield problems
    assert problems == []


os.environ["SEOTDA_PROXY"] = "off"  # This machine's own proxy must not come between the bot and loopback.


@pytest.fixture
def settings():
    """Override it to give the bot other settings."""
    return {}


@pytest.fixture
async def guild(tmp_path, caplog, settings):
    """Also fails any test that leaves an interaction unanswered, logs an error or unbalances the ledger."""
    opened, finished = asyncio.Future(), asyncio.Event()

    # SimCord must start and stop in one task, and pytest runs a fixture's two halves in different ones.
    async def keep_open():
        async with open_guild(tmp_path / "seotda.db", **settings) as guild:
            opened.set_result(guild)
            await finished.wait()

    running = asyncio.create_task(keep_open())
    await asyncio.wait([opened, running], return_when=asyncio.FIRST_COMPLETED)
    guild = opened.result() if opened.done() else running.result()
    yield guild
    finished.set()
    await running
    assert not guild.internals.unanswered()
    assert guild.sql("SELECT guild_id FROM accounts GROUP BY guild_id HAVING sum(balance)") == []
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
