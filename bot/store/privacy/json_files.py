"""Writing a document of any length as gzipped JSON files of limited size, with one file in memory."""

import asyncio
import json
import zlib
from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from bot.store.member_data import Data

Batches = AsyncIterator[Iterable[Data]]
"""A long list, read a few entries at a time. Each batch is consumed in a worker thread."""

_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_RESERVE = 200
"""Bytes kept free for the closing brackets and for gzip's own header and trailer."""


class Sections(list[Data]):
    """A short list of objects that have `Batches` among their values."""


class File(NamedTuple):
    gzipped: bytes
    json_size: int
    number: int
    """From 1."""
    is_last: bool


async def json_files(document: Data, max_bytes: int) -> AsyncIterator[File]:
    """Each file is valid JSON of the document's shape, repeating the short values and continuing lists."""
    writer = _Writer(max_bytes)
    async for file in _write_object(document, writer):
        yield file
    yield writer.finish_file(is_last=True)


async def _write_object(data: Data, writer: "_Writer") -> AsyncIterator[File]:
    short = {name: value for name, value in data.items() if not isinstance(value, Sections | AsyncIterator)}
    if full := writer.begin(json.dumps(short, ensure_ascii=False, indent=1).removesuffix("\n}"), "\n}"):
        yield full
    for name, value in data.items():
        if name in short:
            continue
        if full := writer.begin(f',\n "{name}": [', "\n ]"):
            yield full
        if isinstance(value, AsyncIterator):
            async for batch in value:
                for full in await asyncio.to_thread(writer.add_entries, batch):
                    yield full
        elif isinstance(value, Sections):
            for section in value:
                async for full in _write_object(section, writer):
                    yield full
        writer.end()
    writer.end()


class _Writer:
    """Remembers the open objects and lists, to close them in a full file and reopen them in the next."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._open: list[tuple[str, str]] = []
        self._number = 0
        self._start_file()

    def begin(self, opening: str, closing: str) -> File | None:
        """Open an object or a list. Returns the previous file if this had to go into a new one."""
        full = self._add(opening)
        self._open.append((opening, closing))
        self._needs_comma = False
        return full

    def end(self) -> None:
        self._write(self._open.pop()[1])
        self._needs_comma = True

    def add_entries(self, entries: Iterable[Data]) -> list[File]:
        """Returns the files that they filled."""
        return [full for entry in entries if (full := self._add(json.dumps(entry, ensure_ascii=False)))]

    def finish_file(self, is_last: bool) -> File:
        for _, closing in reversed(self._open):
            self._write(closing)
        self._gzipped += self._compressor.flush()
        return File(bytes(self._gzipped), self._json_size, self._number, is_last)

    def _start_file(self) -> None:
        self._compressor, self._gzipped = zlib.compressobj(wbits=_GZIP_FORMAT), bytearray()
        self._json_size = self._unflushed = 0
        self._number += 1
        self._needs_comma = False
        for opening, _ in self._open:
            self._write(opening)

    def _add(self, text: str) -> File | None:
        full = None
        if self._json_size and not self._has_room_for(text):
            full = self.finish_file(is_last=False)
            self._start_file()
        is_list_entry = bool(self._open) and text.startswith("{")
        separator = ",\n" if self._needs_comma else "\n"
        self._write(separator + text if is_list_entry else text)
        self._needs_comma = True
        return full

    def _has_room_for(self, text: str) -> bool:
        """Text whose compressed size is not yet known counts at its full size."""
        room = self._max_bytes - _RESERVE - len(text.encode())
        if len(self._gzipped) + self._unflushed > room:
            self._gzipped += self._compressor.flush(zlib.Z_SYNC_FLUSH)
            self._unflushed = 0
        return len(self._gzipped) <= room

    def _write(self, text: str) -> None:
        encoded = text.encode()
        self._gzipped += self._compressor.compress(encoded)
        self._json_size += len(encoded)
        self._unflushed += len(encoded)
