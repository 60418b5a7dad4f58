"""The token bucket that slows a flood."""

from bot.ui.core import cooldown


def test_a_whole_burst_is_admitted_whatever_the_clock_reads(monkeypatch):
    for tenths in range(200):  # Sums are rounded where they pass a power of two.
        monkeypatch.setattr(cooldown, "_now", lambda now=tenths / 10: now)
        bucket = cooldown.Cooldown(burst=5)
        assert [bucket.admit(1) for _ in range(6)] == [True] * 5 + [False]
