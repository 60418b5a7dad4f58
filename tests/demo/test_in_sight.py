"""All that a player needs is in the window without scrolling, on a small phone and on a laptop."""

from contextlib import AsyncExitStack
from typing import NamedTuple

import pytest
import pytest_asyncio

from bot.games import seka, seotda
from bot.games.moves import Kind, Move
from bot.games.state import BETTING
from bot.ui.core.texts import Texts
from tests.cogs.test_play_alone import no_deferral, play, save_a_match  # noqa: F401
from tests.demo.browser import held_open
from tests.demo.window import SMALL_PHONE, open_window
from tests.support.guild import answer, is_welcome, labels_of, open_guild

pytestmark = pytest.mark.asyncio(loop_scope="module")

NAMES = ["Mina", "Boris", "Jiho", "Alexandra", "Olga", "Seo-yeon"]
NAMES += ["Dmitri", "Yuna", "Konstantin", "Hana", "Pavel", "Min-jun"]
LOCALES = {"en": "en-US", "ko": "ko", "ru": "ru"}
POT = {"en": "Pot", "ko": "판돈", "ru": "Банк"}
DEADLINE = {"en": "Time runs out", "ko": "남은 시간", "ru": "Время выйдет"}


class Variant(NamedTuple):
    game: str
    options: dict
    cards: str
    """The top of the first shuffle, which brings about the phases."""
    phases: set
    rules: dict | None = None


