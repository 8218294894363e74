"""Tests that assert the same of many cases take a sample, or with THOROUGH=1 all of them."""

import os

import pytest


def by_effort(quick, thorough):
    return thorough if os.environ.get("THOROUGH") == "1" else quick


def each_lesson(chosen):
    return pytest.mark.parametrize("lesson", chosen, ids=lambda lesson: lesson.id)
