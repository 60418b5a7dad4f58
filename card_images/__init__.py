"""Draws cards and charts as PNG bytes. Callers pass translated text, and may call from any thread."""

from card_images.balance import balance_png
from card_images.chart import ChartRow, chart_png
from card_images.hand import hand_png, warm_up
from card_images.table import SeatPicture, table_png

__all__ = ["ChartRow", "SeatPicture", "balance_png", "chart_png", "hand_png", "table_png", "warm_up"]