GUSA, SVARA = (
    "4R 9R 1R 2A 2R 3R 5A 6A 7R 8A 10A 3G",
    "AS KS 6H AD QD 6C 7S 8H 9D 8S 9H 10D 9S 10H JD 10S JH KD",
)
# The cards with the longest names are shown, so that no shuffle decides how the lines wrap.
LONG_NAMES = "3G 8G 10A 1R 10R 2R 9A 3R 8A 4R 7A 5R 5A 6A 4A 2A 6R 7R"
VARIANTS = {
    "seotda": Variant("seotda", {}, GUSA, {"betting", "rematch"}),
    "three cards": Variant("seotda", {"cards": 3}, LONG_NAMES, {"show-one", "betting", "play-two"}),
    "five cards": Variant("seotda", {"cards": 5}, "1G 2A 7A 8G 8A", {"betting"}, {"deck": 40}),
    "tazza": Variant("seotda", {"preset": "tazza"}, "", {"betting"}),
    "seka": Variant("seka", {}, SVARA, {"betting", "svara"}),
    "seka online": Variant("seka", {"preset": "online"}, SVARA, {"blind", "betting", "svara"}),
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(browser, tmp_path_factory):
    database, languages = tmp_path_factory.mktemp("sight") / "seotda.db", {}
    async with held_open(open_guild(database)) as guild, AsyncExitStack() as windows:

        async def window(language):
            if language not in languages:
                languages[language] = await windows.enter_async_context(open_window(browser, guild, language))
            return languages[language]

        yield guild, window


@pytest_asyncio.fixture(loop_scope="module")
async def open_table(running):
    guild, window = running

    async def open_table(variant, seats, language):
        """In a channel of its own, with new members."""
        if language != "en":
            await (await window(language)).require_fonts(language)
        members = [guild.member(name, locale=LOCALES[language]) for name in NAMES[:seats]]
        await guild.slash(members[0], variant.game, **variant.options)
        if variant.rules:
            await guild.set_rules(members[0], **variant.rules)
        for member in members[1:]:
            await guild.press_route(member, "join")
        return Table(guild, await window(language), members, language)

    yield open_table
    await guild.env.bot.get_channel(guild.channel.id).delete()
    guild.channel = guild.handle.create_text_channel("cards")
    await guild.env.settle()


class Table:
    def __init__(self, guild, window, members, language):
        self.guild, self.window, self.members, self.t = guild, window, members, Texts(language)
        self.table = guild.env.bot.registry.at(guild.channel.id)
        self.missing = []

    async def look(self, moment, member, *wanted, **how):
        self.missing += [
            f"{moment}, {each}" for each in await self.window.out_of_sight(member, wanted, **how)
        ]

    async def look_at_turn(self, seat, view):
        member, language = self.members[seat], self.t.language
        words = [POT[language], member.name]
        # Russian's buttons then take eight lines, which leaves room for only the pot and the turn.
        has_compare_and_join = any(each.action == "compare" for each in view.options) and len(view.seats) < 12
        if not (language == "ru" and has_compare_and_join) and await self.window.has_a_named_font():
            words.append(DEADLINE[language])
        if not view.showdowns:  # In the 3-card game, the first of the shown cards, which the others follow.
            words += [str(self.t.plain.card(card)) for card in self.table.view().seats[0].cards if card]
        panels = [(panel, []) for panel in self.guild.panels(member)]
        assert len(panels) == bool(view.holding)
        moment = f"{view.phase} {[option.action for option in view.options if option.kind is not Kind.PICK]}"
        await self.look(moment, member, (self.guild.live, words), *panels)

    async def look_at_welcome(self, moment, member, *beside):
        """All of it, and the buttons of the messages `beside` it. The lobby's presets can wait."""
        await self.window.require_fonts(self.t.language)  # In a wider font, each of its lines takes two.
        (welcome,) = filter(is_welcome, self.guild.channel.history(viewer=member))
        assert welcome.attachments
        wanted = [(welcome, [welcome.content.split("**")[1]]), *((message, []) for message in beside)]
        await self.look(moment, member, *wanted, menus=False)

    async def look_at_reveal(self):
        view, live = self.table.view(), self.guild.live
        headline = live.content.splitlines()[1].split("**")
        winner, reason = headline[1], headline[2].strip()
        assert self.members[view.result.winners[0]].name in winner and reason
        await self.look("reveal", self.members[0], (live, [winner, reason]))

    async def play(self):
        """To the end of the hand, looking once at each set of buttons. Returns the phases that it met."""
        seen = set()
        while self.table.playing:
            seat = self.table.view().waiting[0]
            view = self.table.view(seat)
            kind = view.phase, view.dealings, tuple(option.action for option in view.options)
            if kind not in seen:
                seen.add(kind)
                await self.look_at_turn(seat, view)
            await self._press(self.members[seat], _choice(seat, view))
        return {phase for phase, *_ in seen}

    async def move(self, *kinds):
        """Whoever is to move makes the first that is of one of these kinds."""
        seat = self.table.view().waiting[0]
        options = self.table.view(seat).options
        await self._press(self.members[seat], next(each for each in options if each.kind in kinds))

    async def _press(self, member, option):
        message = self.guild.panel(member) if option.kind is Kind.PICK else self.guild.live
        buttons = [button for row in message.components for button in row.children]
        button = next(each for each in buttons if option.action in each.custom_id.split(":")[3:])
        await self.guild.press(member, button.label, message)


def _choice(seat, view):
    """The first two seats bet, raise once and stay to the end. At Seka the others go after a turn or two."""
    by_action = {option.action: option for option in view.options}
    if view.phase != BETTING:
        return by_action.get("look") or by_action.get("svara") or view.options[0]
    turns = view.seats[seat].turns
    wishes = ["ttadang", "raise"] if seat == 1 and not turns else []
    wishes += ["fold"] if seat > 1 and turns else []
    wishes += ["reveal", "call", "match", "pping", "bet"]
    return next(by_action[each] for each in wishes if each in by_action)


@pytest.mark.parametrize(
    ("name", "seats", "language"),
    [
        *((name, seats, "en") for name in VARIANTS for seats in (2, 6)),
        # Russian has the longest labels, and Korean the widest letters.
        *((name, 6, language) for name in ("three cards", "seka online") for language in ("ko", "ru")),
        # The largest table, with the most phases.
        ("seka online", 12, "ru"),
    ],
)
async def test_the_turn_the_pot_the_buttons_the_cards_and_the_winner_are_in_sight(
    open_table, name, seats, language
):
    variant = VARIANTS[name]
    table = await open_table(variant, seats, language)
    price = table.t("lobby-amounts", stake=0, ante=0, limit=0, seconds=0).split()[0]
    await table.look("lobby", table.guild.member("Newcomer"), (table.guild.live, [price]))

    await table.guild.deal(table.members[0], variant.cards)
    phases = await table.play()
    await table.look_at_reveal()
    assert table.missing == []
    assert phases >= variant.phases | ({"buy-in"} if name == "seka online" and seats > 2 else set())


@pytest.mark.parametrize("language", ["en", "ko", "ru"])
@pytest.mark.parametrize("name", ["three cards", "five cards", "seka"])
async def test_how_to_play_fits_a_small_phone(open_table, name, language):
    table = await open_table(VARIANTS[name], 1, language)
    (mina,) = table.members
    page = answer(await table.guild.press_route(mina, "how-to-play"))
    await table.look("how to play", mina, (page, [page.content.split("**")[0][:20]]), sizes=[SMALL_PHONE])
    assert table.missing == []


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_hint_is_in_sight_with_a_button_for_its_move(open_table, language):
    table = await open_table(VARIANTS["seotda"], 1, language)
    guild, (mina,) = table.guild, table.members
    await guild.press_route(mina, "add-computer")
    await guild.deal(mina)
    hint = answer(await guild.press_route(mina, "hint"))
    await table.look("hint", mina, (hint, [hint.content.split("**")[1]]), (guild.panel(mina), []))
    assert hint.components and table.missing == []


@pytest.mark.parametrize(("game", "bet"), [(seotda.GAME, Move(1, "full")), (seka.GAME, Move(1, "bet", 200))])
@pytest.mark.usefixtures("no_deferral")
async def test_a_match_fits_a_small_phone_with_its_longest_labels(open_table, game, bet):
    table = await open_table(VARIANTS[game.name], 1, "ru")
    guild, (mina,) = table.guild, table.members
    await save_a_match(guild, mina, (), game=game, before=[bet])
    screen = await play(guild, mina, game=game.name)
    await screen.press(labels_of(screen.message)[0])
    await table.look("match", mina, (screen.message, ["Соперник", POT["ru"]]))
    assert table.missing == []


async def test_squeezed_cards_leave_the_turn_and_the_pot_in_sight(open_table):
    table = await open_table(VARIANTS["seotda"], 2, "en")
    await table.guild.slash(table.members[0], "settings", squeeze=True)
    await table.guild.deal(table.members[0])
    await table.look_at_turn(0, table.table.view(0))
    assert table.missing == []


# Seotda's ranking is the tallest.
@pytest.mark.parametrize(("name", "language"), [*(("seotda", each) for each in LOCALES), ("seka", "ru")])
async def test_a_welcome_leaves_the_lobbys_buttons_and_a_newcomers_first_turn_in_sight(
    open_table, name, language
):
    table = await open_table(VARIANTS[name], 2, language)
    guild, host = table.guild, table.members[0]
    for member in table.members:
        await table.look_at_welcome("lobby", member, guild.live)
    await guild.deal(host)
    await guild.press_route(newcomer := guild.member("Newcomer", locale=LOCALES[language]), "join")
    await table.look_at_welcome("in a hand", newcomer)
    table.members.append(newcomer)
    await table.move(Kind.FOLD)
    await guild.deal(host)
    while (seat := table.table.view().waiting[0]) != 2:
        await table.move(Kind.STAY, Kind.RAISE)
    await table.look_at_turn(seat, table.table.view(seat))
    assert table.missing == []


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_welcome_leaves_a_practice_tables_buttons_in_sight(open_table, language):
    table = await open_table(VARIANTS["seotda"], 1, language)
    guild, friend = table.guild, table.guild.member("Friend", locale=LOCALES[language])
    await guild.press_route(table.members[0], "add-computer")
    await guild.press_route(friend, "join")
    for member in table.members[0], friend:
        await table.look_at_welcome("lobby", member, guild.live)
    assert table.missing == []


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_welcome_leaves_a_tournaments_start_in_sight(open_table, language):
    table = await open_table(VARIANTS["seotda"], 1, language)
    guild, organiser = table.guild, table.guild.member("Organiser", locale=LOCALES[language])
    await guild.slash(table.members[0], "table close")
    await guild.slash(organiser, "tournament open", game="seotda", fee=1000)
    await guild.press_route(organiser, "tournament-enter")
    await table.look_at_welcome("sign-up", organiser, guild.live)
    assert table.missing == []
