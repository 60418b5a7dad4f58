"""Going through a course of `/learn` below Discord."""

from random import Random

from bot.solo.course import Course, Stage
from tests.support.solo_players import moves_on_offer


def screens_of(game):
    """Each state that a learner meets, with the mistake that it explains, if any. They make every mistake."""
    course, rng = Course(game), Random(1)
    while True:
        yield course, None
        if course.stage is Stage.FINISHED:
            return
        if course.stage is Stage.DECISION:
            yield from ((course, mistake) for mistake in course.lesson.wrong)
            course = course.move(course.lesson.right, rng)
        elif course.hand and not course.hand.view.result:
            moves = moves_on_offer(course.hand.view)
            staying = [move for move in moves if move.action not in ("die", "fold", "check", "match")]
            course = course.move(staying[0], rng)
        else:
            course = course.forward(rng)
