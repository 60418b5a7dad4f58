"""Every name that players use finds its topic."""

import re

import pytest

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.reference.book import Ambiguous
from bot.reference.catalog import BOOKS, TOPICS, book_of, books_for
from bot.reference.search import Answers
from bot.reference.topic import Topic
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.answers import build_finder
from bot.ui.pages.rules import label_of

SEOTDA_TABLE, SEKA_TABLE = Setup(seotda.GAME, seotda.Rules()), Setup(seka.GAME, seka.Rules())

NAMES = {
    "stake": "Stake, ante, Stack, limit, 학교",
    "pot": "판돈, банк, кон, pot, standing bet",
    "opener": "Opener, 선",
    "all-in": "All in, 올인, ва-банк",
    "side-pots": "Side pots, main pot",
    "splits": "Splits, Split, tie, ties",
    "replays": "Replays",
    "buy-in": "Buying in, Buy in, buy_in, Pass",
    "leaving": "Leaving",
    "time": "Time",
    "seotda": "Seotda, sutda, 섰다, 섯다, 2-card, how to play",
    "seotda-ranking": "족보, ranking, plain rank",
    "seotda-betting": "Betting",
    "seotda-cards": "cards, deck, bright, animal, ribbon, junk, 광, 열끗, 띠, 피, 40-card deck, 3G",
    "seotda-house-rules": "House rules",
    "seotda-classic": "classic",
    "seotda-online": "online",
    "seotda-three-cards": "3-card",
    "seotda-showdown": "showdown",
    "seotda-specials": "specials, exact, loose",
    "seotda-rematch": "rematch, 재경기, Stand",
    "seotda-sampal": "38 gwangttaeng, 삼팔광땡, 38",
    "seotda-gwangttaeng": "Gwangttaeng, gwang pair",
    "seotda-gwangttaeng-18": "일팔광땡, 18 gwangttaeng",
    "seotda-gwangttaeng-13": "일삼광땡, 13 gwangttaeng, 13",
    "seotda-ttaeng": "Ttaeng, ddaeng, daeng, ding, pair",
    "seotda-ttaeng-10": "장땡, jangttaeng, 10-ttaeng",
    "seotda-ttaeng-9": "9땡, 9 ttaeng, 9-ttaeng",
    "seotda-ttaeng-1": "삥땡, 1-ttaeng",
    "seotda-ali": "Ali, 알리",
    "seotda-doksa": "Doksa, 독사, dogsa",
    "seotda-gupping": "Gupping, 구삥, guping, goobing",
    "seotda-jangpping": "Jangpping, 장삥",
    "seotda-jangsa": "Jangsa, 장사",
    "seotda-seryuk": "Seryuk, 세륙, selyug, saeryook",
    "seotda-gabo": "Gabo, 갑오, gap-o, 가보, 9끗",
    "seotda-kkeut": "Kkeut, 끗, geut, kkeus",
    "seotda-kkeut-3": "3끗, 3-kkeut, 세끗",
    "seotda-mangtong": "Mangtong, 망통",
    "seotda-ttaengjabi": "Ttaengjabi, 땡잡이, daengjabi",
    "seotda-amhaengeosa": "Amhaengeosa, 암행어사",
    "seotda-meong-gusa": "Meongteongguri gusa, 멍텅구리 구사, meong-gusa, 멍구사, meong_ceiling",
    "seotda-gusa": "Gusa, 구사, goosa",
    "seotda-check": "Check, 체크",
    "seotda-pping": "Pping, 삥, bing",
    "seotda-call": "Call, 콜",
    "seotda-ttadang": "Ttadang, 따당, double",
    "seotda-half": "Quarter, Half, Full, 쿼터, 하프, 풀, sizing",
    "seotda-raise": "Bet, Raise, 레이즈, amounts",
    "seotda-die": "Die, 다이, fold, Folding",
    "seotda-laps": "laps",
    "seotda-rounds": "rounds",
    "seka": "Seka, seca, сека",
    "seka-ranking": "очки, score",
    "seka-cards": "туз",
    "seka-suit": "масть",
    "seka-set": "three of a rank",
    "seka-aces": "two aces",
    "seka-sixes": "sixes, three sixes",
    "seka-jokers": "jokers, шаха, джокер",
    "seka-31": "31, 31 points, 31 очко",
    "seka-bet": "ставка",
    "seka-match": "уравнять, Match",
    "seka-raise": "повысить",
    "seka-fold": "пас, сбросить",
    "seka-reveal": "вскрыться, Reveal, open_reveal",
    "seka-svara": "свара, Svara",
}


