"""The page in a real browser. The tests share one browser and one bot, and each has a server of its own."""

import io
import json
import re

import discord
import pytest
import pytest_asyncio
from PIL import Image
from playwright.async_api import expect

from tests.demo.browser import DESKTOP, PHONE, held_open
from tests.demo.tab import FRIEND, PATIENCE_MS, VISITOR, Tab, open_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")

STOP_PAGE = "() => { window.fetch = () => new Promise(() => {}); history.replaceState(null, '', '/'); }"
"""Ends the polling, and makes the next visit load the page afresh. Leaving the page would take longer."""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(browser, tmp_path_factory):
    async with held_open(open_demo(tmp_path_factory.mktemp("demo"))) as demo:
        yield demo, await browser.new_page()


@pytest_asyncio.fixture(loop_scope="module")
async def open_tab(running):
    """Also fails the test if the page's scripts or the bot raise an error."""
    demo, page = running
    script_errors, bot_errors_before = [], len(demo.simulator.errors)

    async def open_tab(language="en", size=DESKTOP, member=VISITOR):
        await page.set_viewport_size(size)
        await page.goto(demo.server.url.replace("#", f"?language={language}&member={member}#"))
        await page.locator(".message").first.wait_for()
        return Tab(demo, page, language)

    def note_error(error):
        script_errors.append(error)

    await demo.reset()
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", note_error)
    yield open_tab
    await page.evaluate(STOP_PAGE)
    await page.unroute_all()
    page.remove_listener("pageerror", note_error)
    assert (script_errors, demo.simulator.errors[bot_errors_before:]) == ([], [])


@pytest_asyncio.fixture(loop_scope="module")
async def tab(open_tab):
    return await open_tab()


def options_sent(tab):
    """The options of the last command that reached the bot."""
    events = [
        payload for _, name, payload in tab.demo.simulator.backend.transcript if name == "INTERACTION_CREATE"
    ]
    data = [
        each["data"] for each in events if each["type"] == discord.InteractionType.application_command.value
    ]
    options = data[-1]["options"]
    return {each["name"]: each["value"] for each in options[0].get("options", options)}


async def expect_in_sight(*parts):
    for part in parts:
        await expect(part).to_be_in_viewport(ratio=1)


async def expect_turn_in_sight(tab):
    """Whose turn it is, the pot, every button of the prompt, and the visitor's own cards."""
    await expect(tab.button("^move:")).to_be_enabled()
    prompt = tab.message("your turn")
    pot = prompt.locator("xpath=.//strong[preceding-sibling::text()[1][contains(., 'Pot')]]")
    await expect_in_sight(
        prompt.get_by_text(re.compile("Visitor(, your turn|: pick)")),
        pot,
        tab.panel.locator(".picture").first,
    )
    await expect_in_sight(*await prompt.locator(".row").all())


def png():
    file = io.BytesIO()
    Image.new("RGB", (1100, 400), "green").save(file, "PNG")
    return io.BytesIO(file.getvalue())


# The command box


async def test_a_command_typed_on_one_line_runs(tab):
    await tab.send("/rules gusa")
    await expect(tab.newest).to_contain_text(re.compile("used /rules.*Gusa.*Only you can see this", re.S))
    await tab.send("/judge 3G 7A vs 9A 9R")
    await expect(tab.newest).to_contain_text(re.compile("used /judge.*ttaengjabi", re.S | re.I))

    friend = str(tab.visit.clients[1].member.id)
    for line, options in {
        "/rules topic:gusa": {"topic": "gusa"},
        "/seotda 3 cards 500 online": {"cards": 3, "stake": 500, "preset": "online"},
        "/seka jokers: 7C 6C stake:1,000": {"jokers": "7C 6C", "stake": 1000},
        "/stats @friend": {"member": friend},
    }.items():
        await tab.send(line)
        assert options_sent(tab) == options
    assert all(message.author.bot for message in tab.history())


