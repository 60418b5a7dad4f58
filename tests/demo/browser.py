"""Headless Chromium, and screenshots of any SimCord scenario as the demo's page draws it."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from bot.demo.server import Server
from bot.demo.visit import Visit

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}

CHROMIUM = shutil.which("chromium")

# Even when headless, Chromium draws its own address bar, which takes a third of the time of a page load.
_FLAGS = [
    "--disable-gpu",
    "--disable-features=RenderDocument,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
]

_PICTURES_LOADED = "() => Promise.all([...document.images].map((image) => image.decode()))"


def require(name, is_installed):
    """Skip without it, except where the environment says that the browser tests must run."""
    if not is_installed and os.environ.get("SEOTDA_TEST_BROWSER") == "required":
        pytest.fail(f"{name} is missing, and SEOTDA_TEST_BROWSER=required")
    if not is_installed:
        pytest.skip(f"{name} is missing")


def require_chromium():
    require("chromium", CHROMIUM)


@asynccontextmanager
async def open_browser():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def held_open(context):
    """Enter and leave `context` in a task of its own.

    SimCord must start and stop in one task, and pytest runs a fixture's two halves in different ones.
    """
    opened, finished = asyncio.Future(), asyncio.Event()

    async def hold():
        async with context as value:
            opened.set_result(value)
            await finished.wait()

    task = asyncio.create_task(hold())
    await asyncio.wait([opened, task], return_when=asyncio.FIRST_COMPLETED)
    try:
        yield opened.result() if opened.done() else task.result()
    finally:
        finished.set()
        await task


async def screenshot(browser, env, channel, member, path=None, *, size=PHONE, language="en", last=0, scale=1):
    """The channel as `member` sees it now: the whole window or, with `last`, only that many newest messages.

    `language` is that of the page's own words. Returns the PNG, and also saves it if given a path.
    """
    async with Server(env, lambda language: Visit.of(env, channel, [member], language)) as server:
        page = await browser.new_page(viewport=size, locale=language, device_scale_factor=scale)
        await page.goto(server.url)
        await page.locator(".message").last.wait_for()
        await page.evaluate(_PICTURES_LOADED)
        clip = await _around(await page.locator(".message").all(), last) if last else None
        png = await page.screenshot(path=path, clip=clip)
        await page.close()
    return png


async def _around(messages, count, margin=6):
    first, last = await messages[-count].bounding_box(), await messages[-1].bounding_box()
    top, bottom = first["y"] - margin, last["y"] + last["height"] + margin
    return {"x": first["x"], "y": top, "width": first["width"], "height": bottom - top}
