"""Reading typed hands."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.reference.book import Ambiguous
from bot.reference.judging import judge_shorthand, judge_text
from bot.ui.core.texts import Texts


def seotda_table(**rules):
    return Setup(seotda.GAME, seotda.Rules(**rules))


def codes(text, table=None):
    return " / ".join(" ".join(card.code for card in cards) for cards in judge_text(text, table).hands)


@pytest.mark.parametrize(
    "text",
    [
        "3G 7A vs 9A 9R",
        "3g 7a VS. 9a 9r",
        "3G, 7A v 9A, 9R",
        "3G+7A versus 9A+9R",
        "3G 7A, 9A 9R",
        "3G 7A / 9A 9R",
        "3G 7A - 9A 9R",
        "3G 7A; 9A 9R",
        "3광 7열끗 대 9열끗 9띠",
        "3광7열대9열9띠",
        "3 광 7 열끗 대 9 9",
        "3G 7A Против 9A 9R",
        "３Ｇ ７Ａ ｖｓ ９Ａ ９Ｒ",
    ],
)
def test_hands_may_be_parted_in_any_usual_way(text):
    assert codes(text) == "3G 7A / 9A 9R"


@pytest.mark.parametrize(
    "text", ["AS KS 10S vs 6♠ 6♥ 6♦", "Т♠️ К♠️ 10♠️ против 6П 6Ч 6Б", "a s k s 10 s vs 6 s 6 h 6 d"]
)
def test_seka_is_known_by_its_cards_even_at_a_seotda_table(text):
    assert codes(text, seotda_table()) == "AS KS 10S / 6S 6H 6D"


@pytest.mark.parametrize("text", ["3광 8광", "3G, 8G", "3 광, 8 광"])
def test_one_hand_is_enough(text):
    assert codes(text) == "3G 8G"


@pytest.mark.parametrize(
    ("text", "rules", "winners"),
    [
        ("1 2 vs 4 6", {}, (0,)),
        ("2 5 vs 2 5", {}, (0, 1)),
        ("3R 8 vs 1 1", {}, (1,)),
        ("1 8G vs 1G 2", {}, (1,)),
        ("3 7 vs 5 5", {"specials": "loose"}, (0,)),
        ("3 7 vs 5 5", {"specials": "none"}, (1,)),
        ("5 5 vs 5 5", {"deck": 40}, (0, 1)),
    ],
)
def test_bare_months_are_enough_where_the_kind_cannot_matter(text, rules, winners):
    judged = judge_text(text, seotda_table(**rules))
    cards = [card for hand in judged.hands for card in hand]
    assert (judged.verdict.winners, judged.guessed, len(set(cards))) == (winners, True, 4)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("3 8 vs 1 2", ["3G 8/1 2", "3R 8/1 2"]),
        ("5 5 vs 3G 7", ["5 5/3G 7A", "5 5/3G 7R"]),
        ("4 9", ["4A 9", "4R 9"]),
    ],
)
def test_where_the_kind_matters_it_asks_which_card(text, answers):
    with pytest.raises(Ambiguous) as doubt:
        judge_text(text, None)
    assert list(doubt.value.answers.values()) == answers


def names(text, table=None):
    return " / ".join(Texts("en").plain.say(holding.name) for holding in judge_text(text, table).holdings)


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("9땡 vs 8땡", "9-ttaeng / 8-ttaeng"),
        ("39 ali", "2-kkeut / Ali"),
        ("구땡대팔땡", "9-ttaeng / 8-ttaeng"),
        ("38광땡", "38 gwangttaeng"),
        ("9 ttaeng vs gabo", "9-ttaeng / Gabo"),
        ("갑오", "Gabo"),
        ("알리 독사 구삥", "Ali / Doksa / Gupping"),
        ("who wins, ali or doksa?", "Ali / Doksa"),
        ("삼광 팔광", "38 gwangttaeng"),
        ("장 4", "Jangsa"),
        ("4열 9열", "Meongteongguri gusa"),
        ("1·2?", "Ali"),
        ("3G 8G.", "38 gwangttaeng"),
        ("дама червей 6 треф 7 треф", "13 points"),
        ("3 шестёрки", "18 points"),
        ("AAA vs KKK", "33 points / 30 points"),
        ("два туза против 21", "22 points / 21 points"),
        ("5 1 2", "Ali"),
        ("1 2 7 8 8 vs 4 6 10 2 7", "8-ttaeng / Gabo"),
        ("1 1 6 6 8", "6-ttaeng"),
        ("1 1 2 2 3 vs 망통", "Hwang / Mangtong"),
    ],
)
def test_hands_are_read_by_name_in_words_and_from_three_or_five_cards(text, hands):
    assert names(text) == hands


def test_a_five_card_table_has_no_named_hands():
    assert names("1 2 vs 4 6", seotda_table(cards=5)) == "3-kkeut / Mangtong"


def test_a_svara_table_scores_sevens_and_has_no_sixes():
    table = Setup(seka.GAME, seka.GAME.presets["svara"])
    assert [names(text, table) for text in ("7C 7H 7D", "7S 7H 9D", "7C 7H AH")] == [
        "34 points",
        "23 points",
        "29 points",
    ]
    with pytest.raises(Refusal) as refusal:
        judge_text("6S 7S 8S", table)
    assert refusal.value.reason.key == "judge-not-in-deck"


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("AAA vs 31", "33 points / 31 points"),
        ("seka 19 vs 18", "19 points / 18 points"),
        ("19 против 18 в секе", "19 points / 18 points"),
        ("세카에서 19 대 18", "19 points / 18 points"),
        ("19 vs 18", "Gupping / 18 gwangttaeng"),
        ("8 points vs 7 points", "8-kkeut / 7-kkeut"),
    ],
)
def test_a_seotda_table_judges_seka_hands_by_seka(text, hands):
    assert names(text, seotda_table()) == hands


@pytest.mark.parametrize("text", ["19 vs 18", "19 대 18", "19 против 18", "pair of nines vs pair of eights"])
def test_with_no_table_hands_of_both_games_get_the_question_which(text):
    with pytest.raises(Ambiguous) as doubt:
        judge_text(text, None)
    games = [judge_text(answer, None).book.game.name for answer in doubt.value.answers.values()]
    assert sorted(games) == ["seka", "seotda"]


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("7C joker AH KH", "32 points"),
        ("AH KH 6D (joker)", "32 points"),
        ("joker 9S AH KH", "32 points"),
        ("AH KH joker vs AS KS QS", "32 points / 31 points"),
        ("два туза и джокер", "33 points"),
        ("два короля с шахой", "31 points"),
        ("하트 A 하트 K 조커", "32 points"),
    ],
)
def test_a_joker_that_is_typed_counts_even_when_shared(text, hands):
    assert names(text) == hands
    judged = judge_text(text, None)
    assert judge_shorthand("seka", judged.shorthand, None).holdings == judged.holdings


@pytest.mark.parametrize("text", ["3G full 7A", "3G 7A grass", "3G 7A joker", "AS KS QS banana", "31 joker"])
def test_a_word_that_is_no_part_of_a_hand_is_refused(text):
    with pytest.raises(Refusal):
        judge_text(text, None)


def test_the_words_of_a_question_that_are_passed_over_are_named():
    assert judge_text("i have 3G 7A", None).skipped == ["i", "have"]


@pytest.mark.parametrize("text", ["콩콩팔 9 9", "콩콩팔 9땡", "kongkongpal 9 ttaeng"])
def test_a_build_may_be_typed_by_its_name(text):
    assert [card.month for card in judge_text(text, None).hands[0]] == [1, 1, 8, 9, 9]


def test_junk_cards_bring_in_the_larger_deck_where_there_is_no_table():
    assert codes("3피 7피 vs 3피 5띠") == "3P 7P / 3Q 5R"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3G 11A vs 1 2", "card-unknown-hwatu"),
        ("2G 3G", "card-not-in-month"),
        ("AS KS 5S", "card-unknown-french"),
        ("AS KS 10", "card-needs-suit"),
        ("hello", "card-unknown-hwatu"),
        ("3G 8G vs 3G 7A", "card-repeated"),
        ("AS KS QS vs AS 6H 7H", "card-repeated"),
        ("1 1 vs 1 2", "judge-month-used-up"),
        ("3G vs 1 2", "judge-seotda-card-count"),
        ("3G 8G 1G 2A", "judge-seotda-card-count"),
        ("3G 8G vs", "judge-seotda-card-count"),
        ("AS KS vs 6H 7H 8H", "judge-card-count"),
        ("3G 8G vs AS KS QS", "judge-mixed-games"),
        ("3G AS", "judge-mixed-games"),
        ("3P 8G", "judge-not-in-deck"),
        (" vs ".join(["2 5"] * 11), "judge-too-many-hands"),
        (" vs ", "judge-nothing"),
        ("3G 8G" + " " * 300, "judge-too-long"),
    ],
)
def test_bad_hands_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal) as refusal:
        judge_text(text, seotda_table())
    assert refusal.value.reason.key == cause


@pytest.mark.parametrize("text", ["39 gwangttaeng", "48 광땡", "39 кванттэн", "37 gwangttaeng"])
def test_a_gwangttaeng_that_does_not_exist_is_not_read_as_two_hands(text):
    with pytest.raises(Refusal):
        judge_text(text, None)


def test_a_full_seka_table_can_be_typed_and_kept_in_a_button():
    cards = [f"{card}\ufe0f" for card in seka.Rules().pack]
    judged = judge_text(" против ".join(" ".join(cards[at : at + 3]) for at in range(0, 36, 3)), None)
    assert (len(judged.hands), len(judged.shorthand)) == (12, 48)
    assert judge_shorthand("seka", judged.shorthand, None) == judged


WORDS = [
    "1",
    "3",
    "4",
    "7",
    "8",
    "9",
    "10",
    "3G",
    "7A",
    "9피",
    "AS",
    "6♥",
    "К♣",
    "vs",
    "대",
    ",",
    "/",
    "x",
    "광",
]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(WORDS) | st.sampled_from("0Tт월²*\n\u202e🎴"), max_size=7),
    st.sampled_from(["", " "]),
)
def test_any_text_is_judged_refused_or_asked_about(words, gap):
    with suppress(Refusal, Ambiguous):
        judged = judge_text(gap.join(words), None)
        cards = [card for hand in judged.hands for card in hand]
        assert judged.verdict.winners
        assert {len(hand) for hand in judged.hands} <= {2, 3, 5}
        assert judged.guessed or len(set(cards)) == len(cards)


@pytest.mark.parametrize(
    ("question", "winner"),
    [
        ("does 9 ttaeng lose to ttaengjabi", 1),
        ("is ali better than doksa", 0),
        ("알리랑 독사 중에 뭐가 높음", 0),
        ("장땡이랑 38광땡 뭐가 더 세요", 1),
        ("три шестерки бьют три туза?", 1),
        ("что больше 31 или три короля", 0),
    ],
)
def test_hands_are_judged_whichever_word_compares_them(question, winner):
    assert judge_text(question, None).verdict.winners == (winner,)


def test_a_question_is_refused_for_its_unknown_card_and_not_for_its_grammar():
    with pytest.raises(Refusal) as refused:
        judge_text("does 3G 7A beat banana", None)
    assert refused.value.reason.values["text"] == "BANANA"
