class Problem(Exception):
    """Something that the operator must fix. The message is one line: the cause, and what to do."""
