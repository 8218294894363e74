"""What the scripts at the top of the repository are made of."""
