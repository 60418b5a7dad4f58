"""The first start, in a real pseudo-terminal against the stand-in."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from bot import env_file
from bot.env_file import BadSettings
from tests.support.stand_in.people import until
from tests.support.stand_in.rest import TOKEN
from tests.support.stand_in.server import StandIn

ENV = Path(".env")
PROMPT = "it will not be shown"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX terminal or file modes")


class Terminal:
    def __init__(self, process, screen):
        self.process, self._screen, self._output, self._answers = process, screen, b"", 0

    @property
    def text(self):
        with suppress(OSError):  # There is nothing new, or the process has ended.
            self._output += os.read(self._screen, 65_536)
        return self._output.decode()

    async def answer(self, typed):
        self._answers += 1
        await until(lambda: self.text.count(PROMPT) == self._answers, 60)
        os.write(self._screen, typed.encode())


@asynccontextmanager
async def seotda_bot_in_a_terminal(discord):
    screen, keyboard = os.openpty()
    os.set_blocking(screen, False)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.support.stand_in.launch", str(discord.port), "bot"),
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdin=keyboard,
        stdout=keyboard,
        stderr=keyboard,
        start_new_session=True,  # Or getpass would ask in the terminal that runs the tests.
    )
    os.close(keyboard)
    try:
        yield Terminal(process, screen)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        os.close(screen)


@posix_only
async def test_it_asks_until_discord_accepts_the_token_saves_it_and_runs():
    ENV.write_text("# Mine\nDISCORD_TOKEN=\nSEOTDA_DATABASE=cards.db\n")
    async with StandIn() as discord, seotda_bot_in_a_terminal(discord) as terminal:
        await terminal.answer("my secret\n")
        await terminal.answer("client.secret.instead\n")
        await terminal.answer(f" {TOKEN} \n")
        await until(lambda: discord.gateway.connected, 60)
        terminal.process.send_signal(signal.SIGINT)
        assert await terminal.process.wait() == 0
        shown = terminal.text
    for line in ("developers/applications", "That is not a token", "Discord rejected it", "oauth2/authorize"):
        assert line in shown
    assert not [typed for typed in ("my secret", "client.secret.instead", TOKEN) if typed in shown]
    assert ENV.read_text() == f"# Mine\nDISCORD_TOKEN={TOKEN}\nSEOTDA_DATABASE=cards.db\n"
    assert ENV.stat().st_mode & 0o777 == 0o600 and Path("cards.db").exists()


@posix_only
async def test_giving_up_creates_nothing():
    async with StandIn() as discord, seotda_bot_in_a_terminal(discord) as terminal:
        await terminal.answer("\N{END OF TRANSMISSION}")
        assert await terminal.process.wait() == 1
        assert terminal.text.rstrip().endswith("No token was given, and nothing was saved.")
    assert not list(Path().iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Сека\r\nOTHER=1", "# Сека\r\nOTHER=1\r\nDISCORD_TOKEN=a.b\r\n"),
        ("DISCORD_TOKEN=\r\n# Сека\r\n", "DISCORD_TOKEN=a.b\r\n# Сека\r\n"),
        ('A=1\nexport discord_token = ""', "A=1\nexport discord_token =a.b"),
        (
            "# DISCORD_TOKEN=\nOLD_DISCORD_TOKEN=\n",
            "# DISCORD_TOKEN=\nOLD_DISCORD_TOKEN=\nDISCORD_TOKEN=a.b\n",
        ),
    ],
)
def test_saving_keeps_every_other_byte_of_the_file(encoding, before, after):
    ENV.write_bytes(before.encode(encoding))
    env_file.save(ENV, "DISCORD_TOKEN", "a.b")
    assert ENV.read_bytes() == after.encode(encoding) and env_file.read(ENV)["DISCORD_TOKEN"] == "a.b"


@posix_only
def test_saving_follows_a_link_and_creates_a_private_file():
    ENV.symlink_to("elsewhere")
    env_file.save(ENV, "DISCORD_TOKEN", "a.b")
    assert ENV.is_symlink() and Path("elsewhere").read_text() == "DISCORD_TOKEN=a.b\n"
    assert ENV.stat().st_mode & 0o777 == 0o600


def test_a_full_disk_leaves_the_file_as_it_was(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    ENV.write_text("OTHER=1")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(BadSettings, match="No space left"):
        env_file.save(ENV, "DISCORD_TOKEN", "a.b")
    assert ENV.read_text() == "OTHER=1" and list(Path().iterdir()) == [ENV]


def test_a_virtual_environment_called_env_is_neither_read_nor_replaced(monkeypatch):
    def as_on_windows(_):
        raise PermissionError(13, "Permission denied")

    ENV.mkdir()
    monkeypatch.setattr(Path, "read_bytes", as_on_windows)
    assert env_file.read(ENV) == {}
    with pytest.raises(BadSettings, match="is a folder"):
        env_file.save(ENV, "DISCORD_TOKEN", "a.b")
