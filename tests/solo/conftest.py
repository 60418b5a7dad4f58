import pytest

from bot.store.db.database import Database


@pytest.fixture
async def db(tmp_path):
    db = await Database.open(tmp_path / "seotda.db")
    yield db
    await db.close()
