"""The subcommands. Each returns its exit status, or raises a `Problem`."""

import os
from pathlib import Path

from bot.config import Settings
from bot.host import first_run, process, restoring, shard_locks
from bot.problem import Problem
from bot.store.db import backup as backups
from bot.store.db import health
from bot.store.economy.audit import audit as find_differences


def run() -> int:
    settings = Settings()
    return process.run(first_run.run(settings) if first_run.is_needed(settings) else settings)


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


def backup(path: str) -> int:
    written = backups.back_up(Settings().database, Path(path), is_folder=path.endswith(("/", os.sep)))
    print(f"Wrote {written}")
    return 0


def restore(path: Path) -> int:
    every_server = Settings().model_copy(update={"shard_ids": None})
    database = every_server.database
    try:
        with shard_locks.claim(every_server):
            voided, deletions, kept = restoring.restore(database, path)
    except shard_locks.AlreadyRunning as error:
        raise Problem(f"The bot is running on {database}. Stop every process of it first.") from error
    print(f"Restored {database} from {path}." + (f" What it replaced is in {kept}." if kept else ""))
    if voided:
        print(
            f"Hands that were open in the backup: {voided:,}. Their cards may have been seen since, so"
            " they are void and refunded. The bot tells their channels when it starts."
        )
    if deletions:
        print(f"Accounts that members have deleted since the backup, now deleted again: {deletions:,}.")
    elif deletions is None:
        print(
            "There was no readable database to replace, so any data that members have deleted since the"
            " backup is back. Tell them to use /privacy delete again."
        )
    if deletions is not None:
        print(
            "Deletions by people who had no account, such as those who only played alone, are not repeated."
            " Tell them to delete their data again."
        )
    return 0
