"""All that is stored about one user, as plain data. The long lists are read as they are written out."""

from collections.abc import Generator, Iterable

from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.economy import accounts
from bot.store.member_data import Data
from bot.store.privacy import catalog
from bot.store.privacy.json_files import Batches, Sections


async def everything_about(db: Database, user_id: int) -> Data:
    async def batch_by_batch(batches: Generator[Iterable[Data]]) -> Batches:
        while (batch := await db.read(lambda _: next(batches, None))) is not None:
            yield batch

    def joined(first: Data, parts: Iterable[Data]) -> Data:
        items = (item for part in parts for item in part.items())
        return first | {name: batch_by_batch(v) if isinstance(v, Generator) else v for name, v in items}

    def gather(session: Session) -> Data:
        servers = Sections(
            joined(
                {"server_id": str(account.guild_id)},
                (each.export(session, account) for each in catalog.OF_ACCOUNTS),
            )
            for account in accounts.of_user(session, user_id)
        )
        return joined(
            {"user_id": str(user_id), "servers": servers},
            (each.export(session, user_id) for each in catalog.OF_USERS),
        )

    return await db.read(gather)
