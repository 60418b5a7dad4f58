import asyncio
import logging

import pytest

from tests.discord.club import open_club


@pytest.fixture
def settings():
    """Override it to give the bot other settings."""
    return {}


@pytest.fixture
async def club(tmp_path, caplog, settings):
    """Also fails any test that leaves an interaction unanswered, logs an error or unbalances the ledger."""
    opened, finished = asyncio.Future(), asyncio.Event()

    # SimCord must start and stop in one task, and pytest runs a fixture's two halves in different ones.
    async def keep_open():
        async with open_club(tmp_path / "seotda.db", **settings) as club:
            opened.set_result(club)
            await finished.wait()

    running = asyncio.create_task(keep_open())
    await asyncio.wait([opened, running], return_when=asyncio.FIRST_COMPLETED)
    club = opened.result() if opened.done() else running.result()
    yield club
    finished.set()
    await running
    assert not club.wire.unanswered()
    assert club.sql("SELECT guild_id FROM accounts GROUP BY guild_id HAVING sum(balance)") == []
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