@pytest.fixture(scope="module")
def finder():
    return build_finder()


def key_of(finder, text, table=None):
    """The page that opens, or that a certain answer leads to."""
    found = finder.find(text, table)
    if isinstance(found, Answers):
        pages = found.best_first[0].pages if found.is_certain else ()
        book = found.game or books_for(table, text)[0]
        return next((page.key for page in pages if len(pages) == 1 or book_of(page) is book), None)
    return found.key if isinstance(found, Topic) else "verdict"


@pytest.mark.parametrize("key", NAMES)
def test_each_name_finds_its_topic_in_any_case_or_spacing(finder, key):
    for name in NAMES[key].split(", "):
        spaced = " ".join(re.findall(r"\d+|.", name))  # `3 8` is two months, so a number stays whole.
        for text in (name, name.upper(), f"  {spaced} "):
            assert key_of(finder, text) == key, text


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("kwangddaeng", "seotda-gwangttaeng"),
        ("changttaeng", "seotda-ttaeng-10"),
        ("9 ddeng", "seotda-ttaeng-9"),
        ("toksa", "seotda-doksa"),
        ("kusa", "seotda-gusa"),
        ("mangt'ong", "seotda-mangtong"),
        ("amhaengŏsa", "seotda-amhaengeosa"),
        ("mongtongguri kusa", "seotda-meong-gusa"),
        ("３８", "seotda-sampal"),
    ],
)
def test_other_romanisations_find_the_topic(finder, text, key):
    assert key_of(finder, text) == key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("ttaengjbai", "seotda-ttaengjabi"),
        ("amhengosaa", "seotda-amhaengeosa"),
        ("amhaeng", "seotda-amhaengeosa"),
        ("mangtnog", "seotda-mangtong"),
        ("8 ttaneg", "seotda-ttaeng-8"),
        ("side ptos", "side-pots"),
        ("떙잡이", "seotda-ttaengjabi"),
        ("암행어서", "seotda-amhaengeosa"),
        ("вскрытся", "seka-reveal"),
        ("swara", "seka-svara"),
    ],
)
def test_a_typo_is_forgiven(finder, text, key):
    assert key_of(finder, text) == key


@pytest.mark.parametrize("text", ["11 ttaeng", "39", "blackjack", "dog", "", "?!", "🎴", "x" * 6000])
def test_what_is_no_topic_is_not_guessed_at(finder, text):
    assert key_of(finder, text) is None


TYPED = {
    "seotda-gabo": "구끗, 아홉 끗, gu kkeut, nine kkeut",
    "seotda-kkeut-3": "삼끗, sam kkeut, se kkeut, три кыт",
    "seotda-ttaeng-7": "칠땡, chil ddaeng, семь ттэн",
    "seotda-ttaeng-1": "1삥, 삥삥",
    "seotda-ali": "일이, 2삥, il i, one two",
    "seotda-seryuk": "사륙, 육사, четыре шесть",
    "seotda-ttaengjabi": "삼칠, 땡잡이가 뭐야, 땡잡이확률",
    "verdict": "does ali beat doksa, 땡잡이가 장땡 이기나요, 땡잡이가장땡이기나요, что старше алли или токса",
    "seotda-build-4-7-9": "사칠구, sachilgu, Сачхильгу",
    "seotda-build-2-3-5": "이삼오",
    "seotda-build-1-1-8": "콩콩팔, 콩콩팔이 뭐야, kongkongpal",
    "seotda-gusa": "사구파토",
    "seotda-amhaengeosa": "광땡잡이",
    "opener": "Дилер",
    "shuffle": "조작, подкрутка",
    "seotda-gwangttaeng": "광땡이란",
    "seotda-ttaeng": "땡이, 땡이 뭐야",
    "seotda-kkeut": "끗이란",
    "seotda-jangpping": "jang ping, 장 삥",
    "seotda-sampal": "삼팔땡",
    "seotda-half": "pul, hapeu, kwoteo",
    "seotda-die": "dai, poldeu",
    "seotda-pping": "bbing, ping, 삥이 뭐야",
    "seotda-cards": "deer, 4열, 멧돼지, 삼월",
    "seotda-ranking": "what beats what, best hand, 가장 좋은 패, 족보 순서, 섯다족보",
    "seotda-ttaeng-bonus": "땡값, 땡값이 뭐예요, ttaenggap",
    "seotda-five-cards": "짓고땡, 도리짓고땡, five cards",
    "seotda-hwang": "황, 1 1 2 2 3",
    "seka": "rules of seka, правила секи, три листа, 세카 규칙",
    "seka-ranking": "what is the best hand in seka, какая комбинация старше",
    "seka-blind": "в тёмную, втемную, v temnuyu, В светлую, на тъмно",
    "seka-compare": "вскрыться с соседом, compare",
    "seka-sevens": "три семёрки, 777",
    "seka-31": "тридцать одно",
    "seka-pair": "세카에서 페어, pair in seka",
    "void": "나가리, nagari",
    "hint": "hint, 힌트",
    "practice": "practice, how to add a bot",
    "computer": "computer",
    "chips": "chips, как получить фишки",
    "accept": "accept",
    "refill": "what if i run out of chips, 리필",
    "settings": "쪼기, how to turn off dms",
}


