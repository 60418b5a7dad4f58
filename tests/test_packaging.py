import ast
import re
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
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


def test_every_library_that_the_bot_imports_is_declared():
    def normalised(name):
        return re.sub(r"[-_.]+", "-", name).lower()

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {normalised(re.match(r"[\w.-]+", each)[0]) for each in project["dependencies"]}
    sources = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/*.py"), *ROOT.glob("card_images/*.py")]
    imported = set()
    for source in set(sources) - set(ROOT.glob("bot/demo/**/*.py")):  # The demo has an extra of its own.
        for node in ast.parse(source.read_text("utf-8")).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported.add(getattr(node, "module", node.names[0].name).partition(".")[0])
    libraries = imported - sys.stdlib_module_names - {"bot", "cogs", "card_images"}
    providers = packages_distributions()
    assert [name for name in libraries if declared.isdisjoint(map(normalised, providers[name]))] == []
