"""The welcome's ranking, which has little room for each hand."""

import pytest

from bot.games import seka, seotda
from bot.games.seotda.cards import DECK_40
from bot.games.setup import Setup
from bot.ui.core.texts import LANGUAGES
from bot.ui.pages.welcome import ranking_picture
from card_images import ChartRow, short_chart_png
from card_images.canvas import Canvas
from tests.card_images.pixels import cards_in, opened

SETUPS = [
    *(Setup(game, rules) for game in (seotda.GAME, seka.GAME) for rules in game.presets.values()),
    Setup(seotda.GAME, seotda.Rules(cards=5)),
]


@pytest.mark.parametrize("count", [1, 10, 16])
def test_a_short_chart_reads_downwards_and_is_under_half_as_tall_as_it_is_wide(count):
    cards = DECK_40[: 2 * count : 2]
    png = short_chart_png("Hands", [ChartRow([card], "Ali", "1 + 2") for card in cards])
    found = cards_in(png, cards, [44])
    places = [(found[card].left, found[card].top) for card in cards]
    assert places == sorted(places)
    assert opened(png).height < opened(png).width / 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_or_note_in_a_welcomes_ranking_is_cut_short(language, monkeypatch):
    written, write = [], Canvas.write

    def note_and_write(canvas, line, *where):
        written.append(line)
        write(canvas, line, *where)

    monkeypatch.setattr(Canvas, "write", note_and_write)
    for setup in SETUPS:
        ranking_picture(setup.game.name, setup.rules, language).draw()
    assert written and [line.text for line in written if line.is_cut] == []
