"""A server's long work runs at the lowest priority, so tests at the usual one would starve each other's reviews."""

import os

if hasattr(os, "nice"):
    os.nice(max(0, 15 - os.nice(0)))
