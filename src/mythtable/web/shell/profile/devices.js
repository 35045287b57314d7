// A profile's devices: linking another, and signing one out.

import { ask, notify } from "../../kit/dialogs.js";
import { html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { syncDecks } from "../decks/sync.js";
import { meaning } from "../fields.js";
import { button } from "../page.js";
import { pathTo } from "../paths.js";
import { share } from "../sharing.js";
import { namesAfter, write } from "../storage.js";
import { ago } from "../words.js";
import { loadProfile, profile } from "./current.js";

const LOOK_EVERY = 1500;
const HOUR = 3_600_000; // how exactly the server knows when a device was here

/**
 * @param {Api.Profile} shown
 * @param {() => Promise<unknown>} redraw
 */
export function deviceList(shown, redraw) {
  const rows = shown.devices.map((device) => {
    const here = device.id === shown.device;
    const lately = Date.now() - Date.parse(device.seen) < HOUR;
    const used = lately ? tr("Used in the last hour") : tr("Last used {when}", { when: ago(device.seen) });
    const signOut = () => (here ? signOutHere(shown) : signOutOther(shown, device.id).then(redraw));
    return html(
      "li",
      {},
      icon("device"),
      html(
        "div",
        {},
        device.label ? html("strong", { translate: "no" }, device.label) : html("strong", {}, tr("A browser")),
        meaning(here ? tr("This device") : used),
      ),
      button("", tr("Sign out"), signOut, "quiet"),
    );
  });
  const link = () => linkDevice(shown, redraw);
  return [html("ul", { class: "devices" }, rows), button("link", tr("Link a device"), link, "primary")];
}

/** Leaves nothing of the person in this browser, and goes to the first page. */
export async function clearBrowser() {
  for (const name of namesAfter("")) write(name, null);
  await leaveFor(pathTo());
}

/**
 * @param {Api.Profile} before
 * @param {() => Promise<unknown>} redraw
 */
async function linkDevice(before, redraw) {
  const { secret } = await request("POST", "profile/link");
  const about = tr("Open this on your other device, and send it to nobody else. It works once, within ten minutes.");
  const dialog = await share(tr("Link a device"), about, `${pathTo("profile")}#link=${secret}`);
  const isNew = (/** @type {{id: string}} */ { id }) => before.devices.every((known) => known.id !== id);
  const timer = setInterval(async () => {
    await loadProfile();
    if (!dialog.open || !profile?.devices.some(isNew)) return;
    dialog.close();
    notify(tr("The device is linked."));
  }, LOOK_EVERY);
  dialog.addEventListener("close", () => {
    clearInterval(timer);
    redraw();
  });
}

/** @param {Api.Profile} shown */
async function signOutHere({ device, devices, has_recovery_code: hasCode }) {
  const question =
    devices.length > 1 || hasCode
      ? tr("Your games and decks leave this browser, and stay in your profile.")
      : tr("This is your only device, and you have no recovery code. You would lose your games and decks for good.");
  if (!(await ask(question, tr("Sign out")))) return;
  await syncDecks();
  await request("DELETE", `profile/devices/${device}`);
  await clearBrowser();
}

/**
 * @param {Api.Profile} before
 * @param {string} device
 */
async function signOutOther(before, device) {
  if (!(await ask(tr("That device loses your games and decks at once."), tr("Sign it out")))) return;
  const hasAddress = async () => (await request("GET", "profile/notices")).email?.confirmed;
  const hadAddress = await hasAddress();
  await request("DELETE", `profile/devices/${device}`);
  await loadProfile();
  if (hadAddress && !(await hasAddress()))
    notify(tr("That device had given your email address, so the address is removed. Confirm it again."), "trouble");
  if (before.has_recovery_code && !profile?.has_recovery_code)
    notify(tr("That device had seen your recovery code, so the code no longer works. Make a new one."), "trouble");
}
