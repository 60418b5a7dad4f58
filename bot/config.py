"""Settings, from the environment or from `.env`."""

import os
import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import env_file
from bot.env_file import BadSettings

ENV_FILE = Path(".env")
MISNAMED_ENV_FILE = Path(".env.txt")
"""What Notepad calls it unless told otherwise."""
WHERE_TOKENS_ARE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"

_PREFIX = "SEOTDA_"


class Settings(BaseSettings):
    """Each description finishes the sentence "NAME must be …"."""

    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, populate_by_name=True, hide_input_in_errors=True
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN", description="text")
    database: Path = Field(default=Path("seotda.db"), description="the path of a file")
    shard_count: int | None = Field(default=None, ge=1, description="a whole number from 1 up")
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = Field(
        default=None, min_length=1, description="whole numbers with commas between them, such as 0,1"
    )
    flood_burst: int = Field(default=30, ge=1, description="a whole number from 1 up")
    requests_per_second: int = Field(default=50, ge=1, description="a whole number from 1 up")
    follow_ups_per_minute: int = Field(default=25, ge=0, description="a whole number from 0 up")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field(
        default="INFO", description="DEBUG, INFO, WARNING or ERROR"
    )
    proxy: SecretStr | None = Field(default=None, description="text")
    https_proxy: SecretStr | None = Field(default=None, validation_alias="HTTPS_PROXY", description="text")
    no_proxy: str = Field(default="", validation_alias="NO_PROXY", description="text")
    backup_folder: Path | None = Field(default=None, description="the path of a folder")
    backups_kept: int = Field(default=7, ge=1, description="a whole number from 1 up")
    hand_detail_days: int | None = Field(
        default=None,
        ge=1,
        le=36_500,
        description="a whole number from 1 to 36500, or empty to keep everything",
    )
    restart_seconds: int = Field(default=0, ge=0, le=86_400, description="a whole number from 0 to 86400")

    def __init__(self, _env_file: Path | None = ENV_FILE, **given: Any) -> None:
        """Arguments override the environment, which overrides the file."""
        try:
            super().__init__(**_read_file(_env_file) | given)
        except ValidationError as error:
            raise BadSettings(_explain(error)) from None

    @field_validator("database", "backup_folder", mode="before")
    @classmethod
    def _readable_path(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        name = f"{_PREFIX}{info.field_name}".upper()
        if "\ufffd" in value or "\0" in value:
            raise BadSettings(f"{name} has letters that cannot be read. Save {ENV_FILE} as UTF-8.")
        try:
            os.fsencode(value)
        except UnicodeEncodeError:
            raise BadSettings(f"{name} has letters that this locale lacks. Set PYTHONUTF8=1.") from None
        return os.path.expanduser(value)  # noqa: PTH111 (Path.expanduser raises for an unknown user)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _uppercase(cls, value: object) -> object:
        return value.strip().upper() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if not self.shard_ids:
            return self
        if not self.shard_count:
            raise BadSettings("SEOTDA_SHARD_IDS needs SEOTDA_SHARD_COUNT. Set both, or neither.")
        if len(set(self.shard_ids) & set(range(self.shard_count))) < len(self.shard_ids):
            raise BadSettings(f"SEOTDA_SHARD_IDS must be different numbers from 0 to {self.shard_count - 1}.")
        return self

    def require_token(self) -> str:
        token = self.token.get_secret_value().strip().strip("\"'").removeprefix("Bot ") if self.token else ""
        if not token:
            if MISNAMED_ENV_FILE.exists():
                raise BadSettings(f"DISCORD_TOKEN is not set. Rename {MISNAMED_ENV_FILE} to {ENV_FILE}.")
            raise BadSettings(
                f"DISCORD_TOKEN is not set. Get a token at {WHERE_TOKENS_ARE},"
                f" and write DISCORD_TOKEN=that-token in {ENV_FILE.absolute()}."
            )
        if not re.fullmatch(r"[!-~]+", token):
            raise BadSettings(
                f"DISCORD_TOKEN has spaces or letters that no token has. Copy it from {WHERE_TOKENS_ARE}."
            )
        return token

    @property
    def own_requests_per_second(self) -> int:
        """This process's share of what Discord allows the token."""
        share = len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1
        return max(int(self.requests_per_second * share), 1)

    def serves(self, guild_id: int) -> bool:
        """Whether Discord sends this server's events to this process."""
        return not self.shard_ids or shard_of(guild_id, self.shard_count) in self.shard_ids


def shard_of(guild_id: int, shard_count: int | None) -> int:
    return (guild_id >> 22) % (shard_count or 1)


FIELDS = {
    str(field.validation_alias or _PREFIX + name.upper()): name
    for name, field in Settings.model_fields.items()
}
"""The fields of `Settings`, by the names of their variables."""


def _read_file(path: Path | None) -> dict[str, Any]:
    saved = env_file.read(path) if path else {}
    _refuse_misspelt(saved, str(path), similarity=0)
    # Other programs set variables too, such as a container's SEOTDA_BOT_PORT.
    _refuse_misspelt(os.environ, "the environment", similarity=0.85)
    return {field: saved[name] for name, field in FIELDS.items() if name in saved and not os.getenv(name)}


def _refuse_misspelt(names: Iterable[str], where: str, similarity: float) -> None:
    """A misspelt SEOTDA_DATABASE would start an empty database, and look like the loss of every chip."""
    for name in names:
        if name.startswith(_PREFIX) and name not in FIELDS:
            for nearest in get_close_matches(name, FIELDS, n=1, cutoff=similarity):
                raise BadSettings(f"{name} in {where} is not a setting. Did you mean {nearest}?")


def _explain(error: ValidationError) -> str:
    invalid = {str(problem["loc"][0]) for problem in error.errors()}
    return (
        " ".join(
            f"{name} must be {Settings.model_fields[field].description}."
            for name, field in FIELDS.items()
            if {name, field} & invalid
        )
        or f"There is no setting called {', '.join(sorted(invalid))}."
    )
