"""Checks each request that reaches SimCord or the stand-in against Discord's limits and its schema."""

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
