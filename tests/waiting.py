"""Waiting for a condition without taking the processor from whatever must bring it about."""

import time


def pauses(patience):
    """Seconds to wait between looks, longer and longer, until `patience` seconds have passed."""
    deadline, pause = time.monotonic() + patience, 0.01
    while time.monotonic() < deadline:
        yield pause
        pause = min(1.4 * pause, 0.2)
