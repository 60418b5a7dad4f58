"""The rules reference: its topics, finding one by name, and judging typed hands. No Discord."""
