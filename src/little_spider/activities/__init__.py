"""What a player may be doing at the table."""
