"""How the tests share the machine."""

import os

import pytest

# A server's long work runs at the lowest priority, so tests at the usual one would starve each other's reviews.
if hasattr(os, "nice"):
    os.nice(max(0, 15 - os.nice(0)))


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests also wait: for an animation, or for a server to come back."""
    return (yield) + 1
