import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
NEEDED = (
    *("bot/**/*.py", "cogs/*.py", "card_images/*.py", "card_images/**/*.png", "card_images/fonts/*"),
    *("bot/locales/*/*.ftl", "bot/store/db/migrations/*.sql", "bot/computer/*/*.npz", "bot/demo/page/*"),
)


def test_the_wheel_is_small_and_holds_all_that_the_bot_reads(tmp_path):
    (built,) = map(Path, WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(built) as wheel:
        held = set(wheel.namelist())
        (entry_points,) = [wheel.read(name) for name in held if name.endswith("entry_points.txt")]
    for pattern in NEEDED:
        wanted = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert wanted and wanted <= held, pattern
    assert {name.split("/")[0] for name in held if ".dist-info" not in name} == {"bot", "cogs", "card_images"}
    assert b"seotda-bot = bot.cli:main" in entry_points
    assert built.stat().st_size < 8_000_000
