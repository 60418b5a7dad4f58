"""Cards named in words, in each language."""

import pytest

from bot.games import seka, seotda
from bot.games.seotda.parsing import read_cards
from bot.i18n import Refusal
from bot.ui.core.texts import LANGUAGES, Texts


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("7 треф", "7C"),
        ("семёрка крестей и шестёрка бубей", "7C 6D"),
        ("дама червей 6 треф 7 треф", "QH 6C 7C"),
        ("пиковую даму, бубновым тузом", "QS AD"),
        ("туз король десятка пик", "AS KS 10S"),
        ("seven of clubs and the Queen of Hearts", "7C QH"),
        ("ace king of spades, 9 of hearts", "AS KS 9H"),
        ("클로버 7, 하트 퀸", "7C QH"),
        ("스페이드 A K 다이아 10", "AS KS 10D"),
        ("7с", "7C"),
        ("tuz pik", "AS"),
    ],
)
def test_french_cards_are_read_in_words_with_the_suit_on_either_side(text, codes):
    assert " ".join(card.code for card in seka.parse_cards(text)) == codes


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("삼광 팔광", "3G 8G"),
        ("samgwang pal kwang", "3G 8G"),
        ("장 4", "10 4"),
        ("구삥", "9 1"),
        ("1·3", "1 3"),
        ("유월 시월", "6 10"),
        ("cherry bright, bush clover ribbon", "3G 7R"),
        ("bright of month three and the deer", "3G 10A"),
        ("March August", "3 8"),
        ("pine pine", "1 1"),
        ("светлая вишня и кабан", "3G 7A"),
        ("четвёрка девятка", "4 9"),
    ],
)
def test_flower_cards_are_read_by_number_plant_or_picture(text, codes):
    assert " ".join(map(repr, read_cards(text))) == codes


def test_words_that_name_no_card_are_refused():
    with pytest.raises(Refusal):
        seka.parse_cards("шаха")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_copied_from_a_message_is_read_back(language):
    t = Texts(language)
    for game, deck in ((seotda, seotda.Rules(deck=40).pack), (seka, seka.Rules().pack)):
        assert game.parse_cards(", ".join(map(t.card, deck))) == deck


@pytest.mark.parametrize(
    "text", ["none", " None ", "no jokers", "0", "-", "없음", "조커 없음", "нет", "без шахи"]
)
def test_no_jokers_can_be_typed_wherever_jokers_can(text):
    assert seka.GAME.parse_cards(text) == ()
