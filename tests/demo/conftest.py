"""The browser that the tests of one module share."""

import pytest_asyncio

from tests.demo.browser import open_browser, require_chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    require_chromium()
    async with open_browser() as browser:
        yield browser