async def test_a_command_that_cannot_run_says_why_and_stays_in_the_box(tab):
    for line, reason in {
        "/dance now": "There is no command /dance now",
        "/seotda cards:9": "For cards, choose one of: 2 cards, 3 cards",
        "/seotda stake:lots": "“lots” is not a whole number",
        "/seotda 0": "stake must be at least 1",
        "/chips give Friend": "This command needs amount",
    }.items():
        await tab.line.fill(line)
        await tab.line.press("Enter")
        await expect(tab.error).to_contain_text(reason)
        await expect(tab.line).to_have_value(line)
    assert len(tab.history()) == 1


async def test_neither_a_word_nor_an_enter_is_lost_while_suggestions_load(tab):
    async with tab.acting():
        await tab.page.keyboard.type("/rules\ngusa\n")
    assert options_sent(tab) == {"topic": "gusa"}

    async with tab.demo.server.lock, tab.page.expect_request("**/api/actions/*"):
        await tab.page.keyboard.type("/rul\nali")
    async with tab.demo.server.lock:
        await tab.page.keyboard.type("\nnext")
    await expect(tab.messages).to_have_count(3)
    assert options_sent(tab) == {"topic": "ali"}
    await expect(tab.line).to_have_value("next")


async def test_a_suggestion_shows_its_name_and_sends_its_key(tab):
    visitor = tab.visit.clients[0].member
    async with tab.demo.server.lock:
        best, *_ = await visitor.autocomplete(tab.visit.channel, "rules", "topic", "gusa")
    assert best["name"] != best["value"]

    await tab.line.fill("/rules gusa")
    await tab.page.get_by_role("option", name=best["name"], exact=True).click()
    await expect(tab.line).to_have_value(f"/rules {best['name']} ")
    async with tab.acting():
        await tab.line.press("Enter")
    assert options_sent(tab) == {"topic": best["value"]}


# Menus and forms


async def test_a_menu_shows_what_the_bot_last_sent(tab):
    await tab.send("/table rules")
    menus = tab.newest.get_by_role("combobox")
    await tab.press("^rules-page:")
    for setting in ["Laps", "Rounds"]:
        await tab.choose(menus.first, re.compile(setting, re.I))
        await expect(menus.first).to_contain_text(re.compile(setting, re.I))
        values = tab.history()[-1].components[1].children[0].options
        before, wanted = (
            next(each for each in values if each.default),
            next(v for v in values if v.value == "2"),
        )
        await expect(menus.last).to_have_text(before.label)

        await tab.choose(menus.last, wanted.label)
        await expect(menus.last).to_have_text(wanted.label)
        assert [
            each.value for each in tab.history()[-1].components[1].children[0].options if each.default
        ] == ["2"]


async def test_a_form_sends_what_is_typed_in_it(tab):
    await tab.send("/table rules")
    await tab.choose(tab.newest.get_by_role("combobox").first, "Stake")
    await tab.press("^type:")
    await tab.page.get_by_role("dialog").get_by_role("textbox").fill("250")
    await tab.page.keyboard.press("Enter")
    await expect(tab.newest).to_contain_text("Stake 250")
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)


async def test_a_channel_is_shown_by_its_name_in_a_menu_and_in_the_settings(tab):
    await tab.send("/admin channels")
    await tab.newest.get_by_role("combobox").click()
    await tab.page.get_by_role("option", name="#lounge").click()
    await tab.page.get_by_role("button", name="Done").click()
    await expect(tab.newest.get_by_role("combobox")).to_have_text("#lounge")

    await tab.send("/admin settings")
    await tab.message("used /admin settings").get_by_role("button", name="#lounge").click()
    await expect(tab.page.locator("#channel-name")).to_have_text("#lounge")


