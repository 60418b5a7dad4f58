"""Keeping two processes from running the same server's tables.

A process holds one lock for each of its shards, in a folder beside the database. They are the operating
system's locks and die with the process, so the files that stay behind mean nothing.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import gcd
from pathlib import Path
from typing import NamedTuple

from filelock import Timeout

from bot.config import Settings
from bot.problem import Problem
from bot.store.db import locks, schema

_GATE_TIMEOUT = 10


class AlreadyRunning(Problem):
    pass


class Shard(NamedTuple):
    id: int
    out_of: int

    def shares_servers_with(self, other: "Shard") -> bool:
        # A server's shard is a remainder, so this is the Chinese remainder theorem.
        return (self.id - other.id) % gcd(self.out_of, other.out_of) == 0

    def __str__(self) -> str:
        return "every server" if self.out_of == 1 else f"shard {self.id} of {self.out_of}"


def shards_of(settings: Settings) -> list[Shard]:
    """A process with no shard ids serves every server, however many shards it opens."""
    if settings.shard_ids and settings.shard_count:
        return [Shard(shard_id, settings.shard_count) for shard_id in settings.shard_ids]
    return [Shard(0, 1)]


@contextmanager
def claim(settings: Settings) -> Iterator[None]:
    database, ours = settings.database, shards_of(settings)
    with ExitStack() as held:
        try:
            # One process checks at a time, or two that start together might not see each other.
            with locks.named(database, "gate", _GATE_TIMEOUT):
                for theirs in _claimed(database):
                    if any(map(theirs.shares_servers_with, ours)):
                        raise AlreadyRunning(
                            f"Another seotda-bot is already serving {theirs} from {settings.database}."
                            " Stop it first, or give each process its own SEOTDA_SHARD_IDS."
                        )
                for shard in ours:
                    held.enter_context(locks.named(database, f"{shard.id}-of-{shard.out_of}", 0))
        except OSError as error:
            raise schema.unusable(settings.database, error) from error
        yield


def _claimed(database: Path) -> Iterator[Shard]:
    for path in sorted(locks.folder(database).glob("*-of-*")):
        try:
            with locks.named(database, path.name, 0):
                pass
        except Timeout:
            yield Shard(*map(int, path.name.split("-of-")))
