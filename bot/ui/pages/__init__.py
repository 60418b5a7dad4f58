"""What the commands away from the table show."""
