"""What a member's permissions in a server let them do to other people's games."""

from enum import Enum, auto


class Role(Enum):
    MEMBER = auto()
    MODERATOR = auto()
    """They can manage messages or channels."""
    ADMIN = auto()
    """They can manage the server. As they can grant and take chips anyway, they may void their own hand."""
