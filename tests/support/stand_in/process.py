"""The real `seotda-bot` command in a process of its own, talking to the stand-in.

async with StandIn() as discord, BotProcess(discord, tmp_path) as bot:
    await bot.ready()
    await discord.channel().member("mina").slash("seotda").answered()
    assert await bot.stop() == 0
"""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.support.stand_in.people import until
from tests.support.stand_in.rest import TOKEN

_ROOT = Path(__file__).parents[3]
_NUMBERS = count(1)


class BotProcess:
    """Runs in `folder`, with its database there. `variables` are set in its environment; None unsets one."""

    def __init__(self, stand_in, folder, *arguments, module="bot", **variables):
        self._stand_in, self._folder, self._command = stand_in, folder, (module, *arguments)
        self.database = folder / "seotda.db"
        self._log = folder / f"output-{next(_NUMBERS)}.log"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("SEOTDA_")}
        ours = {"PYTHONPATH": _ROOT, "DISCORD_TOKEN": TOKEN, "SEOTDA_DATABASE": self.database}
        wanted = inherited | {"SEOTDA_PROXY": "off"} | ours | variables
        self._environment = {name: str(value) for name, value in wanted.items() if value is not None}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop(signal.SIGKILL)

    @property
    def output(self):
        """All that it has printed or logged, over all its starts."""
        return self._log.read_text("utf-8")

    @property
    def pid(self):
        return self._process.pid

    async def start(self):
        self._logins = self._stand_in.gateway.logins
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-u", "-m", "tests.support.stand_in.launch", str(self._stand_in.port)),
                *self._command,
                cwd=self._folder,
                env=self._environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def ready(self, shard=0):
        """Wait until that shard hears of interactions."""
        gateway = self._stand_in.gateway

        def listening():
            assert self._process.returncode is None, f"the bot has exited:\n{self.output}"
            return gateway.logins > self._logins and shard in gateway.connected

        await until(listening, 120)

    async def exited(self):
        """Wait for it to end by itself, and return its exit status."""
        async with asyncio.timeout(120):
            return await self._process.wait()

    async def stop(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self._process.send_signal(how)
        return await self.exited()
