"""A table's one timer."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.store.db.connection import NotSaved
from bot.store.play.table_state import Seat
from bot.table.services import Services

AWAY_SECONDS = 10
COMPUTER_PAUSE = 1.5
"""Also keeps computers under a channel's rate of about five messages in five seconds."""
IDLE_SECONDS = 600
RETRY_SECONDS = 5

_EARLY = 0.01  # The event loop may wake a hair before the time that was asked for.


class Clock:
    """Times the pending decision from when its prompt appeared, and otherwise times idleness."""

    def __init__(self, services: Services, on_timer: Callable[[], Awaitable[None]]) -> None:
        self._services, self._on_timer = services, on_timer
        self._handle: asyncio.TimerHandle | None = None
        self._ringing = False
        self._turn_seconds = 0
        self._waiting: Sequence[Seat] = ()
        self._started: float | None = None
        self._nudged = self._called = self._excused = False
        self._active = services.now()
        self._stopped = False

    def follow(self, waiting: Sequence[Seat], turn_seconds: int, new_decision: bool) -> None:
        """The table has changed, and now waits for these seats."""
        self._waiting, self._turn_seconds, self._called = waiting, turn_seconds, False
        if new_decision:
            self._started = None
        if new_decision or not waiting:
            self._active = self._services.now()
        self._arm()

    def start(self) -> None:
        if self._waiting and self._started is None and not self.is_idle:
            self._started = self._services.now()
            self._nudged = self._called = self._excused = False
            self._arm()

    def pause(self) -> bool:
        """The prompt is out of reach, so the turn begins again with the next. Whether one had begun."""
        started, self._started = self._started, None
        self._arm()
        return started is not None

    def restart_turn_when_due(self) -> None:
        """A move could not be saved, so the turn will begin again where it would have run out."""
        self._excused, self._called, self._active = True, False, self._services.now()

    def stop(self) -> None:
        self._stopped = True
        self._arm()

    def deadline(self, seat: Seat) -> float:
        """When the seat's time runs out or, before the clock starts, would if it started now."""
        allowed = COMPUTER_PAUSE if seat.computer else AWAY_SECONDS if seat.away else self._turn_seconds
        return (self._services.now() if self._started is None else self._started) + allowed

    def is_due(self, seat: Seat) -> bool:
        return self._started is not None and self._has_come(self.deadline(seat))

    @property
    def is_idle(self) -> bool:
        """Whether nothing has happened for too long, or a prompt has not appeared in all that time."""
        return self._started is None and self._has_come(self._active + IDLE_SECONDS)

    def take_last_call(self) -> bool:
        """True once when a person's time has run out, before the default is taken for them."""
        if self._called or not self._a_person_is_due():
            return False
        self._called = True
        if self._excused:
            self.pause()
            self.start()
        return True

    def take_reminder(self) -> bool:
        """True once for each decision, when half of its time has gone."""
        due = any(map(self._has_come, self._half_time()))
        self._nudged |= due
        return due

    def skip_reminder(self) -> None:
        self._nudged = True
        self._arm()

    def _a_person_is_due(self) -> bool:
        return any(self.is_due(seat) for seat in self._waiting if not seat.computer)

    def _half_time(self) -> list[float]:
        if self._started is None or self._nudged or all(seat.computer or seat.away for seat in self._waiting):
            return []
        return [self._started + self._turn_seconds / 2]

    def _has_come(self, moment: float) -> bool:
        return moment <= self._services.now() + _EARLY

    def _arm(self, at_least: float = 0) -> None:
        if self._handle:
            self._handle.cancel()
        if self._stopped or self._ringing:
            return
        if self._started is None:
            moment = self._active + IDLE_SECONDS
        else:
            moment = min([*map(self.deadline, self._waiting), *self._half_time()])
        delay = max(moment - self._services.now(), at_least)
        self._handle = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        self._ringing = True
        self._services.tasks.start(self._ring_once())

    async def _ring_once(self) -> None:
        pause = RETRY_SECONDS
        try:
            await self._on_timer()
            pause = 0
        except NotSaved:
            pass  # The database has logged why, and the table is as it was.
        finally:
            self._ringing = False
            self._arm(pause)
