"""The first reply that `/rules` gives to each question in a file, how often it is right, and how fast.

Run it with `python -m tests.benchmarks.lookup [FILE] [--misses] [--width N]`. Each line of the file is a
question, which is answered in the language of its script, with no table unless the line begins with
`[seotda]` or `[seka]`. A line may end with `=>` and the keys of the answers or pages that would be right, or
`none`. Times are processor time.
"""

import argparse
import re
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.games.setup import Setup
from bot.games.words import is_korean
from bot.reference.book import Ambiguous
from bot.reference.judging import Judgement
from bot.reference.topic import Topic
from bot.ui.core.texts import LANGUAGES, Texts, bundle
from bot.ui.pages.answers import SHOWN_WHEN_UNSURE, answer_message, build_finder, not_found_message
from bot.ui.pages.rules import NO_SERVER, page_message
from bot.ui.pages.verdict import verdict_message, which_message

QUESTIONS = Path(__file__).parents[1] / "reference" / "questions.txt"
MOST_MILLISECONDS, MOST_SECONDS_TO_BUILD, LEAST_ANSWERED, MOST_WRONG = 20, 1, 0.85, 0.02


class Question(NamedTuple):
    text: str
    table: Setup | None
    right: set[str]


def read(file):
    for line in file.read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            game, text, right = re.fullmatch(r"(?:\[(seotda|seka)\] *)?(.*?)(?:=>(.*))?", line).groups()
            table = Setup(GAMES[game], GAMES[game].default_rules) if game else None
            yield Question(text.strip(), table, set((right or "").split()))


def first_reply(finder, question):
    """Whether it is `certain`, `unsure` or `none`, the keys of what it shows, and the message."""
    text, table, _ = question
    t = Texts("ko" if is_korean(text) else "ru" if re.search("[а-я]", text.lower()) else "en")
    try:
        found = finder.find(text, table)
    except Ambiguous as ambiguous:
        return "unsure", ["asks"], which_message(ambiguous, "rules", 1, t)
    if isinstance(found, Topic):
        return "certain", [found.key], page_message(found, table, t)
    if isinstance(found, Judgement):
        return "certain", ["verdict"], verdict_message(found, table, t)
    if not found.best_first:
        return "none", ["none"], not_found_message(text, t)
    shown = [passage.key for passage in found.best_first[: 1 if found.is_certain else SHOWN_WHEN_UNSURE]]
    return "certain" if found.is_certain else "unsure", shown, answer_message(found, table, t, NO_SERVER)


def marks(question, tone, shown):
    is_right = bool(question.right & set(shown))
    return {
        "answered": is_right,
        "by the leading answer": shown[0] in question.right,
        "certain": tone == "certain",
        "wrong and certain": tone == "certain" and not is_right,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=QUESTIONS)
    parser.add_argument("--misses", action="store_true", help="print only the replies that are not right")
    parser.add_argument("--width", type=int, default=400, help="characters to print of each answer shown")
    options = parser.parse_args()
    questions, totals, times = list(read(options.file)), Counter(), []
    for language in LANGUAGES:
        bundle(language)  # Every message in a language needs these, so they are no part of the index.
    began = time.process_time()
    finder = build_finder()
    building = time.process_time() - began
    for question in questions:
        began = time.process_time()
        tone, shown, message = first_reply(finder, question)
        times.append(1000 * (time.process_time() - began))
        marked = marks(question, tone, shown) if question.right else {}
        totals.update({"labelled": bool(marked), **marked})
        if not (options.misses and marked.get("answered")):
            print(f"{tone.upper():7} {question.text}  [{' '.join(shown)}]")
            text = message.content or f"{message.embed.title}: {message.embed.description}"
            for part in text.split("\n\n")[1:] if len(shown) > 1 else [text]:
                print(
                    end=f"        {' '.join(part.replace('**', '').split())[: options.width]}\n"
                    * bool(options.width)
                )

    median, slow = statistics.median(times), sorted(times)[len(times) * 95 // 100]
    print(f"\nBuilding the index: {building:.2f} s")
    print(f"A lookup with its reply: median {median:.1f} ms, 95% under {slow:.1f}, slowest {max(times):.1f}")
    labelled = totals.pop("labelled")
    for name, count in totals.items():
        print(f"{name}: {count} of {labelled} ({count / labelled:.1%})")
    is_good = (
        totals["answered"] >= LEAST_ANSWERED * labelled
        and totals["wrong and certain"] <= MOST_WRONG * labelled
    )
    sys.exit(not (is_good and slow < MOST_MILLISECONDS and building < MOST_SECONDS_TO_BUILD))


if __name__ == "__main__":
    main()
