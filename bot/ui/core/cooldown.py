"""Slowing down a member who hammers buttons or commands."""

from collections.abc import Callable

from cachetools import LRUCache

PER_SECOND = 2


class Cooldown:
    """A token bucket for each member."""

    def __init__(self, burst: int, now: Callable[[], float]) -> None:
        self._burst, self._now = burst, now
        self._full_again: LRUCache[int, float] = LRUCache(maxsize=10_000)

    def admit(self, user_id: int) -> bool:
        now = self._now()
        full_again = max(self._full_again.get(user_id, now), now) + 1 / PER_SECOND
        if full_again - now > self._burst / PER_SECOND:
            return False
        self._full_again[user_id] = full_again
        return True

    def refund(self, user_id: int) -> None:
        if user_id in self._full_again:
            self._full_again[user_id] -= 1 / PER_SECOND
