import pytest

from bot.games import seka, seotda
from card_images import OtherHand, hand_png, squeeze_last_png, squeeze_rest_png
from tests.card_images.pixels import cards_in, changed, opened

BRIGHTS = seotda.parse_cards("3G 8G")
FIVE = seotda.parse_cards("1G 8G 2A 7R 8A")
SEKA = seka.parse_cards("7C AS KH")
WIDTHS = (150, 124)
SQUEEZE_WIDTHS = (190, 144)


def left_to_right(found):
    return tuple(sorted(found, key=lambda card: found[card].left))


@pytest.mark.parametrize("cards", [BRIGHTS[:1], BRIGHTS, seotda.parse_cards("3G 3R 3P"), SEKA, FIVE])
def test_a_hand_shows_its_cards_in_order_in_a_wide_short_picture_under_80_kb(cards):
    png = hand_png(cards, "38 gwangttaeng")
    assert left_to_right(cards_in(png, cards, WIDTHS)) == cards
    assert opened(png).width >= 2.3 * opened(png).height
    assert len(png) <= 80_000


@pytest.mark.parametrize("title", ["삼팔광땡", "Монтхонгури-куса", "W" * 99, "word " * 99])
@pytest.mark.parametrize("cards", [SEKA, FIVE])
def test_a_title_is_drawn_and_covers_no_card(cards, title):
    png = hand_png(cards, title)
    assert png != hand_png(cards, "Ali")
    assert len(cards_in(png, cards, WIDTHS)) == len(cards)


def test_a_tag_lies_on_the_foot_of_its_own_card():
    png = hand_png(SEKA, tags={SEKA[1]: "Joker"})
    card = cards_in(png, SEKA, WIDTHS)[SEKA[1]]
    left, top, right, _ = changed(png, hand_png(SEKA))
    assert card.left <= left < right <= card.right
    assert top > card.bottom - card.height / 5


def test_a_card_that_does_not_count_keeps_its_place_and_is_smaller_as_well_as_darker():
    png = hand_png(BRIGHTS, counting=BRIGHTS[:1])
    (counting,), (spare,) = (cards_in(png, BRIGHTS, WIDTHS, dimmed).values() for dimmed in (False, True))
    assert spare.width < counting.width
    assert spare.left > counting.left


def test_cards_that_share_a_tag_lie_together_undimmed_under_one_label():
    building, pair = seotda.parse_cards("1G 2A 7R"), seotda.parse_cards("8G 8A")
    png, blank = (hand_png(FIVE, tags=dict.fromkeys(building, tag), counting=pair) for tag in ("10", " "))
    found = cards_in(png, FIVE, WIDTHS)
    assert left_to_right(found) == building + pair
    left, _, right, _ = changed(png, blank)
    assert (left, right) == (found[building[0]].left, found[building[-1]].right)


def test_a_neighbours_cards_lie_beside_ones_own():
    theirs = seka.parse_cards("10D JD 6S")
    png = hand_png(SEKA, "11 points", other=OtherHand("Борис", "boris", theirs, "20 points"))
    assert left_to_right(cards_in(png, SEKA + theirs, WIDTHS)) == SEKA + theirs
    assert opened(png).width >= 2.3 * opened(png).height


@pytest.mark.parametrize("cards", [BRIGHTS, SEKA, FIVE])
def test_a_squeeze_is_two_matching_squares_whose_cards_survive_a_crop(cards):
    pngs = squeeze_rest_png(cards), squeeze_last_png(cards)
    rest, last = (cards_in(png, cards, SQUEEZE_WIDTHS) for png in pngs)
    assert (left_to_right(rest), left_to_right(last)) == (cards[:-1], cards[-1:])
    (side,) = {length for png in pngs for length in opened(png).size}
    boxes = [*rest.values(), *last.values()]
    assert len({(box.top, box.width) for box in boxes}) == 1
    assert all(0.08 * side <= min(box.left, box.top, side - box.right, side - box.bottom) for box in boxes)


def test_the_open_half_of_a_squeeze_tells_nothing_of_the_last_card():
    assert squeeze_rest_png(BRIGHTS) == squeeze_rest_png(seotda.parse_cards("3G 7A"))


def test_russian_pictures_letter_the_jack_queen_and_ace_in_russian():
    for codes, differs in (("JS QH AD", True), ("KS 10H 6D", False)):
        cards = seka.parse_cards(codes)
        assert (hand_png(cards, language="ru") != hand_png(cards)) == differs
        assert hand_png(cards, language="ko") == hand_png(cards)
