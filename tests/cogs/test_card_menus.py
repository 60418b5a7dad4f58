"""The menus from which a host picks the jokers."""

import pytest

from tests.support.guild import answer


@pytest.mark.parametrize(
    ("locale", "placeholders", "label"),
    [
        ("en-US", ["Jokers: spades, hearts", "Jokers: diamonds, clubs"], "6♠\ufe0e (spades)"),
        ("ko", ["조커: 스페이드, 하트", "조커: 다이아몬드, 클로버"], "6♠\ufe0e (스페이드)"),
        ("ru", ["Шахи (джокеры): пики, червы", "Шахи (джокеры): бубны, трефы"], "6♠\ufe0e (пики)"),
    ],
)
async def test_each_joker_menu_names_its_suits_and_may_be_left_empty(guild, locale, placeholders, label):
    (anya,) = await guild.seat(guild.member("anya", locale=locale), game="seka")
    panel = await guild.open_setting(anya, "jokers")
    menus = [row.children[0] for row in answer(panel).components[1:3]]
    assert [menu.placeholder for menu in menus] == placeholders
    assert menus[0].options[0].label == label
    assert [menu.min_values for menu in menus] == [0, 0]
