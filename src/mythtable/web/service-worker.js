// Shows a pushed notice, and opens its table. It caches nothing and handles no request.

/** The page's types know no service worker. @type {any} */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, text, stop, table } = event.data.json();
  const shown = worker.registration.showNotification(title, {
    body: text,
    tag: table, // so that it replaces the table's last
    renotify: true,
    icon: "web/latest/shell/art/icon-192.png",
    badge: "web/latest/shell/art/badge.png",
    actions: [{ action: "stop", title: stop }],
    data: table,
  });
  event.waitUntil(shown);
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  const path = event.action === "stop" ? "profile#notices" : `t/${encodeURIComponent(event.notification.data)}`;
  event.waitUntil(show(new URL(path, worker.registration.scope).href));
});

/** @param {string} address */
async function show(address) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ url }) => url === address)?.focus() ?? worker.clients.openWindow(address));
}
