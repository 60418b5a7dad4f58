"""The first start in a terminal: asking for the token, checking it and saving it."""

import os
import sys
from getpass import getpass

import discord
from pydantic import SecretStr

from bot import env_file
from bot.config import ENV_FILE, MISNAMED_ENV_FILE, Settings
from bot.host import application
from bot.host.connection_errors import TokenRejected
from bot.problem import Problem
from bot.ui.core.permissions import invite_link

_INSTRUCTIONS = """\
seotda-bot needs a bot token from Discord. To get one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token, and copy it. No privileged intent is needed.

To try the games without Discord, run `seotda-bot demo` instead.
"""
_PROMPT = "Paste the token and press Enter (it will not be shown): "


def is_needed(settings: Settings) -> bool:
    in_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return in_terminal and not settings.token and not MISNAMED_ENV_FILE.exists()


def run(settings: Settings) -> Settings:
    """Returns the settings with a token that Discord has accepted."""
    print(_INSTRUCTIONS)
    settings, found = _ask_until_accepted(settings)
    print(f"The token belongs to {found.name}.")
    try:
        env_file.save(ENV_FILE, "DISCORD_TOKEN", settings.require_token())
    except Problem as problem:
        print(f"{problem} The token is used for this run only.")
    else:
        # Windows ignores the file's mode.
        privacy = "Keep that file private" if os.name == "nt" else "Only you can read that file"
        print(f"It is saved in {ENV_FILE.absolute()}. {privacy}.")
    for advice in filter(None, (*application.faults(found), application.install_warning(found))):
        print(f"\nNote: {advice}")
    print(f"\nOpen this link to add the bot to your server:\n\n  {invite_link(found.id)}\n")
    print("Then type /seotda or /seka in a channel. The bot is starting, and Ctrl-C stops it.\n", flush=True)
    return settings


def _ask_until_accepted(settings: Settings) -> tuple[Settings, discord.AppInfo]:
    while True:
        candidate = settings.model_copy(update={"token": SecretStr(_ask())})
        try:
            candidate.require_token()
        except Problem:
            print("That is not a token. If Ctrl-V did not paste it, try a right click.")
            continue
        try:
            return candidate, application.fetch(candidate)
        except TokenRejected:
            print("Discord rejected it. Copy the token under Bot, not the public key or the client secret.")
        except Problem as problem:
            raise Problem(f"The token was not checked or saved. {problem}") from problem


def _ask() -> str:
    try:
        typed = getpass(_PROMPT).strip()
    except EOFError:
        typed = ""
    if not typed:
        raise Problem("No token was given, and nothing was saved.")
    return typed.removeprefix("DISCORD_TOKEN=")