async def test_the_joker_menus_can_be_told_apart_and_their_spades_seen(tab):
    await tab.start("Seka", "Usual rules")
    await tab.send("/table rules")
    menus = tab.newest.get_by_role("combobox")
    await tab.press("^rules-page:")
    await tab.choose(menus.first, "Jokers")
    await expect(menus.nth(2)).to_be_visible()
    names = [await menu.get_attribute("aria-label") for menu in await menus.all()]
    assert len(set(names)) == len(names)

    await menus.filter(has_text="spades").first.click()
    spade = tab.page.get_by_role("option", name="A♠")
    # The selector after the suit asks for a letter in the text's colour, and not a black emoji.
    assert await spade.text_content() == "A♠\ufe0e (spades)"
    await spade.click()
    await tab.page.keyboard.press("Escape")
    await expect(tab.newest.locator("code", has_text="A♠")).to_be_visible()


# Playing


async def test_on_a_phone_the_top_bar_leads_to_the_first_lesson_which_is_all_in_sight(open_tab):
    tab = await open_tab(size=PHONE)
    async with tab.acting():
        await tab.page.locator("#learn").click()
    await tab.press("^learn:seotda")
    await expect_in_sight(
        tab.newest.get_by_text("1/6"), tab.newest.locator(".picture"), tab.button("^learn-next")
    )


async def test_on_a_phone_a_three_card_hand_and_a_verdict_stay_in_sight(open_tab):
    tab = await open_tab(size=PHONE)
    await tab.start("Seotda", "3 cards")
    await tab.press("^deal:")
    await tab.press("^pick:")

    await tab.play_until("^move:")
    await expect_turn_in_sight(tab)

    await tab.play_until("^deal:")
    reveal = tab.messages.filter(has=tab.page.get_by_role("button", name="Deal"))
    await expect_in_sight(tab.button("^deal:"), reveal.get_by_alt_text(re.compile(r"\+\d")))

    await tab.line.fill("/judge 3G 7A vs 9A 9R vs 1G 2A vs 4A 9R vs 10A 10R vs 5A 6R")
    await expect_in_sight(tab.page.get_by_role("button", name="Send"))
    assert await tab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_on_a_phone_a_squeezed_hand_is_covered_until_it_is_clicked(open_tab):
    tab = await open_tab(size=PHONE)
    await tab.send("/settings squeeze:True")
    await tab.press("^deal:")
    await tab.play_until("^move:")
    await expect_turn_in_sight(tab)

    covered = tab.panel.locator(".attachment .covered")
    await covered.click()
    await tab.press("^move:.*:pping:")
    await tab.press("^advance:")
    await expect(tab.panel).to_contain_text("(edited)")
    await expect(covered).to_have_count(0)


async def test_a_lobby_that_is_taller_than_the_window_shows_its_buttons(open_tab):
    tab = await open_tab("ru", size=PHONE | {"height": 500})
    assert (await tab.message("Стол").bounding_box())["height"] > 500
    await expect_in_sight(tab.button("^deal:"))


async def test_a_pick_after_its_time_has_run_out_shows_a_refusal(tab):
    await tab.start("Seotda", "3 cards")
    await tab.press_as(FRIEND, "^join:")  # Someone who plays alone has no clock.
    await tab.press("^deal:")
    pick = tab.button("^pick:")
    await expect(pick).to_be_visible()

    # The page hears nothing more, as if the time ran out in the moment of the click.
    await tab.page.route("**/api/state*", lambda route: route.fulfill(json={}))
    await tab.demo.wait(61)
    await pick.click()
    await expect(tab.page.get_by_text(re.compile("moved on|Too late"))).to_be_in_viewport()


async def test_a_friend_gets_their_own_cards_a_ping_and_the_next_deal(open_tab):
    tab = await open_tab(member=FRIEND)
    await expect(tab.newest).to_contain_text("Visitor used /seotda")
    await tab.press("^join:")
    for button in ["^remove-computer:", "^remove-computer:", "^accept:"]:
        await tab.press_as(VISITOR, button)
    await tab.press_as(FRIEND, "^accept:")
    await tab.press("^deal:")
    await tab.press_as(VISITOR, "^move:.*:pping:")

    pinged = tab.page.locator(".mentions-me")
    await expect(tab.message("Friend, your turn")).to_be_visible()
    await expect(tab.panel).to_have_count(1)
    await expect(pinged).to_have_count(0)
    await tab.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    await tab.demo.wait(10)
    await expect(pinged).to_contain_text("@Friend, your turn")
    await expect(tab.page).to_have_title(re.compile(r"^\(1\) Friend"))

    await tab.press("^move:.*:die:")
    await expect(tab.message("Visitor wins")).to_contain_text("The next hand is dealt")
    await tab.demo.wait(8)
    await expect(tab.message("your turn")).to_contain_text("Pot 200")
    await expect(tab.message("your turn").get_by_role("button", name="Auto-fold")).to_be_visible()
    await expect(tab.panel).to_have_count(1)


