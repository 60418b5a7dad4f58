"""A server's days, which turn at midnight in its time zone and are numbered by their date, from 1970."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

NEVER = -1


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


def utc_day_of(now: float) -> int:
    return int(now // 86_400)


class Calendar(NamedTuple):
    """A change of zone never shortens a day, which would give everyone an early claim.

    The day of the change runs on to the first midnight in the new zone that is no sooner than its own end.
    """

    zone: str = "UTC"
    """A name from the time zone database, or a fixed offset such as `UTC+05:30`."""
    changed_on: int = NEVER
    """The day on which the zone was last changed."""
    lasts_until: float = 0
    """The earliest time at which that day may end."""

    @property
    def tzinfo(self) -> tzinfo | None:
        if self.zone.startswith(("UTC+", "UTC-")):
            return datetime.strptime(self.zone, "UTC%z").tzinfo
        return ZoneInfo(self.zone)

    def day_of(self, now: float) -> int:
        """It never goes down, but a change of zone can skip a number."""
        day = self._local_day(now)
        return day if day >= self._first_day() else self.changed_on

    def end_of(self, day: int) -> datetime:
        return self._midnight(max(day + 1, self._first_day()))

    def tomorrow(self, now: float) -> datetime:
        """When the next day begins."""
        return self.end_of(self.day_of(now))

    def moved_to(self, zone: str, now: float) -> "Calendar":
        if zone == self.zone:
            return self
        today = self.day_of(now)
        # A second change in one day starts from the day's own end, so putting a mistake right costs nothing.
        end = self.lasts_until if today == self.changed_on else self.end_of(today).timestamp()
        return Calendar(zone, today, max(end, now + 1))

    def _first_day(self) -> int:
        """The first that began in this zone."""
        return max(self.changed_on, self._local_day(self.lasts_until - 1)) + 1 if self.lasts_until else 0

    def _local_day(self, now: float) -> int:
        return (datetime.fromtimestamp(now, self.tzinfo).date() - date_of(0)).days

    def _midnight(self, day: int) -> datetime:
        return datetime.combine(date_of(day), time(), self.tzinfo)
