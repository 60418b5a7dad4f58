"""The one private message in which a member plays alone."""
