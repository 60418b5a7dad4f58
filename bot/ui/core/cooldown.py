"""Slowing down a member who does something too often."""

import asyncio

from cachetools import LRUCache


class Cooldown:
    """A token bucket for each member: `burst` uses at once, and then one for each `interval` seconds."""

    def __init__(self, burst: int, interval: float = 0.5) -> None:
        self._burst, self._interval = burst, interval
        self._full_again: LRUCache[int, float] = LRUCache(maxsize=10_000)

    def admit(self, user_id: int) -> bool:
        """Take a token, if the member has one."""
        if self.seconds_left(user_id):
            return False
        now = _now()
        self._full_again[user_id] = max(self._full_again.get(user_id, now), now) + self._interval
        return True

    def seconds_left(self, user_id: int) -> float:
        """Until the member has a token."""
        now = _now()
        left = self._full_again.get(user_id, now) - now - (self._burst - 1) * self._interval
        return max(round(left, 6), 0)  # A rounding error must not cost the last token of a burst.

    def refund(self, user_id: int) -> None:
        if user_id in self._full_again:
            self._full_again[user_id] -= self._interval


def _now() -> float:
    # Monotonic, so that setting the system's clock neither blocks anyone nor lets them through.
    return asyncio.get_running_loop().time()