@pytest.mark.parametrize("key", TYPED)
def test_numbers_in_words_loanwords_and_questions_find_their_page(finder, key):
    assert {text: key_of(finder, text) for text in TYPED[key].split(", ")} == dict.fromkeys(
        TYPED[key].split(", "), key
    )


@pytest.mark.parametrize(
    "text", ["11땡", "십일땡", "12끗", "twelve kkeut", "28광땡", "이팔광땡", "35 очков", "4장", "4장 섯다"]
)
def test_a_number_that_no_hand_has_is_not_changed_into_one(finder, text):
    assert key_of(finder, text) is None


def test_an_everyday_word_that_resembles_a_name_opens_no_page(finder):
    words = "beer dear chick snake steak dice praise 독서 구두 장난 масло шахта"
    assert [text for text in words.split() if key_of(finder, text)] == []


def test_a_seka_table_gets_sekas_answer(finder):
    assert [key_of(finder, text, SEKA_TABLE) for text in ("pair", "check", "AS KS", "best hand")] == [
        "seka-pair",
        "seka-check",
        "seka-suit",
        "seka-ranking",
    ]


def test_two_months_that_can_make_different_hands_are_asked_about(finder):
    with pytest.raises(Ambiguous):
        finder.find("3 8", None)


def test_the_suggested_topics_are_those_most_alike(finder):
    def suggested(text):
        return [topic.key for topic in finder.suggest(text, None)[1]]

    assert suggested("what beats ali")[0] == "seotda-ali"
    assert suggested("seka ra")[0] in ("seka-ranking", "seka-raise")
    assert set(suggested("jang")[:4]) == {
        "seotda-ttaeng-10",
        "seotda-jangpping",
        "seotda-jangsa",
        "seotda-build-10-10-10",
    }


@pytest.mark.parametrize(
    ("text", "at_seotda", "at_seka"),
    [
        ("betting", "seotda-betting", "seka-betting"),
        ("베팅", "seotda-betting", "seka-betting"),
        ("пас", "seotda-die", "seka-fold"),
        ("18", "seotda-gwangttaeng-18", "seka-18"),
        ("8 Point", "seotda-kkeut-8", "seka-8"),
        ("seka betting", "seka-betting", "seka-betting"),
        ("섯다 족보", "seotda-ranking", "seotda-ranking"),
    ],
)
def test_a_name_in_both_games_means_the_tables_unless_a_game_is_named(finder, text, at_seotda, at_seka):
    assert (key_of(finder, text, SEOTDA_TABLE), key_of(finder, text, SEKA_TABLE)) == (at_seotda, at_seka)


def test_cards_name_the_hand_that_they_make(finder):
    assert [key_of(finder, text) for text in ("3G 7A", "3R 7A", "2 + 5", "AS KS 10S")] == [
        "seotda-ttaengjabi",
        "seotda-mangtong",
        "seotda-kkeut-7",
        "seka-31",
    ]


@pytest.mark.parametrize("table", [None, SEKA_TABLE])
def test_every_suggestion_finds_its_topic_by_its_value_and_by_its_label(finder, table):
    # Discord sends the label instead when a chosen suggestion is edited or pasted.
    for key, topic in TOPICS.items():
        for text in (key, *(label_of(topic, Texts(language)) for language in LANGUAGES)):
            assert key_of(finder, text, table) == key, text


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_house_rule_is_explained_by_a_topic_that_its_games_contents_list(book):
    listed = [TOPICS[key] for key in TOPICS[f"{book.game.name}-house-rules"].contents]
    assert all(book_of(topic) in (book, None) for topic in listed)
    assert {rule for topic in listed for rule in topic.house_rules} == set(book.game.default_rules.menu())
