class Problem(Exception):
    """Something that the host must put right. The message is one line with the cause and the cure."""
