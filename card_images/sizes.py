"""The sizes that the pictures share, in pixels."""

WIDTH = 768
GAP = 10

# The smallest sizes that read well on a phone: about 13% of the picture's width for a card, and 4% for text.
SMALL_CARD = 100
SMALL_TEXT = 30

LARGE_TEXT = 39
TITLE_TEXT = 45
