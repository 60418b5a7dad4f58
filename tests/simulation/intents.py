"""Why a table changed. The models are told this, and work out from it what the change should have been."""

from typing import Any, NamedTuple


class Intent(NamedTuple):
    kind: str
    user_id: int | None = None
    """Whom it concerns: for a removal, the player who is removed."""
    value: Any = None


TIMER = Intent("timer")
"""Nobody asked for the change."""
OTHER = Intent("other")
"""Someone asked for a change that no model needs to be told of."""
