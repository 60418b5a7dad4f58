"""When a request that Discord has failed is tried again, and how often."""

from bot.ui.core import errors

LAST_TRIES = 15
"""For the last message of a table or a tournament. Until that one, they keep trying."""
DM_TRIES = 4
_LONGEST_WAIT = 60


def wait_after(error: Exception, earlier_failures: int) -> float:
    """Seconds: one at first, doubling up to a minute, and never less than Discord has asked for."""
    return max(min(1 << earlier_failures, _LONGEST_WAIT), errors.asked_to_wait(error))
