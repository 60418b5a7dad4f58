"""The lessons of `/learn`, and every screen of them."""

import re
from random import Random

import pytest

from bot.games import seka, seotda
from bot.games.catalog import GAMES
from bot.solo.course import Course, Stage
from bot.solo.lessons import LESSONS
from bot.state.solo import YOU
from bot.store.solo_saves import OldClick
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.solo.course import course_message, games_message
from bot.ui.table.picture import gain_of
from tests.support.lessons import screens_of

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.mark.parametrize(
    "game, gains",
    [
        (
            seotda.GAME,
            {"months": 200, "pairs": -100, "names": 200, "betting": -200, "catchers": 300, "rematch": 200},
        ),
        (
            seka.GAME,
            {"suits": 200, "triples": -100, "paying": -200, "reveal": 300, "bluffing": 200, "svara": 200},
        ),
    ],
    ids=GAMES,
)
def test_the_engine_plays_each_lesson_to_the_end_that_its_words_tell(game, gains):
    played = [(lesson.key, lesson.played_out(game).view) for lesson in LESSONS[game.name]]
    assert all(view.result for _, view in played)
    assert [(key, gain_of(view, YOU)) for key, view in played] == list(gains.items())


@each_game
def test_where_the_cards_are_face_up_the_wrong_move_loses_more(game):
    for lesson in (each for each in LESSONS[game.name] if each.face_up):
        (wrong,) = lesson.wrong
        mistaken = lesson.at_decision(game).then(wrong).view
        assert gain_of(mistaken, YOU) < gain_of(lesson.played_out(game).view, YOU), lesson.key


@pytest.mark.parametrize("language", LANGUAGES)
@each_game
def test_a_screen_has_at_most_three_short_sentences_and_fits_a_phone(game, language, caplog):
    t = Texts(language)
    messages = [games_message(t), *(course_message(each, t, mistake) for each, mistake in screens_of(game))]
    for message in messages:
        text = re.sub(r"[*`]|-# ", "", message.content)
        assert len(re.findall(r"[.!?](?:\s|$)", text)) <= 3, text
        assert all(len(re.findall(r"[^\W\d]{2,}", line)) <= 23 for line in text.splitlines()), text
        assert len(text) <= (200 if language == "ko" else 330), text
        rows = [row for row in message.rows if row]
        assert 1 <= len(rows) <= 3 and all(len(row) <= 3 for row in rows)
        assert not message.picture or message.picture.alt
    assert caplog.records == []


@each_game
def test_a_decision_offers_each_choice_again_after_a_mistake_and_cannot_be_skipped(game):
    for course, mistake in screens_of(game):
        if course.stage is Stage.DECISION:
            message = course_message(course, Texts("en"), mistake)
            ids = [each.custom_id.split(":") for row in message.rows for each in row]
            choices = {move.action for move in (course.lesson.right, *course.lesson.wrong)}
            assert {parts[3] for parts in ids if parts[0] == "learn-move"} == choices
            assert ("Try again" in message.content) == bool(mistake)
            with pytest.raises(OldClick):
                course.forward(Random(1))


@each_game
def test_back_retraces_every_page_to_the_first(game):
    pages = [each for each, mistake in screens_of(game) if not mistake and each.stage is not Stage.UNAIDED]
    assert [each.back() for each in pages[1:]] == pages[:-1]
    assert pages[-1].restart() == pages[0] == Course(game)
