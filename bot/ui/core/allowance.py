"""Keeping under a limit of Discord's without waiting for it."""

import asyncio
from bisect import bisect


class Allowance:
    """At most `most` requests in any period of `seconds`. A leaky bucket would let twice that through."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._spent_at: list[float] = []
        self._closed_until = 0.0

    def has_room(self, spare: int = 0) -> bool:
        """Whether one more request would leave `spare` for others."""
        now = self._forget_old()
        return now >= self._closed_until and len(self._spent_at) + spare < self._most

    def spend(self) -> None:
        now = self._forget_old()
        self._spent_at.append(now)

    def close_for(self, seconds: float) -> None:
        self._closed_until = asyncio.get_running_loop().time() + seconds

    def _forget_old(self) -> float:
        """Returns the time."""
        now = asyncio.get_running_loop().time()
        del self._spent_at[: bisect(self._spent_at, now - self._seconds)]
        return now
