"""Discord's rate limits, and the headers and refusals that tell of them.

Only the global limit is documented. The others are what bots observe, and Discord may change them.
"""

import math
import re
import time
from dataclasses import dataclass
from typing import NamedTuple

TOO_MANY_OLD_EDITS = 30046


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
OLD_MESSAGE_EDITS = Limit("old-edits", 3, 10)
"""For each channel, of messages that are over an hour old."""
FOLLOW_UPS = Limit("follow-ups", 30, 60)
"""For each channel. At worst, and so here, edits and deletions count, and threads share their channel's."""

# The group in a pattern is the channel or token that has an allowance of its own. The first match counts.
_ROUTES = [
    (re.compile(r"POST /channels/(\d+)/messages"), Limit("post", 5, 5)),
    (re.compile(r"PATCH /channels/(\d+)/messages/\d+"), Limit("edit", 5, 5)),
    (re.compile(r"DELETE /channels/(\d+)/messages/\d+"), Limit("delete", 5, 1)),
    (re.compile(r"\w+ /webhooks/\d+/([^/]+).*"), Limit("follow-up", 5, 2)),
    (re.compile(r"POST /interactions/(\d+)/.*"), Limit("reply", 5, 1)),
    (re.compile(r"\w+ /(\w+/[^/]+).*"), Limit("other", 50, 1)),
]


class RateLimited(Exception):
    def __init__(self, retry_after, headers, scope="user", code=0):
        is_global = scope == "global"
        self.body = {"message": "You are being rate limited.", "retry_after": retry_after}
        self.body |= {"global": is_global} | ({"code": code} if code else {})
        self.headers = headers | {"Retry-After": str(math.ceil(retry_after)), "X-RateLimit-Scope": scope}
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


@dataclass
class _Window:
    ends_at: float
    remaining: int


class RateLimits:
    def __init__(self):
        self._windows = {}

    def admit(self, request, edits_old_message=False, follows_up_in=None):
        """Count the request, and return the headers of its reply. Raises RateLimited past a limit."""
        if request.is_global:
            remaining, seconds = self._count(GLOBAL, None, request.at)
            if remaining < 0:
                raise RateLimited(seconds, {}, scope="global")
        line = f"{request.method} {request.path}"
        limit, owner = next((limit, m[1]) for route, limit in _ROUTES if (m := route.fullmatch(line)))
        remaining, seconds = self._count(limit, owner, request.at)
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
            "X-RateLimit-Reset-After": f"{seconds:.3f}",
        }
        if remaining < 0:
            raise RateLimited(seconds, headers)
        if edits_old_message:
            # No header warns of this one.
            remaining, seconds = self._count(OLD_MESSAGE_EDITS, owner, request.at)
            if remaining < 0:
                raise RateLimited(seconds, headers, scope="shared", code=TOO_MANY_OLD_EDITS)
        if follows_up_in:
            # Nor of this one.
            remaining, seconds = self._count(FOLLOW_UPS, follows_up_in, request.at)
            if remaining < 0:
                raise RateLimited(seconds, headers, scope="shared")
        return headers

    def forget_expired(self, now):
        self._windows = {key: window for key, window in self._windows.items() if window.ends_at > now}

    def _count(self, limit, owner, now):
        """The requests that are left in the window after this one, and the seconds until it ends."""
        window = self._windows.get((limit, owner))
        if window is None or window.ends_at <= now:
            window = self._windows[limit, owner] = _Window(now + limit.seconds, limit.requests)
        window.remaining -= 1
        return window.remaining, math.ceil((window.ends_at - now) * 1000) / 1000
