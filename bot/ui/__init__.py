"""What a table looks like in Discord: messages, buttons, DMs and their delivery."""
