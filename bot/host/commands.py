"""What each command does. Each returns its exit status, or raises a `Problem`."""

from pathlib import Path

from bot.config import Settings
from bot.host import process
from bot.host.doctor import examine
from bot.problem import Problem
from bot.store import health
from bot.store.audit import audit as find_differences
from bot.store.backup import back_up


def run() -> int:
    return process.run(Settings())


def doctor() -> int:
    return examine()


def audit() -> int:
    database = Settings().database
    with health.reading(database) as connection:
        health.require_intact(connection, database)
        differences = find_differences(connection)
    if differences:
        print(*differences, sep="\n")
        raise Problem(
            f"Differences in {database}: {len(differences):,}. Keep a copy of it, and restore a backup."
        )
    print(f"Every balance and every hand in {database} agrees with the ledger.")
    return 0


def backup(path: Path) -> int:
    print(f"Wrote {back_up(Settings().database, path)}")
    return 0
