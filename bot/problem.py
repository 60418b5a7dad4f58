class Problem(Exception):
    """Something that the host must fix. The message is one line: the cause, and what to do."""
