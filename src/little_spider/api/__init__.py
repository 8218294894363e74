"""Everything that a player can ask or do, with plain data in and out, and no transport.

An operation is one function with `@operation` above it. That is all that it takes for the server,
the static site, the OpenAPI schema and the page's types to have it.
"""

# Importing these is what registers the operations.
from little_spider.api import (
    calendar,
    checking,
    coaching,
    dealing,
    drafts,
    history,
    learning,
    playing,
    session,
)
from little_spider.api.errors import ApiError
from little_spider.api.registry import OPERATIONS, Context, Operation, Pending, call, call_and_wait
