"""What a table or a tournament is at one moment: plain values, which the store saves and the rest read."""
