"""The real bot, except that it deals by itself sooner. Kills come too often for the usual countdown."""

from unittest.mock import patch

from bot.cli import main

with patch("bot.table.clock.DEAL_SECONDS", 0.4):
    main()
