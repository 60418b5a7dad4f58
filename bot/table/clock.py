"""A table's one timer: turns, reminders, the next deal, pauses and idleness.

It runs on the event loop's monotonic clock, so that setting the wall clock changes no duration.
"""

import asyncio
from collections.abc import Awaitable, Callable

from bot.store.db.connection import NotSaved
from bot.table.schedule import Schedule
from bot.table.services import Services

REMINDER_SECONDS = 10
DEAL_SECONDS = 8
OVERDUE_SECONDS = 15
IDLE_SECONDS = 600
LONGEST_WITHOUT_PLAY = 1800
"""Seconds. Clicks that play no hand cannot keep a table open for longer."""
LONGEST_PAUSE = 3600
OPEN_AFTER_A_CALL = 1800
RETRY_SECONDS = 5

_TIME_TO_POST = 60
_EARLY = 0.01  # The event loop may wake slightly before the time that was asked for.


def _now() -> float:
    return asyncio.get_running_loop().time()


def _has_come(moment: float | None) -> bool:
    return moment is not None and moment <= _now() + _EARLY


class Clock:
    """Follows a `Schedule`. A turn or a countdown runs only from when its message has appeared."""

    def __init__(self, services: Services, on_timer: Callable[[], Awaitable[None]]) -> None:
        self._services, self._on_timer = services, on_timer
        self._schedule = Schedule({})
        self._timer: asyncio.TimerHandle | None = None
        self._started: float | None = None
        self._last_click = self._last_play = _now()
        self._pause_ends: float | None = None
        self._open_until = 0.0
        self._remind_at: float | None = None
        self._last_call_made = self._turn_owed = False
        self._firing = self._stopped = self._held = False

    # What the table tells it

    def follow(self, schedule: Schedule, new_decision: bool, played: bool) -> None:
        """`played` says that a hand has moved on, and not merely the lobby."""
        old, self._schedule = self._schedule, schedule
        if schedule.paused_until != old.paused_until:
            until = schedule.paused_until
            # The end of a pause is saved as a wall-clock time, so that it outlives a restart.
            left = 0 if until is None else min(max(until - self._services.now(), 0), LONGEST_PAUSE)
            self._pause_ends = _now() + left
        if schedule.open_until != old.open_until:
            left = (schedule.open_until or 0) - self._services.now()
            self._open_until = _now() + min(left, OPEN_AFTER_A_CALL)
        if played and schedule.paused_until is None:
            self._pause_ends = None
        newly_timed = schedule.turns.keys() - old.turns.keys() or (schedule.deals and not old.deals)
        if new_decision or newly_timed:
            self._started = None
        if new_decision or not schedule.turns:
            self._last_click = _now()
        if played:
            self._last_play = _now()
        # Clicks that are made while the prompt is being checked must not put off the timeout again and again.
        self._last_call_made &= self._held and not new_decision
        self._set_timer()

    def start(self) -> None:
        if self._started is None and not self.is_idle:
            self._started = _now()
            self._remind_at = self._started + REMINDER_SECONDS
            self._last_call_made = self._turn_owed = False
            self._set_timer()

    def reset(self) -> bool:
        """Wait for `start` again. Returns whether anything was being timed."""
        was_running, self._started = self._is_running, None
        self._set_timer()
        return was_running

    def note_click(self) -> None:
        if not self._schedule.turns:
            self._last_click = _now()

    def restart_turn_when_due(self) -> None:
        """A move could not be saved, so the turn will begin again where it would have run out."""
        self._turn_owed, self._last_call_made, self._last_click = True, False, _now()

    def skip_reminder(self) -> None:
        self._remind_at = None

    def postpone_reminder(self) -> None:
        if self._reminder_time is not None:
            self._remind_at = _now() + REMINDER_SECONDS
            self._set_timer()

    def hold(self) -> None:
        """While the front end makes sure that the prompt can be seen, no time runs out."""
        self._held = True

    def release(self) -> None:
        self._held = False
        if not (self._stopped or self._firing):
            self._wake()

    def stop(self) -> None:
        self._stopped = True
        self._set_timer()

    # What it tells

    def seconds_left(self, seat: int) -> float | None:
        """None if the seat is not timed. Before the clock has started, it is the whole turn."""
        allowed = self._schedule.turns.get(seat)
        return None if allowed is None else self._start_or_now + allowed - _now()

    @property
    def seconds_to_deal(self) -> float | None:
        return None if self._deal_time is None else self._deal_time - _now()

    @property
    def seconds_paused(self) -> float:
        return max(self._pause_ends - _now(), 0) if self._pause_ends else 0

    @property
    def pause_has_run_out(self) -> bool:
        return self._schedule.paused_until is not None and _has_come(self._pause_ends)

    @property
    def reminds(self) -> bool:
        return self._schedule.reminds

    @property
    def has_something_to_time(self) -> bool:
        return bool(self._schedule.turns or self._schedule.deals)

    @property
    def has_started(self) -> bool:
        return self._started is not None

    @property
    def due_seats(self) -> list[int]:
        start, turns = self._started, self._schedule.turns
        return [] if start is None else [seat for seat in turns if _has_come(start + turns[seat])]

    @property
    def deal_is_due(self) -> bool:
        return self._started is not None and _has_come(self._deal_time)

    @property
    def is_idle(self) -> bool:
        """Whether nothing has happened for too long, or a prompt has not appeared in all that time."""
        return not self._is_running and _has_come(self._idle_time)

    @property
    def is_nearly_idle(self) -> bool:
        """Whether stopping the turn now might close the table, and so void the hand."""
        return _has_come(self._idle_time - _TIME_TO_POST)

    @property
    def is_held_up(self) -> bool:
        """Whether a turn or a countdown cannot begin, because its message is long overdue."""
        is_waiting = self.has_something_to_time and not self.has_started
        return is_waiting and _has_come(self._last_click + OVERDUE_SECONDS)

    def take_last_call(self) -> bool:
        """Asked when time has run out. True the first time, before the table acts on it."""
        if self._last_call_made:
            return False
        self._last_call_made = True
        if self._turn_owed:
            self.reset()
            self.start()
        return True

    def take_reminder(self) -> bool:
        """True once for each decision, when it has been waited for long enough."""
        due = _has_come(self._reminder_time)
        if due:
            self._remind_at = None
        return due

    @property
    def _is_running(self) -> bool:
        return self.has_started and self.has_something_to_time

    @property
    def _start_or_now(self) -> float:
        return _now() if self._started is None else self._started

    @property
    def _deal_time(self) -> float | None:
        return self._start_or_now + DEAL_SECONDS if self._schedule.deals else None

    @property
    def _reminder_time(self) -> float | None:
        return self._remind_at if self.has_started and self._schedule.reminds else None

    @property
    def _idle_time(self) -> float:
        if not self._schedule.closes_when_idle:
            return _now() + IDLE_SECONDS  # Always still to come.
        # Pausing again and again cannot keep a table open for ever either.
        latest = self._last_play + LONGEST_WITHOUT_PLAY
        if self._pause_ends is not None:
            latest += LONGEST_PAUSE + IDLE_SECONDS
        idle = min(max(self._last_click, self._pause_ends or 0) + IDLE_SECONDS, latest)
        return max(idle, self._open_until)

    # The timer

    def _set_timer(self, at_least: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
        if self._stopped or self._firing or self._held:
            return
        moment = self._idle_time
        if self._is_running:
            deadlines = [self._start_or_now + seconds for seconds in self._schedule.turns.values()]
            moment = min(
                each for each in (*deadlines, self._deal_time, self._reminder_time) if each is not None
            )
        if self._schedule.paused_until is not None and self._pause_ends is not None:
            moment = min(moment, self._pause_ends)
        self._timer = asyncio.get_running_loop().call_later(max(moment - _now(), at_least), self._wake)

    def _wake(self) -> None:
        self._firing = True
        self._services.tasks.start(self._fire())

    async def _fire(self) -> None:
        wait = RETRY_SECONDS
        try:
            await self._on_timer()
            wait = 0
        except NotSaved:
            pass  # The database has logged why, and the table is as it was.
        finally:
            self._firing = False
            self._set_timer(wait)
