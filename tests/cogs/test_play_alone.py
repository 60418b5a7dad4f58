"""`/play`, played through Discord."""

import json
from random import Random

import pytest

from bot.games import seka, seotda
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.solo import daily_hands, ladder
from bot.state.solo import SoloHand
from bot.store import solo_saves
from tests.support.guild import answer, button_id, labels_of, rows_of, said, text_of
from tests.support.stacked import StackedRng

ACES, NOTHING = "AS AH AD", "6S 7H 8D"


@pytest.fixture(autouse=True)
def no_deferral(monkeypatch):
    """SimCord hangs if an answer is deferred while a thread works, as happens on a busy machine."""
    monkeypatch.setattr("bot.ui.core.reply.DEFER_AFTER", 60)


class Screen:
    """The private message that `/play` answered with."""

    def __init__(self, guild, member, result):
        self.guild, self.member, self._result = guild, member, result

    @property
    def message(self):
        return self._result.response.message

    @property
    def text(self):
        assert self.message.flags.ephemeral
        return text_of(self.message)

    async def press(self, *labels):
        for label in labels:
            await self.guild.press(self.member, label, self.message)


async def play(guild, member, *labels, **options):
    screen = Screen(guild, member, await guild.slash(member, "play", **options))
    await screen.press(*labels)
    return screen


async def save_a_match(guild, member, hands, stacks=(3000, 3000), game=seka.GAME, before=(), **progress):
    """At the member's turn, after the moves `before` it."""
    rng, pack = StackedRng(), list(game.default_rules.pack)
    rng.stack(*hands)
    rng.shuffle(pack)
    terms = Terms(stacks, 100, 100, opener=before[0].seat if before else 0)
    hand = SoloHand(Setup(game, game.default_rules), terms, (tuple(pack), *before))
    save = ladder.Ladder(game, hand_number=1, hand=hand, **progress).to_save()
    db = guild.env.bot.registry.services.db
    await db.write(solo_saves.save, member.id, ladder.slot_of(game), *save)


async def test_a_match_goes_on_after_a_restart_and_in_a_dm_with_hint_and_review(guild):
    mina = guild.member("mina")
    await save_a_match(guild, mina, (NOTHING, ACES))
    screen = await play(guild, mina, "Go on against Deer", "Hint")
    assert "would choose **Fold**" in screen.text and "A♠" not in screen.text
    await guild.restart()

    screen = Screen(guild, mina.user, await mina.user.slash("play"))
    await screen.press("Go on", "Fold")
    assert "Deer wins" in screen.text and "You 2,900 · Deer 3,100" in screen.text and "A♠" not in screen.text
    await screen.press("Review")
    assert "You played this hand well" in screen.text
    await screen.press("Back", "Next hand")
    assert "hand 2" in screen.text
    assert guild.public == [] and guild.sql("SELECT * FROM accounts") == []


