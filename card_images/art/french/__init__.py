"""The French deck, six to ace, and its back."""

from card_images.art.french import aces, back, jacks, kings, numbers, queens


def cards() -> dict[str, str]:
    """An SVG document for each card code, and for "back"."""
    return numbers.cards() | jacks.cards() | queens.cards() | kings.cards() | aces.cards() | back.cards()
