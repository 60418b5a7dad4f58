"""Reading a `.env` file in UTF-8 or UTF-16, and adding a value to it."""

import io
import logging
import math
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import charset_normalizer
from dotenv import dotenv_values

from bot.problem import Problem

logging.getLogger("dotenv.main").setLevel(logging.ERROR)  # It is given single lines, and calls each line 1.

_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be"]
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
_IN_CURLY_QUOTES = re.compile(r"[“”„‘’].*|«.*[»\"']")
_QUOTED_VALUE = re.compile(r"=\s*[\"'].*")


class BadSettings(Problem):
    """The message never quotes a value, as that might be the token."""


def read(path: Path) -> dict[str, str]:
    """The file's values by upper-case name. A missing file counts as empty."""
    if path.is_dir():  # Some people call their virtual environment `.env`.
        return {}
    text, _ = _decode(path)
    values = {}
    # Line by line, because dotenv skips what it cannot parse, and a skipped path would start a new database.
    for number, line in enumerate(text.translate(_INVISIBLE).splitlines(), start=1):
        # A backslash is part of a Windows path, where dotenv would read the \n of "C:\new" as a new line.
        literal = _QUOTED_VALUE.sub(lambda quoted: quoted[0].replace("\\", "\\\\"), line)
        parsed = dotenv_values(stream=io.StringIO(literal), interpolate=False)
        name, value = next(iter(parsed.items()), ("", None))
        if value is None and line.partition("#")[0].strip():
            raise BadSettings(f"Line {number} of {path} is not NAME=value. Correct it, or delete it.")
        if value := (value or "").strip():
            if _IN_CURLY_QUOTES.fullmatch(value):
                raise BadSettings(f'Line {number} of {path} has curly quotes. Use straight ones: "value".')
            values[name.upper()] = value
    return values


def save(path: Path, name: str, value: str) -> None:
    """Give an unset name an ASCII value, and make the file its owner's alone. All else in it is kept."""
    if path.is_dir():
        raise BadSettings(f"{path} is a folder, so nothing can be saved in it. Rename it.")
    text, encoding = _decode(path)
    try:
        _replace(path.resolve(), _with_value(text, name, value).encode(encoding))
    except OSError as error:
        raise BadSettings(f"{path} cannot be written: {error.strerror}.") from error


def _with_value(text: str, name: str, value: str) -> str:
    # An empty line left above the new one would invite the operator to paste a later token there, in vain.
    empty = rf"""(?i)(?<![^\r\n\ufeff])([ \t]*(?:export )?{name}[ \t]*=)[ \t"']*(?![^\r\n])"""
    filled, count = re.subn(empty, lambda line: line[1] + value, text, count=1)
    if count:
        return filled
    newline = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith(("\n", "\r")):
        text += newline
    return f"{text}{name}={value}{newline}"


def _replace(path: Path, data: bytes) -> None:
    """Whole or not at all, so that a full disk cannot cost the file its contents."""
    with TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def _decode(path: Path) -> tuple[str, str]:
    """The text, with its byte-order mark if it has one, and its encoding."""
    try:
        data = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise BadSettings(f"{path} cannot be read: {error.strerror}. Check its permissions.") from error
    # The threshold is lifted because a token looks like noise. Other encodings are never guessed.
    for match in charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf):
        text = data.decode(match.encoding)
        # Almost any bytes are valid UTF-16, but a wrong reading has NULs, or no `=`, `#` or line end.
        if "\0" not in text and (re.search("[=#\n]", text) or text.translate(_INVISIBLE).isascii()):
            return text, match.encoding
    raise BadSettings(f"{path} is not in UTF-8 or UTF-16. Save it as UTF-8.")
