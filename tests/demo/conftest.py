import pytest

from tests.demo.running import has_demo_extra, require


@pytest.fixture(autouse=True)
def demo_extra():
    require(has_demo_extra(), "the demo extra")
