"""Joins a browser to the tests' push service, since its own is on the internet.

Only the permission and the subscription are played. The service worker is real, and gets each push from Chromium.
"""

import json

from tests.server.harness import eventually

_SUBSCRIBING = """({endpoint, ...keys}) => {
  if (!location.host) return;
  const subscription = {
    endpoint,
    toJSON: () => ({endpoint, keys}),
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  Object.defineProperty(Notification, "permission", {get: () => localStorage.permission ?? "default"});
  Notification.requestPermission = async () => (localStorage.permission ??= "granted");
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
  PushManager.prototype.subscribe = async ({applicationServerKey}) => {
    localStorage.subscribed = applicationServerKey;
    return subscription;
  };
}"""
# The headless shell has no notification centre, so what the worker asks to show is noted.
_NOTING = """() => {
  self.shown = [];
  registration.showNotification = async (title, options) => shown.push({title, ...options});
}"""
_CLICK = """(action) => new Promise((opened) => {
  clients.openWindow = async (address) => opened(address);
  WindowClient.prototype.focus = async function () { opened(this.url); };
  const notification = {...shown.at(-1), close() {}};
  dispatchEvent(Object.assign(new Event("notificationclick"), {action, notification, waitUntil() {}}));
})"""


class Pushes:
    """Make it before the visitor opens a page. `device.notices` are what the service has decrypted."""

    def __init__(self, visitor, service):
        self._visitor, self.device = visitor, service.device()
        visitor.context.add_init_script(f"({_SUBSCRIBING})({json.dumps(self.device.subscription)})")

    def show(self, notice):
        """Hand a notice to the service worker, and return the notification that it shows."""
        page, registrations = self._visitor.page, []
        session = self._visitor.context.new_cdp_session(page)
        session.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
        session.send("ServiceWorker.enable")
        [registration, *_] = eventually(lambda: page.wait_for_timeout(1) or registrations)
        session.send("ServiceWorker.startWorker", {"scopeURL": registration["scopeURL"]})
        self._worker = eventually(lambda: page.wait_for_timeout(1) or self._visitor.context.service_workers)[-1]
        self._worker.evaluate(_NOTING)
        push = {"origin": self._visitor.site.url, "registrationId": registration["registrationId"]}
        session.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(notice)})
        return eventually(lambda: self._worker.evaluate("shown"))[-1]

    def tap(self, action=""):
        """Tap the last notification, or one of its buttons, and go where the worker says."""
        self._visitor.page.goto(self._worker.evaluate(_CLICK, action))
