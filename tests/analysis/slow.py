"""Searches that take too long for every run of the tests."""

import os

import pytest

slow = pytest.mark.skipif(os.environ.get("PYENGINE_SLOW") != "1", reason="set PYENGINE_SLOW=1")


def slow_but(quick, cases):
    """These cases as parameters, all slow but the quick ones."""
    return [case if case in quick else pytest.param(case, marks=slow) for case in cases]
