"""Splitting a long document into files, against the same document held whole."""

import gzip
import json
from random import Random

import pytest

from bot.store.privacy.json_files import Sections, json_files

LISTS = ("gifts", "empty", "hands")


async def in_batches(entries):
    for start in range(0, len(entries), 7):
        yield entries[start : start + 7]


def random_servers(rng):
    def entries(name):
        count = 0 if name == "empty" else rng.randrange(60)
        return [{"text": f'{{"섯다"\n{rng.randbytes(rng.randrange(80)).hex()}'} for _ in range(count)]

    return [{"id": number} | {name: entries(name) for name in LISTS} for number in range(rng.randrange(5))]


@pytest.mark.parametrize("max_bytes", [600, 2_000, 10**6])
async def test_every_file_is_json_within_the_limit_and_together_they_hold_each_entry_once(max_bytes):
    rng, most_files = Random(max_bytes), 0
    for _ in range(10):
        servers = random_servers(rng)
        lazy = Sections(server | {name: in_batches(server[name]) for name in LISTS} for server in servers)
        files = [file async for file in json_files({"servers": lazy, "user": "미나"}, max_bytes)]
        assert [(file.number, file.is_last) for file in files] == [
            (number, number == len(files)) for number in range(1, len(files) + 1)
        ]
        joined = {}
        for file in files:
            text = gzip.decompress(file.gzipped)
            assert len(file.gzipped) <= max_bytes and len(text) == file.json_size
            part = json.loads(text)
            assert part["user"] == "미나"
            for server in part["servers"]:
                whole = joined.setdefault(server["id"], {"id": server["id"]})
                for name in set(LISTS) & set(server):
                    whole.setdefault(name, []).extend(server[name])
        assert list(joined.values()) == servers
        most_files = max(most_files, len(files))
    assert (most_files > 1) == (max_bytes < 10**6)
