"""The source of the card art: Python that writes SVG.

`python -m card_images.art` turns it into the sprites. The bot reads only those, and never imports this.
"""
