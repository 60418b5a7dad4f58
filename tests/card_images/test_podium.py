from dataclasses import replace

import pytest

from card_images import Place, podium_png
from tests.card_images.pixels import changed, opened

PLACES = [Place(1, "Mina", "mina", "+7,000"), Place(2, "김철수", "kim", "+4,200"), Place(3, "Борис", "boris")]


def test_the_winner_stands_highest_with_second_on_the_left_and_third_on_the_right():
    before = podium_png("Season 1", PLACES)

    def name_box(renamed):
        places = [replace(place, name="Jo") if place is renamed else place for place in PLACES]
        return changed(before, podium_png("Season 1", places))

    first, second, third = map(name_box, PLACES)
    assert second[2] <= first[0] and first[2] <= third[0]
    assert first[1] < second[1] < third[1]


def test_places_below_third_are_left_out():
    assert podium_png("", [*PLACES, Place(4, "Jo", "jo")]) == podium_png("", PLACES)


def test_everyone_who_shares_a_place_is_named():
    one, other = (podium_png("", [*PLACES[:2], Place(2, name, "", "+4,200")]) for name in ("Jo", "Sam"))
    assert changed(one, other)[2] < opened(one).width / 2


@pytest.mark.parametrize("sharing", [4, 60])
def test_a_podium_is_never_taller_than_wide(sharing):
    places = [Place(1, "Mina", "mina", f"+{prize}") for prize in range(sharing)]
    width, height = opened(podium_png("Турнир", places, "60 игроков")).size
    assert height <= width
