import pytest

from bot.games import seka, seotda
from card_images import OtherHand, panel, panel_png
from tests.card_images.pixels import cards_in, changed

WIDTHS = range(40, panel.CARD_WIDTH + 1, 2)


@pytest.mark.parametrize("codes", ["3G", "3G 8G", "3G 8G 5A", "1G 2A 7A 8G 8A"])
def test_every_card_is_in_view_and_no_text_covers_one(codes):
    cards = seotda.parse_cards(codes)
    png = panel_png(cards, *["Щ9 " * 60] * 3)
    boxes = cards_in(png, cards, [panel.CARD_WIDTH])
    assert len(boxes) == len(cards)
    assert changed(panel_png(cards, ""), png)[0] >= max(box.right for box in boxes.values())


def test_a_compared_hand_is_smaller_and_to_the_right():
    mine, theirs = seka.parse_cards("AS KS 10S"), seka.parse_cards("QH 9H 8C")
    boxes = cards_in(
        panel_png(mine, "31", other=OtherHand("Vera", "vera", theirs)), mine + theirs, WIDTHS[::-1]
    )
    assert all(
        boxes[card].left > boxes[mine[-1]].right and boxes[card].width < panel.CARD_WIDTH for card in theirs
    )


def test_russian_cards_have_russian_letters():
    cards = seka.parse_cards("AS QS 10S")
    assert panel_png(cards, "31", language="ru") != panel_png(cards, "31", language="en")
