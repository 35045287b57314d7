// This browser's subscription to pushed notices.

import { tr } from "../../kit/words.js";
import { Refusal, request } from "../api.js";
import { pathTo } from "../paths.js";
import { makeProfile, profile } from "../profile/current.js";
import { read, write } from "../storage.js";

const PATIENCE = 30_000; // a browser that cannot reach its push service may never answer

/** The content security policy lets this one policy name a script. */
const workerAddress = (() => {
  const createScriptURL = () => pathTo("service-worker.js");
  const policy = Reflect.get(self, "trustedTypes")?.createPolicy("service-worker", { createScriptURL });
  return policy?.createScriptURL("") ?? createScriptURL();
})();

/** Why this browser can take no pushes, if so, and what would change that. */
export function obstacle() {
  if (!isSecureContext)
    return tr("Browsers allow notices only over HTTPS, and this server uses plain HTTP. Its host can change that.");
  if (Reflect.get(navigator, "standalone") === false && !("PushManager" in self))
    return tr(
      "An iPhone or iPad allows notices only from the Home Screen. Press Share, then “Add to Home Screen”, and open Mythtable from there. If your games are missing there, link it as a device.",
    );
  if (!("serviceWorker" in navigator && "PushManager" in self && "Notification" in self))
    return tr("This browser cannot show notices. In a private window, most cannot.");
  if (Notification.permission === "denied")
    return tr("This browser blocks notices from this site. You can allow them in its settings for the site.");
  return null;
}

/** Call it straight from a click, since browsers ask for permission only then. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Refusal(obstacle() ?? tr("Notices stay off until you allow them when the browser asks."), 0);
  if (!profile) await makeProfile();
  const { key } = await request("POST", "profile/push/key");
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  const subscription = await Promise.race([subscribe(key), tooLate]).catch(() => {
    throw new Refusal(tr("The browser could not reach its push service, or has that turned off."), 0);
  });
  await tell(subscription);
  write("push", profile?.device);
}

export async function turnOff() {
  await request("DELETE", "profile/push");
  write("push", null);
  await (await current())?.unsubscribe().catch(() => {}); // the server sends no more in any case
}

/**
 * Whether pushes reach this device. A browser may have changed its endpoint or language, and then the server is told.
 * @param {Api.Notices} known
 */
export async function isOn({ endpoint, language }) {
  const wanted = endpoint || (profile && read("push", "") === profile.device);
  const subscription = wanted && (await current());
  if (!subscription) return false;
  if (subscription.endpoint === endpoint && language === document.documentElement.lang) return true;
  return tell(subscription).then(
    () => true,
    () => false,
  );
}

async function current() {
  if (obstacle()) return null;
  const registration = await navigator.serviceWorker.getRegistration(pathTo()).catch(() => undefined);
  return registration?.pushManager.getSubscription() ?? null;
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  await navigator.serviceWorker.register(workerAddress, { scope: pathTo() });
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe(); // it may be for another key, or have ended
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** @param {PushSubscription} subscription */
function tell(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return request("PUT", "profile/push", { body: { endpoint, p256dh: keys?.p256dh, auth: keys?.auth } });
}
