"""A stand-in for Discord on loopback, for what SimCord leaves out: sockets, time and other processes.

It serves SimCord's model of Discord over real HTTP and a real gateway. A process launched against it can
connect to nothing else. It has shards, resumed sessions, nonces, expiring tokens, the follow-up that edits a
"thinking" reply, private, locked and archived threads, latency, faults that a test orders, and these limits:

- 50 requests a second, not counting answers and follow-ups. Beyond it, a global 429.
- For each channel, 5 posts and 5 edits in 5 s, and 5 deletions in 1 s. Beyond them, a 429, which rate-limit
  headers warn of.
- For each interaction, 5 follow-up requests in 2 s. Beyond it, the same.
- For each channel, 3 edits in 10 s of messages over an hour old. Beyond it, a 429 with code 30046.
- 10 MiB in a file. Beyond it, a 413 with code 40005.

Discord documents only the first and the last, so the other figures are assumptions.

This file imports nothing, so that `launch` brings none of SimCord into the bot's process.
"""
