"""Tests that assert the same of many cases take a sample, or with THOROUGH=1 all of them."""

import os


def by_effort(quick, thorough):
    return thorough if os.environ.get("THOROUGH") == "1" else quick