async def test_a_loss_tells_the_habit_and_a_win_leads_to_the_next_rung_which_stats_shows(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    await save_a_match(guild, mina, (NOTHING, ACES), stacks=(200, 5800))
    screen = await play(guild, mina)
    assert "folds too much" not in screen.text
    await screen.press("Go on", "All in")
    assert "Deer wins the match" in screen.text and "Deer folds too much" in screen.text
    await screen.press("Menu")
    assert "Deer folds too much" in screen.text and "bluffs" not in screen.text

    await save_a_match(guild, boris, (ACES, "KS QS JS"), stacks=(5800, 200))
    screen = await play(guild, boris, "Go on", "All in")
    assert "You beat Deer" in screen.text and "Play Cuckoo" in labels_of(screen.message)
    assert "Seka ladder: rung **2** of 5" in said(await guild.slash(boris, "stats"))


async def test_a_doubled_repeated_or_old_click_changes_nothing(guild):
    mina = guild.member("mina")
    await save_a_match(guild, mina, (NOTHING, ACES))
    old, screen = await play(guild, mina, "Go on"), await play(guild, mina, "Go on")
    ((step,),) = guild.sql("SELECT step FROM solo_saves")
    fold = mina, button_id(screen.message, "Fold")
    await guild.internals.click(screen.message, fold, fold)
    saved = guild.sql("SELECT step, hands FROM solo_saves")
    assert saved[0][0] == step + 1

    await guild.internals.click(screen.message, fold)
    await old.press("All in")
    assert guild.sql("SELECT step, hands FROM solo_saves") == saved
    assert "changed nothing" in old.text and "Deer wins" in old.text


async def fold_every_hand(screen):
    for number in range(1, 11):
        assert f"hand {number} of 10" in screen.text and "Hint" not in labels_of(screen.message)
        await screen.press("Die")
        assert "Review" not in labels_of(screen.message)
        await screen.press("Next hand" if number < 10 else "See your score")


async def test_the_daily_deal_is_scored_ranked_reviewed_and_shared_and_deleting_gives_no_second_try(
    guild, monkeypatch
):
    # Drawn here, because SimCord spins while it waits, which starves NumPy in any other thread.
    hands = daily_hands.draw(seotda.GAME, Random(1))
    monkeypatch.setattr(daily_hands, "draw", lambda game, rng: hands)
    mina = guild.member("mina", nick="**Mina**")
    screen = Screen(guild, mina.user, await mina.user.slash("play"))
    await screen.press("Daily deal", "Start")
    await fold_every_hand(screen)
    assert "Score: **30** of 100" in screen.text and "This server" not in screen.text

    screen = await play(guild, mina, "Daily deal")
    assert r"` 1 ` **\*\*Mina\*\* · 30** ← you" in screen.text and "Run: **1** day" in screen.text
    await guild.choose(mina, screen.message, "9")
    assert "hand 10 of 10" in screen.text and "Computer (solved)" in screen.text
    await screen.press("Back", "Share")
    assert "Score: **30** of 100" in guild.text and guild.balances(mina) == [None]
    (file,) = answer(await guild.slash(mina, "privacy export")).attachments
    assert sum(json.loads(await file.read())["played_alone"]["daily seotda"]["points"]) == 30

    await guild.press(mina, "Delete", answer(await guild.slash(mina, "privacy delete")))
    assert guild.sql("SELECT 1 FROM solo_saves UNION SELECT 1 FROM daily_scores") == []
    screen = await play(guild, mina, "Daily deal")
    assert "You have had today’s try" in screen.text
    await guild.internals.click(screen.message, (mina, button_id(screen.message, "Start")))
    assert guild.sql("SELECT * FROM solo_saves") == []

    await guild.wait(86_400)
    assert "hand 1 of 10" in (await play(guild, mina, "Daily deal", "Start")).text


async def test_using_any_command_starts_the_year_again(guild):
    mina = guild.member("mina")
    await save_a_match(guild, mina, (NOTHING, ACES))
    await guild.restart()
    ((first,),) = guild.sql("SELECT day FROM last_use")
    await guild.wait(2 * 86_400)
    await guild.slash(mina, "help")
    assert guild.sql("SELECT day FROM last_use") == [(first + 2,)]


def looks_of(rows):
    """Of the moves. Only a table has a form for any amount."""
    buttons = [each for row in rows for each in row.children]
    return [(each.label, each.style, each.disabled) for each in buttons if not each.label.endswith("…")]


@pytest.mark.parametrize(
    ("game", "before", "rows"),
    [
        # In a pot of 200, Quarter is below the stake, and Half costs the same as Pping.
        (
            seotda.GAME,
            {},
            [
                ["Check", "Die (fold)", "Pping (min) 100"],
                ["Quarter", "Half 100", "Full 200"],
                ["All in 4,900"],
            ],
        ),
        # In a pot of 400, neither Quarter nor Half is above the bet of 200.
        (
            seotda.GAME,
            {"Full": Move(1, "full")},
            [
                ["Call 200", "Die (fold)", "Ttadang (double) 400"],
                ["Quarter", "Half", "Full 400"],
                ["All in 4,900"],
            ],
        ),
        (seka.GAME, {}, [["Bet 100", "Fold"], ["Bet 200", "Bet 500", "All in 4,900"]]),
        (
            seka.GAME,
            {"Bet 200": Move(1, "bet", 200)},
            [
                ["Match 200", "Fold", "Raise 300"],
                ["Reveal 200 (showdown)"],
                ["Raise 400", "Raise 600", "All in 4,900"],
            ],
        ),
    ],
)
async def test_a_match_has_the_moves_of_a_table_in_rows_of_three(guild, game, before, rows):
    mina, boris = await guild.seat("mina", "boris", game=game.name)
    await guild.deal(mina)
    for label in before:
        await guild.play(mina, label)
    at_the_table = looks_of(guild.live.components[:2])

    await save_a_match(guild, boris, (), (5000, 5000), game, list(before.values()))
    alone = (await play(guild, boris, "Go on", game=game.name)).message
    assert rows_of(alone)[:-1] == rows
    assert looks_of(alone.components[:-1]) == at_the_table


async def test_a_stack_too_short_for_the_usual_sizes_can_still_raise(guild):
    mina = guild.member("mina")
    await save_a_match(guild, mina, (NOTHING, ACES), (250, 5750), before=[Move(1, "bet", 100)])
    screen = await play(guild, mina, "Go on")
    assert rows_of(screen.message)[0] == ["Match 100", "Fold", "Raise 101"]
    await screen.press("Raise 101")
    assert "Raise 101" in screen.text
