"""What to play next, what that is for, and why."""
