"""How long to sleep towards a time that may be days away."""

_SHORT, _LONG = 60, 3600


def seconds_towards(moment: float, now: float) -> float:
    """Only part of the way, since a timer falls behind if the machine sleeps or its clock is set."""
    left = max(moment - now, 0.1)
    return min(left, max(left / 2, _SHORT), _LONG)
