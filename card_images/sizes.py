"""The sizes that the pictures share, in pixels."""

WIDTH = 768
GAP = 10

# These read well on a phone: cards 13% of the picture's width, and text 3.8%.
SMALL_CARD = 100
SMALL_TEXT = 30

LARGE_TEXT = 39
TITLE_TEXT = 45
