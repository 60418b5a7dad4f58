"""What `/learn` shows. A screen has at most three sentences, so that it fits a phone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

import card_images
from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.moves import Move
from bot.games.state import BETTING
from bot.games.view import View
from bot.solo.course import Course, Stage
from bot.state.solo import SoloHand
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Button, Message, Picture, Row, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.solo.hand import hand_message, move_rows
from bot.ui.solo.picture import solo_picture


def learn_button(game: str, t: Texts) -> Button:
    """For any other message. It opens the lessons in a new one."""
    label = t.plain("button-learn", game=t.plain(f"game-{game}"))
    return button(label, custom_id("learn-open", game), ButtonStyle.success)


def games_message(t: Texts) -> Message:
    buttons = [
        button(t.plain(f"game-{name}"), custom_id("learn", name), ButtonStyle.success) for name in GAMES
    ]
    return Message(t("learn-which"), rows=[buttons])


def course_message(course: Course, t: Texts, mistake: Move | None = None) -> Message:
    """With a `mistake`, the decision is shown again with the reason against that move."""
    match course.stage:
        case Stage.RULES:
            message = _rules(course, t)
        case Stage.DECISION:
            message = _decision(course, mistake, t)
        case Stage.OUTCOME:
            message = _outcome(course, t)
        case Stage.UNAIDED:
            return _unaided(course, t)
        case Stage.FINISHED:
            return _finished(course, t)
    number, title = course.lessons_done + 1, t(f"lesson-{course.lesson.key}-title")
    heading = t("learn-heading", number=number, lessons=len(course.lessons), title=title)
    # Every learner sees the same pictures.
    key = course.lesson.key, course.page, bool(mistake), t.language
    picture = message.picture and replace(message.picture, key=key)
    return replace(message, content=lines([heading, message.content]), picture=picture)


def _rules(course: Course, t: Texts) -> Message:
    lesson = course.lesson
    examples = lesson.examples[course.page]
    return Message(
        t(f"lesson-{lesson.key}-{course.page + 1}"),
        rows=[[_next_button(course, t("button-learn-next")), *_back_button(course, t)]],
        picture=_chart(course.game, t.plain(f"lesson-{lesson.key}-title"), examples, t.plain)
        if examples
        else None,
    )


def _decision(course: Course, mistake: Move | None, t: Texts) -> Message:
    lesson, game = course.lesson, course.game
    hand = lesson.at_decision(game)
    view, names = _as_taught(hand, lesson.face_up), _names(hand.view, t)
    offered = _with_only((lesson.right, *lesson.wrong), view)
    text = (
        f"❌ {t(f'lesson-{lesson.key}-not-{mistake.action}')}" if mistake else t(f"lesson-{lesson.key}-ask")
    )
    pot = t("prompt-pot", pot=view.pot, standing=view.standing if view.phase == BETTING else 0)
    picture = _unnamed if lesson.face_up and not mistake else solo_picture
    return Message(
        lines([text, small(lines([pot, _cards_in_sight(view, names, t)]))]),
        rows=[*_move_rows(course, offered, t), _back_button(course, t)],
        picture=picture(game, view, names, t.plain),
    )


def _outcome(course: Course, t: Texts) -> Message:
    lesson = course.lesson
    view = _as_taught(lesson.played_out(course.game), lesson.face_up)
    is_last = lesson == course.lessons[-1]
    label = t("button-learn-unaided" if is_last else "button-learn-next-lesson")
    return Message(
        f"✅ {t(f'lesson-{lesson.key}-done')}",
        rows=[[_next_button(course, label), *_back_button(course, t)]],
        picture=solo_picture(course.game, view, _names(view, t), t.plain),
    )


def _unaided(course: Course, t: Texts) -> Message:
    assert course.hand
    view = course.hand.view
    rows: list[Row] = (
        [[_next_button(course, t("button-learn-next"))]] if view.result else _move_rows(course, view, t)
    )
    return hand_message(course.game, view, _names(view, t)[1:], t, above=t("learn-unaided"), rows=rows)


def _finished(course: Course, t: Texts) -> Message:
    game = course.game.name
    ladder = button(t.plain("button-learn-ladder"), custom_id("ladder", game), ButtonStyle.success)
    again = button(t.plain("button-learn-another-hand"), custom_id("learn-next", game, course.step))
    restart = button(t.plain("button-learn-restart"), custom_id("learn-restart", game, course.step))
    others = [
        button(t.plain("button-learn", game=t.plain(f"game-{name}")), custom_id("learn", name))
        for name in GAMES
        if name != game
    ]
    return Message(t("learn-finished", game=game), rows=[[ladder, again], [restart, *others]])


def _next_button(course: Course, label: str) -> Button:
    return button(label, custom_id("learn-next", course.game.name, course.step), ButtonStyle.primary)


def _back_button(course: Course, t: Texts) -> list[Button]:
    """Empty on the first page."""
    back = button(t.plain("host-back"), custom_id("learn-back", course.game.name, course.step))
    return [back] if course.lessons_done or course.page else []


def _move_rows(course: Course, view: View, t: Texts) -> list[Row]:
    move_id = custom_id("learn-move", course.game.name, course.step)
    return move_rows(course.game, view, _names(view, t)[1:], move_id, t)


def _with_only(moves: Sequence[Move], view: View) -> View:
    """The options keep the table's own order, which tells nothing of the answer."""
    options = [
        option._replace(sizes=tuple(amounts))
        for option in view.options
        if (amounts := sorted(move.amount for move in moves if move.action == option.action))
    ]
    return replace(view, options=tuple(options))


def _names(view: View, t: Texts) -> list[str]:
    rivals = range(1, len(view.seats))
    numbered = [str(t.plain("computer-name", number=number)) for number in rivals]
    return [str(t.plain("solo-you")), *(numbered if len(rivals) > 1 else [str(t.plain("learn-rival"))])]


def _as_taught(hand: SoloHand, face_up: bool) -> View:
    if not face_up:
        return hand.view
    seats = [seat._replace(cards=cards) for seat, cards in zip(hand.view.seats, hand.hand.cards, strict=True)]
    return replace(hand.view, seats=tuple(seats))


def _cards_in_sight(view: View, names: Sequence[str], t: Texts) -> Markup:
    seats = zip(names, view.seats, strict=True)
    return lines(
        (t("learn-cards", name=name, cards=seat.cards) for name, seat in seats if all(seat.cards)), " · "
    )


def _unnamed(game: Game, view: View, names: Sequence[str], t: Texts) -> Picture:
    """Everyone's cards without the hands' names, which the learner is to work out."""
    seats = [
        card_images.SeatPicture(name, name, seat.cards) for name, seat in zip(names, view.seats, strict=True)
    ]
    draw = partial(card_images.table_png, game.default_rules.pack[0].family, seats, None, t.language)
    return Picture(draw, _cards_in_sight(view, names, t))


def _chart(game: Game, title: str, examples: Sequence[str], t: Texts) -> Picture:
    holdings = [game.hand.describe(game.parse_cards(cards), game.default_rules) for cards in examples]
    rows = [
        card_images.ChartRow(each.cards, t.say(each.name), t.say(each.why), each.counting)
        for each in holdings
    ]
    alt = lines(
        (t("learn-example", cards=tuple(row.cards), hand=row.name, why=row.note) for row in rows), "; "
    )
    return Picture(partial(card_images.chart_png, title, rows, t.language), alt)
