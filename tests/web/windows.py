"""Browser windows that tests use one after another. A page costs twice as much in a new one, whose caches are empty."""

from contextlib import ExitStack

MOST_IDLE = 6  # each keeps a process

# The answer to a request that outlives its page could hand the next test a cookie.
_NOTING = """{
  const send = fetch, lasting = [];
  window.fetch = (url, parts) => {
    const answer = send(url, parts);
    if (parts?.keepalive) lasting.push(answer);
    return answer;
  };
  window.hangUp = async () => {
    window.fetch = () => new Promise(() => {});
    await Promise.allSettled(lasting);
  };
}"""


class Window:
    """A context and its first page. It notes what a test does to them, to take that back."""

    def __init__(self, browser, settings):
        self.settings, self._changes, self._spoilt = settings, ExitStack(), False
        self.context = browser.new_context(**settings)
        self.context.add_init_script(_NOTING)
        self.page = self.context.new_page()
        for owner in (self.context, self.page):
            self._note_additions(owner)
        self._spoil_on(self.context, "new_cdp_session", "set_offline", "grant_permissions")
        self._spoil_on(self.page, "emulate_media")
        self._spoil_on(self.page.clock, "install", "set_fixed_time", "set_system_time")

    def _note_additions(self, owner):
        add_script, add_listener, add_route = owner.add_init_script, owner.on, owner.route

        def on(event, listener):
            add_listener(event, listener)
            self._changes.callback(owner.remove_listener, event, listener)

        def route(*arguments, **named):
            add_route(*arguments, **named)
            self._changes.callback(owner.unroute_all, behavior="ignoreErrors")

        owner.add_init_script = lambda script: self._changes.enter_context(add_script(script))
        owner.on, owner.route = on, route

    def _spoil_on(self, owner, *names):
        def spoiling(method):
            def call(*arguments, **named):
                self._spoilt = True
                return method(*arguments, **named)

            return call

        for name in names:
            setattr(owner, name, spoiling(getattr(owner, name)))

    def wipe(self):
        """Leave nothing but the caches. False if that cannot be done."""
        if self._spoilt or self.page.is_closed() or self.context.service_workers:
            return False
        self._changes.close()
        for page in self.context.pages:
            page.evaluate("window.hangUp?.()")
            if page is not self.page:
                page.close()
        self.page.mouse.move(0, 0)
        self.page.goto("/api/health")
        self.page.evaluate("localStorage.clear(), sessionStorage.clear(), window.name = ''")
        self.context.clear_cookies()
        return True


class Windows:
    """It stands in for the browser where a visitor is made, at a server that is still up when the test ends."""

    def __init__(self, browser):
        self._browser, self._idle, self._lent = browser, [], []

    def new_context(self, viewport, **settings):
        if window := next((one for one in reversed(self._idle) if one.settings == settings), None):
            self._idle.remove(window)
        else:
            window = Window(self._browser, settings)
        self._lent.append(window)
        window.page.set_viewport_size(viewport)
        return window.context

    def take_back(self):
        while self._lent:
            if (window := self._lent.pop()).wipe():
                self._idle.append(window)
            else:
                window.context.close()
        while len(self._idle) > MOST_IDLE:
            self._idle.pop(0).context.close()
