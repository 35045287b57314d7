"""Playwright's `expect`, which first waits for the element in a cheaper way.

Each time that Playwright's own looks for an element in vain, it describes the whole page for its failure message.
"""

from playwright import sync_api

PATIENCE = 180  # seconds; only a hang takes this long, even for work of the lowest priority on a busy machine
_STATES = {"to_be_visible": "visible", "to_be_hidden": "hidden", "to_be_attached": "attached"}

sync_api.expect.set_options(timeout=PATIENCE * 1000)


def expect(target):
    return _Expectation(target) if isinstance(target, sync_api.Locator) else sync_api.expect(target)


class _Expectation:
    def __init__(self, locator):
        self._locator = locator

    def __getattr__(self, name):
        def check(*wanted, timeout=None, **more):
            if name in _STATES:
                return self._locator.wait_for(state=_STATES[name], timeout=timeout, **more)
            if name.startswith("to_") and name != "to_have_count" and wanted != ([],):
                self._locator.first.wait_for(state="attached", timeout=timeout)
            return getattr(sync_api.expect(self._locator), name)(*wanted, timeout=timeout, **more)

        return check
