"""The `seotda-bot` command."""

from bot.client import create_bot
from bot.config import Settings


def main() -> None:
    settings = Settings()
    assert settings.token
    create_bot(settings).run(settings.token.get_secret_value())
