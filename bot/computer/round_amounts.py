"""Amounts that a person would bet."""


def round_amount(wanted: int, standing: int, stake: int) -> int:
    """A round number of stakes near `wanted`, at least half a stake above the standing bet."""
    unit = stake * (1 if wanted < 20 * stake else 5 if wanted < 100 * stake else 10)
    nearest = (wanted + unit // 2) // unit * unit
    return nearest if 2 * (nearest - standing) >= stake else nearest + unit
