"""The locks that the processes using one database share. They are the operating system's, and die with it."""

import time
from pathlib import Path

from filelock import BaseFileLock, FileLock, lock_descriptor, unlock_descriptor

PATIENCE = 2.0
"""Seconds that a write waits for another process."""
_POLL_SECONDS = 0.001


def folder(database: Path) -> Path:
    return Path(f"{database.resolve()}-locks")


def named(database: Path, name: str, timeout: float = -1) -> BaseFileLock:
    """Never a soft lock, which is only a file and would outlive a crash."""
    return FileLock(folder(database) / name, timeout, poll_interval=_POLL_SECONDS, fallback_to_soft=False)


class WriteLock:
    """Held for each commit and checkpoint. Its file stays open, as a `FileLock` costs more than a commit.

    SQLite up to 3.51.2 can corrupt a database if one connection does the first while another does the second.
    It also sleeps for ever longer between tries for its own lock, so a busy process would starve the others.
    """

    def __init__(self, database: Path, timeout: float = PATIENCE) -> None:
        folder(database).mkdir(exist_ok=True)
        self._file, self._timeout = (folder(database) / "write").open("a+b", buffering=0), timeout

    def __enter__(self) -> None:
        deadline = time.monotonic() + self._timeout
        while not lock_descriptor(self._file.fileno(), blocking=False):
            if time.monotonic() >= deadline:
                raise TimeoutError("another process is writing")
            time.sleep(_POLL_SECONDS)

    def __exit__(self, *_: object) -> None:
        unlock_descriptor(self._file.fileno())

    def close(self) -> None:
        self._file.close()
