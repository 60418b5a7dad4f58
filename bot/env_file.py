"""Reading a `.env` file, however an editor saved it."""

import codecs
import io
import locale
import re
from pathlib import Path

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
        text = _decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # Some people call their virtual environment `.env`.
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


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(locale.getencoding(), "replace")  # What Notepad calls ANSI.
