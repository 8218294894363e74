"""Asking the coach. Each sentence that it answers with is true of the position on the table."""

from little_spider.api.coaching import hints, par, reviews, verdicts, ways_out

# Importing these is what registers the operations.
MODULES = verdicts, hints, reviews, ways_out, par
