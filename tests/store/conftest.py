import pytest

from bot.store.db.database import Database
from tests.support.bank import Bank


@pytest.fixture
async def bank(tmp_path):
    """Also fails any test after which the auditor finds a difference."""
    bank = Bank(await Database.open(tmp_path / "seotda.db"), tmp_path / "seotda.db")
    yield bank
    await bank.db.close()
    assert bank.findings() == []
