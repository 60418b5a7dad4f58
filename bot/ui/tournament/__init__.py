"""A tournament's own messages and threads. Its tables' messages are in `bot.ui.table`."""
