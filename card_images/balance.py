"""A line chart of one balance over time."""

from collections.abc import Callable, Sequence
from itertools import count

from PIL import Image, ImageDraw

from card_images.canvas import Box, Canvas
from card_images.palette import DARK_FELT, FELT, GREEN, LIGHT_FELT, MINT, WHITE, YELLOW
from card_images.sizes import GAP, LARGE_TEXT, SMALL_TEXT, WIDTH
from card_images.text import fit

_HEIGHT = 500
_MARGIN = 30
_PLOT_TOP = 112
_PLOT_HEIGHT = 308
_INSET = 12
"""Room around the plot for the line's thickness and its last dot."""
_OVERSAMPLE = 3
_MAX_STEPS = 4


def balance_png(
    title: str,
    balances: Sequence[int],
    first_label: str,
    last_label: str,
    format_amount: Callable[[int], str],
) -> bytes:
    """The balances, oldest first and evenly spaced. The labels go under the two ends."""
    if not balances:
        raise ValueError("A chart of a balance needs at least one point.")
    canvas = Canvas(WIDTH, _HEIGHT, DARK_FELT)
    canvas.panel(canvas.box.inset(GAP), FELT, DARK_FELT)
    latest = fit(format_amount(balances[-1]), WIDTH // 2, LARGE_TEXT, SMALL_TEXT)
    canvas.write(latest, WIDTH - _MARGIN - latest.width, 54, YELLOW, FELT)
    canvas.write(
        fit(title, WIDTH - 3 * _MARGIN - latest.width, LARGE_TEXT, SMALL_TEXT), _MARGIN, 54, WHITE, FELT
    )

    levels = grid_levels(min(balances), max(balances))
    labels = [fit(format_amount(level), WIDTH * 2 // 5, SMALL_TEXT) for level in levels]
    left = _MARGIN + max(label.width for label in labels) + 20
    plot = Box(left, _PLOT_TOP, WIDTH - _MARGIN - 8 - left, _PLOT_HEIGHT)
    canvas.paste(_plot(balances, levels, plot), plot.left - _INSET, plot.top - _INSET)
    for level, label in zip(levels, labels, strict=True):
        canvas.write(label, left - 20 - label.width, plot.top + round(_y_of(level, levels)), MINT, FELT)

    first, last = (fit(label, plot.width // 2 - 8, SMALL_TEXT) for label in (first_label, last_label))
    canvas.write(first, plot.left, plot.bottom + 38, MINT, FELT)
    canvas.write(last, plot.right - last.width, plot.bottom + 38, MINT, FELT)
    return canvas.png()


def grid_levels(lowest: int, highest: int) -> range:
    """Two to five round amounts, evenly spaced, that cover `lowest` to `highest`."""
    if lowest == highest:
        lowest, highest = min(lowest, 0), max(highest, 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    grids = (range(lowest // step * step, highest + step, step) for step in steps)
    return next(grid for grid in grids if len(grid) <= _MAX_STEPS + 1)


def _y_of(amount: int, levels: range) -> float:
    """How far below the top of the plot an amount lies."""
    return _PLOT_HEIGHT * (levels[-1] - amount) / (levels[-1] - levels[0])


def _plot(balances: Sequence[int], levels: range, plot: Box) -> Image.Image:
    def point(share: float, amount: int) -> tuple[float, float]:
        return (_INSET + share * plot.width) * _OVERSAMPLE, (_INSET + _y_of(amount, levels)) * _OVERSAMPLE

    if len(balances) == 1:
        balances = [balances[0]] * 2
    line = [point(index / (len(balances) - 1), amount) for index, amount in enumerate(balances)]
    whole = plot.inset(-_INSET)
    picture = Image.new("RGB", (whole.width * _OVERSAMPLE, whole.height * _OVERSAMPLE), FELT)
    draw = ImageDraw.Draw(picture)
    draw.polygon([*line, point(1, levels[0]), point(0, levels[0])], LIGHT_FELT)
    for level in levels:
        draw.line([point(0, level), point(1, level)], GREEN, _OVERSAMPLE)
    draw.line(line, YELLOW, 4 * _OVERSAMPLE, joint="curve")
    draw.circle(line[-1], 8 * _OVERSAMPLE, WHITE, YELLOW, 3 * _OVERSAMPLE)
    return picture.reduce(_OVERSAMPLE)
