import sys
from itertools import product
from pathlib import Path

import pytest

from bot.config import Settings
from bot.host.shard_locks import AlreadyRunning, claim

LAYOUTS = [(None, None), (4, None), (2, (0,)), (2, (1,)), (3, (1,)), (4, (1, 3)), (4, (2,)), (6, (3,))]
SERVERS = [number << 22 for number in range(12)]


def test_a_second_copy_is_refused_exactly_when_some_server_would_have_both():
    copies = [Settings(shard_count=count, shard_ids=ids) for count, ids in LAYOUTS]
    for first, second in product(copies, repeat=2):
        shared = any(first.serves(server) and second.serves(server) for server in SERVERS)
        try:
            with claim(first), claim(second):
                refused = False
        except AlreadyRunning:
            refused = True
        assert refused == shared, (first, second)


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a symbolic link")
def test_a_symlink_to_the_database_shares_its_locks(database):
    Path("alias.db").symlink_to(database)
    with claim(Settings()), pytest.raises(AlreadyRunning), claim(Settings(database=Path("alias.db"))):
        pass


def test_a_refused_copy_leaves_the_first_one_its_locks():
    with claim(Settings()):
        for _ in range(2):
            with pytest.raises(AlreadyRunning), claim(Settings()):
                pass
