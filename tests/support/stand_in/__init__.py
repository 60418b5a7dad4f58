"""A stand-in for Discord on loopback, for what SimCord leaves out: sockets, time and other processes.

This file imports nothing, so that `launch` brings none of SimCord into the bot's process.
"""
