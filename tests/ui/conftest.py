import logging
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.store.economy.audit import audit
from tests.support.stand_in.harness import Harness
from tests.support.stand_in.launch import discord_at
from tests.support.stand_in.server import StandIn
from tests.support.stand_in.skipping import time_skips


@pytest.fixture
async def harness(tmp_path, caplog, settings):
    """Also fails any test that leaves an interaction unanswered, logs an error or upsets the auditor."""
    with time_skips():
        async with StandIn() as discord:
            with discord_at(discord.port), patch("discord.utils.utcnow", discord.backend.clock.now):
                harness = Harness(discord, tmp_path / "seotda.db", **settings)
                await harness.start()
                yield harness
                await harness.stop()
    assert not discord.unanswered
    with closing(sqlite3.connect(harness.settings.database)) as connection:
        assert audit(connection) == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    # discord.py reports each failed attempt to reconnect as an error.
    assert [record.getMessage() for record in errors if record.name != "discord.shard"] == []
