import logging

import pytest

from bot import cli
from tests.release.released import UpgradedBot


@pytest.fixture
async def bot(guild, version, caplog):
    """Today's bot on the database of the release that the module's `version` fixture names.

    Also fails a test in which the bot warns, as it does of a table that it cannot restore.
    """
    upgraded = UpgradedBot(guild, version)
    await upgraded.start()
    yield upgraded
    records = caplog.get_records("setup") + caplog.get_records("call")
    ours = [record for record in records if record.name.startswith(("bot.", "cogs."))]
    assert [record.getMessage() for record in ours if record.levelno >= logging.WARNING] == []


@pytest.fixture
def audit(guild, monkeypatch, tmp_path):
    """Runs `seotda-bot audit`, and returns its exit status."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEOTDA_DATABASE", str(guild.settings.database))

    def run():
        with pytest.raises(SystemExit) as stopped:
            cli.main(["audit"])
        return stopped.value.code

    return run
