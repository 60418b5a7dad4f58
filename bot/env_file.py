"""Reading a `.env` file, however an editor saved it, and adding a value to it."""

import codecs
import io
import locale
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv.parser import parse_stream

from bot.problem import Problem

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
# Matched only around a whole value, as a folder's name may contain them too.
_TYPOGRAPHIC_QUOTES = re.compile(r"^([^=]*=\s*)[“”„«‘’](.*?)[“”»‘’\"'](\s*|\s+#.*)$")
_QUOTED_VALUE = re.compile(r"=\s*[\"'].*")


class BadSettings(Problem):
    """The message never quotes a value, as that might be the token."""


def read(path: Path) -> dict[str, str]:
    """The file's values by upper-case name. A missing file counts as empty."""
    try:
        if path.is_dir():  # Some people call their virtual environment `.env`.
            return {}
        text = _decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise BadSettings(f"{path} cannot be read: {error.strerror}. Check its permissions.") from error
    values = {}
    for number, line in enumerate(text.translate(_INVISIBLE).splitlines(), start=1):
        line = _TYPOGRAPHIC_QUOTES.sub(r'\1"\2"\3', line)
        # A backslash is part of a Windows path, where dotenv would read the \n of "C:\new" as a new line.
        literal = _QUOTED_VALUE.sub(lambda quoted: quoted[0].replace("\\", "\\\\"), line)
        for binding in parse_stream(io.StringIO(literal)):
            if binding.error or (binding.key and binding.value is None):
                raise BadSettings(f"Line {number} of {path} is not NAME=value. Correct it, or delete it.")
            if binding.key and (value := (binding.value or "").strip()):
                values[binding.key.upper()] = value
    return values


def save(path: Path, name: str, value: str) -> None:
    """Give an unset name an ASCII value, and make the file its owner's alone. All else in it is kept."""
    try:
        if path.is_dir():
            raise BadSettings(f"{path} is a folder, so nothing can be saved in it. Rename it.")
        data = path.read_bytes() if path.exists() else b""
        encoding = _utf_16_kind(data) or "latin-1"  # Latin-1 gives back the bytes of any 8-bit encoding.
        text = _with_value(data.decode(encoding), name, value)
        _replace(path.resolve(), text.encode(encoding))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "its encoding is damaged"
        raise BadSettings(f"{path} cannot be written: {cause}.") from error


def _with_value(text: str, name: str, value: str) -> str:
    # An empty line left above the new one would invite the host to paste a later token there, to no effect.
    empty = rf"""(?i)(?<![^\r\n\ufeff\xbf])([ \t]*(?:export )?{name}[ \t]*=)[ \t"']*(?![^\r\n])"""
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


def _utf_16_kind(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    return "utf-16-le" if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0" else None


def _decode(data: bytes) -> str:
    if encoding := _utf_16_kind(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(locale.getencoding(), "replace")  # What Notepad calls ANSI.
