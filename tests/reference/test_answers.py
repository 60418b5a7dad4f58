"""Questions find their answers, and every answer is whole in every language."""

import pytest

from bot.games.catalog import GAMES
from bot.games.setup import Setup
from bot.reference.book import Ambiguous
from bot.reference.catalog import TOPICS
from bot.reference.passages import passages
from bot.reference.search import Answers
from bot.store.guilds import GuildSettings
from bot.ui.core.texts import LANGUAGES, Texts, bundle
from bot.ui.pages.answers import answer_message, build_finder
from tests.benchmarks import lookup

ANSWERS = {key: passage for key, passage in passages().items() if key not in TOPICS}
HOUSE_RULES = {name for game in GAMES.values() for name in game.default_rules.menu()}


@pytest.fixture(scope="module")
def finder():
    return build_finder()


def test_every_answer_has_a_text_and_a_first_question_that_fits_a_button_in_every_language():
    for key, passage in ANSWERS.items():
        assert set(passage.house_rules) <= HOUSE_RULES, key
        for language in LANGUAGES:
            assert bundle(language).has_message(f"answer-{key}"), key
            assert 0 < len(passage.questions[language][0]) <= 80, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_is_short_at_any_table_and_in_any_server(language, caplog):
    strict = GuildSettings(daily_chips=0, refills_per_day=0, gift_cap=500, least_stake=900, channels=(1,))
    tables = [Setup(game, game.presets["online"]) for game in GAMES.values()]
    for table, server in [(None, strict), *((table, GuildSettings()) for table in tables)]:
        for key, passage in ANSWERS.items():
            message = answer_message(Answers([passage], is_certain=True), table, Texts(language), server)
            assert 0 < len(message.content) < 800, key
    assert caplog.records == []


def test_the_first_question_of_every_answer_finds_it(finder):
    def leads_to(passage, question):
        found = finder.find(question, None)
        return passage in found.best_first[:3] if isinstance(found, Answers) else found in passage.pages

    first = [(passage, asked[0]) for passage in ANSWERS.values() for asked in passage.questions.values()]
    assert [question for passage, question in first if not leads_to(passage, question)] == []


@pytest.mark.parametrize(
    ("key", "questions"),
    {
        "player-count": "how many players, сколько игроков, 몇명까지해요",
        "card-count": "how many cards do I get",
        "how-to-bet": "how do I bet",
        "cannot-raise": "why can't I raise, 레이즈왜안돼요",
        "tournament-win": "how do I win a tournament, how do i win a tornament",
        "top-players": "top players",
        "two-games": "is it like poker, full house",
        "losing-the-seat": "do I lose my seat",
        "goal": "what is the goal",
        "turn-time": "how long is a turn",
        "who-first": "누가 먼저 해요",
        "can-check": "можно ли чекнуть",
        "fair-deal": "is it rigged",
    }.items(),
)
def test_a_plain_question_gets_its_answer_as_certain(finder, key, questions):
    for question in questions.split(", "):
        found = finder.find(question, None)
        assert (found.best_first[0].key, found.is_certain) == (key, True), question


def test_most_questions_in_players_words_are_answered_and_few_wrongly(finder):
    questions = list(lookup.read(lookup.QUESTIONS))
    marks = [lookup.marks(question, *lookup.first_reply(finder, question)[:2]) for question in questions]
    assert sum(each["answered"] for each in marks) >= lookup.LEAST_ANSWERED * len(marks)
    assert sum(each["wrong and certain"] for each in marks) < lookup.MOST_WRONG * len(marks)


@pytest.mark.parametrize("noise", ['"', "*", "(", "^", "{}:", "'; --", "\0", "\\", "🎴", "?" * 6000])
def test_operators_quotes_and_length_are_only_text(finder, noise):
    assert finder.find(f"how long is a turn {noise}", None).best_first[0].key == "turn-time"
    assert finder.find(f'{noise} NEAR(zzz qqq) AND "asked":xxx*', None).is_certain is False


def test_a_question_that_fits_several_answers_is_not_answered_as_certain(finder):
    for question in ("how do i stop it", "как это отключить", "취소 돼요"):
        assert not finder.find(question, None).is_certain, question


def test_a_question_with_an_answer_is_not_asked_which_card_it_means(finder):
    assert finder.find("what does 4 and 9 do", None).best_first[0].key == "gusa-reach"
    with pytest.raises(Ambiguous):
        finder.find("4 9", None)


@pytest.mark.parametrize("question", ["따당이 뭐임", "whats a ttadang", "что такое ттадан"])
def test_asking_what_a_name_means_opens_its_page(finder, question):
    assert lookup.first_reply(finder, lookup.Question(question, None, set()))[:2] == (
        "certain",
        ["seotda-ttadang"],
    )


@pytest.mark.parametrize("question", ["카드 총 몇 장", "카드 총 몇장", "카드 총몇장"])
def test_korean_spacing_does_not_change_the_answer(finder, question):
    assert finder.find(question, None).best_first[0].key == "deck"
