"""Telling that a database is damaged, and saving what is left of it."""