async def test_the_top_bar_starts_a_tournament_that_plays_to_the_podium(open_tab):
    tab = await open_tab(size=PHONE)
    await tab.start("Tournament", "Seotda")
    await expect(tab.message("Still in")).to_contain_text(re.compile("Visitor.*Computer 5", re.S))
    await tab.play_until("^move:")
    await expect_turn_in_sight(tab)
    await tab.press("^move:.*:all-in:")
    if tab.button("^all-in:"):  # It is not confirmed if a computer was all in first.
        await tab.press("^all-in:")

    # Going all in on every hand soon ends it, one way or the other.
    for _ in range(300):
        if any("wins the tournament" in message.content for message in tab.history()):
            break
        await tab.press_as(VISITOR, "^move:.*:all-in:")
        await tab.press_as(VISITOR, "^all-in:")
        await tab.demo.wait(4)
    podium = tab.message("wins the tournament")
    await expect_in_sight(podium.get_by_role("heading"), podium.locator(".picture"))


@pytest.mark.parametrize("click_arrives", [False, True], ids=["click lost", "reply lost"])
async def test_a_click_counts_once_when_the_connection_drops_around_it(tab, click_arrives):
    async def drop(route):
        if click_arrives:
            await route.fetch()
        await route.abort()

    await tab.page.route("**/api/**", drop)
    await tab.button("^add-computer:").click()
    await expect(tab.page.get_by_text("The connection is lost")).to_be_visible()
    await tab.page.wait_for_event("requestfailed", lambda request: request.method == "POST")
    await tab.demo.wait(3)
    async with tab.acting():
        await tab.page.unroute_all(behavior="wait")

    await expect(tab.newest).to_contain_text("Computer 3")
    await expect(tab.newest).not_to_contain_text("Computer 4")
    await expect(tab.page.get_by_text("The connection is lost")).to_be_hidden()
    await tab.press("^deal:")
    await expect(tab.message("Pot")).to_be_visible()


async def test_a_korean_page_opened_after_an_english_one_is_all_in_korean(open_tab):
    await open_tab("en")
    tab = await open_tab("ko")
    await tab.page.locator("#new-game").click()
    await expect(
        tab.page.get_by_role("group", name="섯다").get_by_role("button", name="세 장")
    ).to_be_visible()
    await expect(tab.newest).to_contain_text(re.compile("손님.*컴퓨터 1", re.S))
    shown = await tab.page.locator("main").inner_text()
    assert set(re.findall(r"(?<![/a-z])[A-Za-z]{3,}", shown)) <= {"Seotda"}  # The bot's own name.

    await tab.page.keyboard.press("Escape")
    await tab.send(f"/{tab.visit.commands['seotda'].name} 세 장")
    assert options_sent(tab) == {"cards": 3}


async def test_cards_come_by_dm_and_a_private_message_is_seen_by_its_owner_alone(open_tab):
    tab = await open_tab()
    await tab.press("^deal:")
    await tab.send("/help")
    await expect(tab.message("used /help")).to_be_visible()
    await tab.page.locator("#channels").get_by_role("button", name="Seotda 1").click()
    await expect(tab.newest.get_by_alt_text("Your hand")).to_be_visible()

    friend = await open_tab(member=FRIEND)
    await expect(friend.message("Pot")).to_be_visible()
    await expect(friend.page.locator(".private")).to_have_count(0)


