import re
from importlib.util import find_spec

import pytest

from tests.demo.running import CHROMIUM, PATIENCE, address_of, demo_process, require

# A new page tells the server its size, and takes no click while it does.
HAS_REPORTED_ITS_SIZE = """() => {
    const { ready, presentation, geometry } = simcordPreview;
    return ready && presentation.host.height === geometry.host.height;
}"""


@pytest.fixture
def page(tmp_path):
    """Also fails the test if the page's scripts or the demo report an error."""
    require(CHROMIUM, "chromium")
    require(find_spec("playwright"), "playwright")
    from playwright.sync_api import sync_playwright

    with demo_process(tmp_path, "--no-browser") as demo, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(locale="en-US")
        page.set_default_timeout(PATIENCE * 1000)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address_of(demo))
        yield page
        demo.terminate()
        assert (demo.communicate(timeout=PATIENCE)[1], errors) == ("", [])


def message(page, pattern):
    return page.locator(".channel-message", has_text=re.compile(pattern))


def press(page, place, pattern):
    """Returns once the page shows what came of it."""
    with page.expect_response("**/api/action"):
        place.get_by_role("button", name=re.compile(pattern)).first.click()
    page.wait_for_function("() => !simcordPreview.pendingAction")


def test_a_visitor_plays_a_whole_hand_by_clicking_and_moves_on_to_seka(page):
    lobby = message(page, r"Seotda table.*Visitor.*Computer 1.*Computer 2")
    lobby.wait_for()
    assert "simulation" in page.locator("#demo-bar").inner_text()
    page.wait_for_function(HAS_REPORTED_ITS_SIZE)
    press(page, lobby, "^Deal")
    page.locator("#demo-cards").get_by_alt_text("Your hand").wait_for()

    composer = page.locator("#channel-composer-input")
    composer.fill("/stat")
    composer.press("Escape")
    # Nothing here reloads the page: the computers' moves, and so the next turn, have to arrive by themselves.
    reveal = message(page, "practice hand").filter(has=page.get_by_role("button", name="Deal"))
    awaited = message(page, "@Visitor.*Time runs out").or_(reveal).last
    while "Time runs out" in awaited.inner_text():
        press(page, awaited, "^(Check|Call|All in|Stand|Pass)")

    gains = re.findall(r"(?:Visitor|Computer \d) ([+−]?[\d,]+)", reveal.inner_text())
    assert len(gains) == 3
    assert sum(int(gain.replace("−", "-").replace(",", "")) for gain in gains) == 0

    assert composer.input_value() == "/stat"
    composer.click()
    page.get_by_role("option", name="/stats").click()
    page.locator(".command-chip").press("Enter")
    message(page, "Visitor used /stats").wait_for()

    page.locator("#demo-bar").get_by_role("button", name="Seka").click()
    message(page, r"Seka table.*Computer 2").wait_for()
