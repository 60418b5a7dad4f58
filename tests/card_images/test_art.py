"""The committed sprites, checked against what the real cards show."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageColor

import card_images
from bot.games.seka.cards import DECK as FRENCH
from bot.games.seotda.cards import DECK_40 as HWATU
from card_images.art import colours
from card_images.art.brushes import along, polar

SPRITES = Path(card_images.__file__).parent / "sprites"
NAMES = [f"{card.family}/{card.code}" for card in HWATU + FRENCH] + ["hwatu/back", "french/back"]
NAMES += [f"french-ru/{rank}{suit}" for rank in "JQA" for suit in "SHDC"]


@cache
def pixels(name):
    """A sprite as rows of packed RGBA values."""
    with Image.open(SPRITES / f"{name}.png") as sprite:
        return np.asarray(sprite.convert("RGBA")).view("<u4")[..., 0]


def has_colour(card, colour):
    return pixels(f"{card.family}/{card.code}") == int.from_bytes(
        ImageColor.getcolor(colour, "RGBA"), "little"
    )


def month(number, kinds="GARPQ"):
    return [card for card in HWATU if card.month == number and card.kind in kinds]


def test_there_is_a_sprite_for_every_card_and_back_and_nothing_else():
    files = {file.relative_to(SPRITES).as_posix() for file in SPRITES.glob("*/*")}
    assert files == {f"{name}.png" for name in NAMES}


def test_every_sprite_is_400_by_620():
    assert {pixels(name).shape for name in NAMES} == {(620, 400)}


def test_a_card_is_opaque_but_for_its_rounded_corners():
    for name in NAMES:
        alpha = pixels(name) >> 24
        assert not alpha[[0, 0, -1, -1], [0, -1, 0, -1]].any(), name
        assert alpha[30:-30, 2:-2].min() == alpha[2:-2, 30:-30].min() == 255, name


def test_no_two_sprites_are_the_same():
    assert len({pixels(name).tobytes() for name in NAMES}) == len(NAMES)


def test_the_sprites_weigh_under_three_and_a_half_megabytes():
    assert sum((SPRITES / f"{name}.png").stat().st_size for name in NAMES) < 3_500_000


def test_every_hwatu_card_has_the_same_red_rim():
    for card in HWATU:
        rim = has_colour(card, colours.RIM)
        assert rim[30:-30, 8].all() and rim[30:-30, -8].all() and rim[-8, 30:-30].all(), card


def test_only_the_three_brights_carry_the_badge():
    def badge(card):
        corner = np.s_[508:568, 50:110]
        return np.stack([has_colour(card, colours.RED)[corner], has_colour(card, colours.WHITE)[corner]])

    (crane,) = month(1, "G")
    assert {card.code for card in HWATU if (badge(card) == badge(crane)).mean() > 0.95} == {"1G", "3G", "8G"}


def test_the_ribbons_of_june_september_and_october_are_blue_and_the_rest_red():
    for card in HWATU:
        if card.kind == "R":
            middle = np.s_[200:420, 150:250]
            is_blue = (
                has_colour(card, colours.BLUE)[middle].sum() > has_colour(card, colours.RED)[middle].sum()
            )
            assert is_blue == (card.month in (6, 9, 10)), card


def test_april_is_black_and_hangs_from_the_top():
    for card in month(4, "PQ"):
        black = has_colour(card, colours.BLACK)
        assert black[:310].sum() > 1.5 * black[310:].sum(), card
        assert not has_colour(card, colours.RED).any(), card


def test_july_is_red_and_grows_from_the_bottom():
    for card in month(7, "PQ"):
        plant = has_colour(card, colours.RED) | has_colour(card, colours.BLACK)
        assert plant[310:].sum() > plant[:310].sum(), card
        assert has_colour(card, colours.RED).mean() > 0.05, card


def test_hearts_and_diamonds_have_a_red_index_and_spades_and_clubs_a_black_one():
    for card in FRENCH:
        index = np.s_[20:160, 15:80]
        is_red = has_colour(card, colours.RED)[index].sum() > has_colour(card, colours.BLACK)[index].sum()
        assert is_red == (card.suit in "HD"), card


def test_angles_run_clockwise_from_straight_up():
    assert polar(10, 0) == pytest.approx((0, -10))
    assert polar(10, 90, 5, 5) == pytest.approx((15, 5))


def test_stops_along_a_curve_are_evenly_spaced_however_its_points_are():
    stops = along("0,0 10,0 100,0", 5)
    assert np.allclose(stops, [(x, 0, 90) for x in (0, 25, 50, 75, 100)])


def test_a_curve_turns_sharply_only_at_a_marked_corner():
    def headings(through):
        return {round(heading) for _, _, heading in along(through, 10)}

    assert headings("0,0 100,0! 100,100") == {90, 180}
    assert len(headings("0,0 100,0 100,100")) == 10
