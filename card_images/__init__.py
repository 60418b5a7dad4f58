"""Draws cards and charts as PNG bytes. Callers pass translated text, and may call from any thread."""

from card_images.album import AlbumCell, album_png
from card_images.balance import balance_png
from card_images.banner import Banner, BannerStyle
from card_images.chart import ChartRow, chart_png, short_chart_png
from card_images.hand import OtherHand, hand_png, squeeze_last_png, squeeze_rest_png, warm_up
from card_images.panel import panel_png
from card_images.podium import Place, podium_png
from card_images.seat import SeatPicture
from card_images.table import table_png

__all__ = [
    "AlbumCell",
    "Banner",
    "BannerStyle",
    "ChartRow",
    "OtherHand",
    "Place",
    "SeatPicture",
    "album_png",
    "balance_png",
    "chart_png",
    "hand_png",
    "panel_png",
    "podium_png",
    "short_chart_png",
    "squeeze_last_png",
    "squeeze_rest_png",
    "table_png",
    "warm_up",
]
