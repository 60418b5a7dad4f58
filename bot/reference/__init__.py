"""The pages of `/rules`, finding one by name, and judging typed hands. Nothing here knows Discord."""
