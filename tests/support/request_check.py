"""Fails a test in which the bot sends SimCord or the stand-in a request that Discord would call malformed.

No test has to ask for this. Only a demo that runs as a separate process, with its own SimCord, is not
covered. There are two checks, and `tests/ui/test_request_check.py` plants bad bodies that each must catch:

- The limits in Discord's documentation, always: lengths and totals of text, unique ids and names, and rules
  such as that a menu which may be left empty is not `required`.
- Discord's OpenAPI schema, if `DISCORD_OPENAPI` names a copy of `specs/openapi.json` from
  https://github.com/discord/discord-api-spec, plain or gzipped. It checks the route and the body. `oneOf` is
  read as `anyOf`, because its branches overlap, and an id may be a number. Bodies that differ only in strings
  that the schema treats alike are validated once.
"""

import re
from contextlib import contextmanager
from functools import lru_cache
from unittest.mock import patch

import orjson
from simcord.http import client, router

from tests.support import request_limits, request_schema
from tests.support.stand_in.rest import Rest


def problems(method, path, body):
    """Only the limits are checked if there is no schema."""
    # Every test registers the same commands, and many send the same messages under other ids.
    found = _problems(method, re.sub(r"\d{3,}", "1", path), orjson.dumps(body))
    return [f"{method} {path}: {problem}" for problem in found]


@lru_cache(maxsize=2000)
def _problems(method, path, encoded_body):
    body = orjson.loads(encoded_body)
    found = request_limits.problems(method, path, body)
    if schema := request_schema.from_environment():
        found += schema.problems(method, path, body)
    return found


@contextmanager
def checking_requests():
    """Yields a list that collects the problems. If one were raised, the bot would catch it."""
    found = []
    record = Rest.record

    class CheckingRouter:
        def __getattr__(self, name):
            return getattr(router, name)

        def dispatch(self, backend, method, path, *, json=None, **rest):
            found.extend(problems(method, path, json))
            return router.dispatch(backend, method, path, json=json, **rest)

    def check_and_record(rest, request):
        found.extend(problems(request.method, request.path, request.body))
        record(rest, request)

    with patch.object(client, "router", CheckingRouter()), patch.object(Rest, "record", check_and_record):
        yield found
