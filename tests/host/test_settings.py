import re
from pathlib import Path

import pytest

from bot.config import FIELDS, Settings
from bot.env_file import BadSettings

ROOT = Path(__file__).parents[2]
CLEAN = "DISCORD_TOKEN=abc.def\n# 섯다 и Сека\nSEOTDA_DATABASE=C:\\new\\섯다 bot.db\nSEOTDA_SHARD_COUNT=4\n"


def saved(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return Settings()


@pytest.mark.parametrize(
    ("bom", "encoding"),
    [(bom, encoding) for bom in ("", "\ufeff") for encoding in ("utf-8", "utf-16-le", "utf-16-be")],
)
@pytest.mark.parametrize("line", ["{}={}\n", "{}={}\r\n", ' {} = "{}" \r\n', "export {}='{}'\r"])
def test_a_file_reads_the_same_however_it_was_saved(bom, encoding, line):
    settings = saved(bom + re.sub(r"(.+)=(.+)\n", lambda pair: line.format(*pair.groups()), CLEAN), encoding)
    assert settings.require_token() == "abc.def"
    assert (settings.database, settings.shard_count) == (Path("C:\\new\\섯다 bot.db"), 4)


@pytest.mark.parametrize("path", ["/srv/Клуб «Сека»/seotda.db", "Mina’s bot/seotda.db", "«Сека»/seotda.db"])
@pytest.mark.parametrize("value", ["{}", '"{}"', "'{}' # Клуб"])
def test_quotes_within_a_path_are_part_of_it(path, value):
    assert saved(f"SEOTDA_DATABASE={value.format(path)}").database == Path(path)


def test_a_misspelt_variable_is_refused_and_another_programs_is_not(monkeypatch):
    monkeypatch.setenv("SEOTDA_BOT_PORT", "80")
    assert Settings().database == Path("seotda.db")
    monkeypatch.setenv("SEOTDA_DATABSE", "cards.db")
    with pytest.raises(BadSettings, match="Did you mean SEOTDA_DATABASE"):
        Settings()


@pytest.mark.parametrize("value", ["“a.db”", "«a.db» # Клуб", "‘a.db’ ", '„a.db"', "“a # b.db”"])
def test_curly_quotes_are_refused_and_not_taken_for_part_of_a_path(value):
    with pytest.raises(BadSettings, match=r"Line 2 of \.env has curly quotes"):
        saved(f"# Seotda\nSEOTDA_DATABASE={value}")


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])  # Only an even length can pass for UTF-16.
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("SEOTDA_DATABASE=сека.db", "cp1251"),
        ("SEOTDA_DATABASE=섯다.db", "cp949"),
        ("# Токен бота\nDISCORD_TOKEN=abc.def", "cp1251"),
        ("SEOTDA_DATABASE=a.db", "utf-32"),
    ],
)
def test_another_encoding_is_refused_and_not_guessed(text, encoding, ending):
    with pytest.raises(BadSettings, match="Save it as UTF-8"):
        saved(text + ending, encoding)


def test_the_environment_overrides_the_file_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("SEOTDA_SHARD_COUNT", "8")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = saved(CLEAN)
    assert (settings.shard_count, settings.require_token()) == (8, "abc.def")


@pytest.mark.parametrize("ids", ["0,2", "0, 2", "[0, 2]", "0 2"])
def test_shard_ids_may_be_listed_in_any_usual_way(ids):
    assert saved(f"SEOTDA_SHARD_COUNT=4\nSEOTDA_SHARD_IDS={ids}").shard_ids == (0, 2)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("SEOTDA_SHARD_COUNT=secret", "SEOTDA_SHARD_COUNT must be a whole number"),
        ("SEOTDA_SHARD_COUNT=0", "from 1 up"),
        ("SEOTDA_SHARD_IDS=0", "needs SEOTDA_SHARD_COUNT"),
        ("SEOTDA_SHARD_COUNT=2\nSEOTDA_SHARD_IDS=1,2", "from 0 to 1"),
        ("SEOTDA_SHARD_COUNT=2\nSEOTDA_SHARD_IDS=1,1", "different numbers"),
        ("SEOTDA_SHARD_COUNT=2\nSEOTDA_SHARD_IDS=,", "SEOTDA_SHARD_IDS must be"),
        ("SEOTDA_LOG_LEVEL=secret", "DEBUG, INFO, WARNING or ERROR"),
        ("SEOTDA_DATABSE=secret", "Did you mean SEOTDA_DATABASE?"),
        ("\nsecret", "Line 2 of .env is not NAME=value"),
        ('DISCORD_TOKEN="secret', "Line 1 of .env"),
        ("DISCORD_TOKEN=my secret", "letters that no token has"),
        ("DISCORD_TOKEN=", "DISCORD_TOKEN is not set"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_that_quotes_no_value(text, complaint):
    with pytest.raises(BadSettings, match=re.escape(complaint)) as refused:
        saved(text).require_token()
    assert "secret" not in str(refused.value) and "\n" not in str(refused.value)


def test_the_extension_that_notepad_adds_is_noticed():
    Path(".env.txt").write_text("DISCORD_TOKEN=abc.def")
    with pytest.raises(BadSettings, match=r"Rename \.env\.txt to \.env"):
        Settings().require_token()


def test_the_example_shows_every_setting_with_its_default():
    without_defaults = {"shard_count", "shard_ids", "proxy", "backup_folder", "hand_detail_days"}
    example = re.sub(r"# (?=SEOTDA_)", "", (ROOT / ".env.example").read_text("utf-8"))
    assert set(re.findall(r"(?m)^\w+", example)) == set(FIELDS) - {"HTTPS_PROXY", "NO_PROXY"}
    assert saved(example).model_dump(exclude_defaults=True).keys() == without_defaults


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert [name for name in FIELDS if f"`{name}`" not in manual] == []