async def test_what_follows_a_click_is_drawn_as_a_reply_to_what_was_clicked(tab):
    (lobby,) = tab.history()
    await tab.press("^deal:")
    await expect(tab.panel.locator(".quote")).to_have_text("Seotda Seotda table")
    await tab.press("^hint:")
    await expect(tab.newest.locator(".quote")).to_contain_text("practice hand")
    async with tab.demo.server.lock:
        await tab.demo.simulator.bot.get_channel(lobby.channel.id).get_partial_message(lobby.id).delete()
    await expect(tab.panel.locator(".quote")).to_have_text("Original message was deleted")


# Drawing whatever the bot sends


async def test_markdown_is_drawn_as_discord_draws_it(tab):
    visitor, soon = tab.visit.clients[0].member, int(tab.demo.simulator.now().timestamp()) + 40
    await tab.post(
        "## Title\n-# small\n> quoted\n- one\n  - inner\n3. third\n```py\n**raw**\n```\n"
        f"**bold *both*** __under__ ~~gone~~ `a*b*` ||secret|| \\*kept\\* snake_case_name 2 * 3 * 4\n"
        f"{visitor.mention} {tab.visit.channel.mention} <t:{soon}:R> [site](https://example.com/a)"
    )
    for selector, text in {
        "h4": "Title",
        "small": "small",
        "blockquote": "quoted",
        "ul ul li": "inner",
        "ol[start='3']": "third",
        "pre": "**raw**",
        "strong em": "both",
        "u": "under",
        "s": "gone",
        "code": "a*b*",
        "span.mention": "@Visitor",
        "button.mention": "#cards",
        "a[href='https://example.com/a']": "site",
    }.items():
        await expect(tab.newest.locator(selector)).to_have_text(text)
    await expect(tab.newest).to_contain_text("*kept* snake_case_name 2 * 3 * 4")

    await expect(tab.newest.get_by_text("secret")).to_be_hidden()
    await tab.newest.get_by_role("button", name="Spoiler").click()
    await expect(tab.newest.get_by_text("secret")).to_be_visible()
    await tab.demo.wait(20)
    await expect(tab.newest.locator(".timestamp")).to_have_text(re.compile("in (19|20) seconds"))


async def test_what_a_member_types_stays_text(tab):
    typed = '<img src=x onerror="alert(1)"> <b>hi</b> [x](javascript:alert(1))'
    await tab.send(typed)
    await expect(tab.newest.locator(".content")).to_have_text(typed)
    await expect(tab.newest.locator(".content :is(img, b, a)")).to_have_count(0)


async def test_pictures_spoilers_edits_deletions_threads_and_downloads(tab):
    wide = await tab.post(file=discord.File(png(), "a.png", description="Wide"))
    box = await tab.newest.get_by_alt_text("Wide").bounding_box()
    assert (box["width"], box["height"]) == (550, 200)
    await wide.delete()

    files = [discord.File(png(), "a.png", description="Open"), discord.File(png(), "b.png", spoiler=True)]
    message = await tab.post("before", files=files)
    box = await tab.newest.get_by_alt_text("Open").bounding_box()
    assert (box["width"], box["height"]) == (273, 273)
    await tab.newest.get_by_role("button", name="Spoiler").click()

    await message.edit(content="after")
    await expect(tab.newest).to_contain_text("after (edited)")
    await expect(tab.newest.get_by_role("button", name="Spoiler")).to_have_count(0)
    await message.delete()
    await expect(tab.messages).to_have_count(1)

    thread = await message.channel.create_thread(name="Table 2", type=discord.ChannelType.public_thread)
    await tab.post(f"Go to {thread.jump_url}")
    await tab.newest.get_by_role("button", name="#Table 2").click()
    await tab.send("/chips daily")
    await tab.send("/privacy export")
    async with tab.page.expect_download() as download:
        await tab.newest.locator(".file a").click()
    assert str(tab.visit.clients[0].member.id) in json.dumps(
        json.loads((await (await download.value).path()).read_bytes())
    )
    await tab.newest.get_by_role("button", name="Dismiss").click()
    await expect(tab.page.locator(".file")).to_have_count(0)
