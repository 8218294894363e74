"""Asking the coach. Each sentence that it answers with is true of the position on the table."""

# Importing these is what registers the operations.
from little_spider.api.coaching import hints, par, reviews, verdicts, ways_out
