import asyncio
import os
import socket
from pathlib import Path
from typing import NamedTuple

import pytest

from bot.cli import main
from bot.state.table import Person
from bot.store.db.database import Database
from bot.store.economy import chips
from tests.support.stand_in.launch import HOST, discord_at

SETTINGS = ("SEOTDA_", "DISCORD_TOKEN", "HTTPS_PROXY", "NO_PROXY")


class Result(NamedTuple):
    failed: bool
    text: str


@pytest.fixture(autouse=True)
def empty_machine(tmp_path, monkeypatch):
    """An empty folder, no settings, and Discord's address set to a closed port on loopback."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith(SETTINGS)]:
        monkeypatch.delenv(name)
    with socket.socket() as unused:
        unused.bind((HOST, 0))
        with discord_at(unused.getsockname()[1]):
            yield


@pytest.fixture
def seotda_bot(capsys):
    """Runs the command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(arguments)
        status, printed = stopped.value.code, "".join(capsys.readouterr())
        return Result(bool(status), printed + (status if isinstance(status, str) else ""))

    return run


@pytest.fixture
def database():
    """At the default path. Mina has given Boris 300 chips."""

    async def fill(path):
        db = await Database.open(path)
        mina, boris = Person(1, "Mina", "mina", "en"), Person(2, "Boris", "boris", "en")
        await db.write(chips.give, 7, mina, boris, 300, idempotency_key=1, now=0)
        await db.close()

    asyncio.run(fill(Path("seotda.db")))
    return Path("seotda.db")
