import logging
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.store.audit import audit
from tests.stand_in.launch import discord_at
from tests.stand_in.server import StandIn
from tests.stand_in.skipping import time_skips
from tests.stand_in.venue import Venue


@pytest.fixture
async def venue(tmp_path, caplog):
    """Also fails any test that leaves an interaction unanswered, logs an error or upsets the auditor."""
    with time_skips():
        async with StandIn() as discord:
            with discord_at(discord.port), patch("discord.utils.utcnow", discord.backend.clock.now):
                venue = Venue(discord, tmp_path / "seotda.db")
                await venue.start()
                yield venue
                await venue.stop()
    assert not discord.unanswered
    with closing(sqlite3.connect(venue.settings.database)) as connection:
        assert audit(connection) == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    # discord.py reports each failed attempt to reconnect as an error.
    assert [record.getMessage() for record in errors if record.name != "discord.shard"] == []
