// Choosing how to be told of one's turn: on this device, and by email.

import { load } from "../../kit/assets.js";
import { ask, notify, openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr, trn } from "../../kit/words.js";
import { action, request } from "../api.js";
import { meaning } from "../fields.js";
import { button, linkButton } from "../page.js";
import { pathTo } from "../paths.js";
import { addressForm, ONE_AT_A_TIME } from "./email.js";
import { isOn, obstacle, turnOff, turnOn } from "./push.js";

export const ABOUT = tr(
  "When it is your turn and you are not looking, before your time runs out, and when a game ends.",
);

export async function openNotices() {
  const { element } = await noticesPanel(await request("GET", "profile/notices"));
  openDialog(tr("Notices"), [meaning(ABOUT), element]);
}

/** @param {Api.Notices} first */
export async function noticesPanel(first) {
  const element = html("div", { class: "notices-panel" });

  /** @returns {Promise<Api.Notices>} */
  const draw = async () => show(await request("GET", "profile/notices"));

  /** @param {Api.Notices} known */
  async function show(known) {
    const pushed = await isOn(known);
    patch(element, pushPart(known, pushed, change), emailPart(known, change), !pushed && otherwise(known));
    return known;
  }

  /** @type {Change} */
  const change = (work) => () => work().finally(draw);
  await Promise.all([load(import.meta.url, "notices.css"), show(first)]);
  // The address is confirmed in another tab.
  document.addEventListener("visibilitychange", () => element.isConnected && !document.hidden && action(draw)());
  return { element, draw };
}

/** @typedef {(work: () => Promise<unknown>) => () => Promise<unknown>} Change draws anew after the work */

/**
 * @param {Api.Notices} known
 * @param {boolean} pushed
 * @param {Change} change
 */
function pushPart({ devices, endpoint }, pushed, change) {
  const why = obstacle();
  const others = devices - (endpoint ? 1 : 0);
  return part(
    tr("On this device"),
    html("p", { role: "status" }, why ?? (pushed ? tr("Notices are on.") : tr("Notices are off."))),
    others > 0 &&
      meaning(trn("One other device of yours gets them.", "{count} other devices of yours get them.", others)),
    !why &&
      (pushed
        ? button("close", tr("Turn off notices"), change(turnOff))
        : button("bell", tr("Turn on notices"), change(turnOn), "primary")),
  );
}

/**
 * @param {Api.Notices} known
 * @param {Change} change
 */
function emailPart({ can_mail: canMail, email }, change) {
  const title = tr("By email");
  const none = !canMail && html("p", {}, tr("This server sends no email, since its host has not set that up."));
  if (!email) {
    const propose = (/** @type {string} */ address) =>
      change(() => request("PUT", "profile/email", { body: { address } }))();
    const about = meaning(tr("A confirmed address also brings your profile back. No other player sees it."));
    return part(title, none || [addressForm(tr("Your email address"), tr("Confirm it"), propose), about]);
  }
  const { address, confirmed, notices } = email;
  const remove = async () => {
    const loss = tr("The address will get no notices, and will no longer bring your profile back.");
    if (confirmed && !(await ask(loss, tr("Remove it")))) return;
    await request("DELETE", "profile/email");
    notify(tr("The address is removed."));
  };
  const toggle = () => request("PATCH", "profile/email", { body: { notices: !notices } });
  const settled = notices
    ? tr("It gets your notices, and can bring your profile back.")
    : tr("It gets no notices, but can bring your profile back.");
  return part(
    title,
    html("strong", { translate: "no" }, address),
    none || html("p", { role: "status" }, confirmed ? settled : tr("To confirm it, open the link in your mail.")),
    !confirmed && meaning(ONE_AT_A_TIME),
    html(
      "div",
      { class: "wrap" },
      confirmed && canMail && button("", notices ? tr("Stop the emails") : tr("Email me notices"), change(toggle)),
      button("bin", tr("Remove the address"), change(remove), "quiet"),
    ),
  );
}

/** For somebody whom nothing else can reach. @param {Api.Notices} known */
function otherwise({ can_mail: canMail }) {
  const advice = tr("Keep the table open in a tab, which chimes at your turn. “Your games” shows all that wait.");
  return (
    !canMail && obstacle() && part(tr("Meanwhile"), html("p", {}, advice), linkButton("", tr("Your games"), pathTo()))
  );
}

/**
 * @param {string} title
 * @param {(Kit.Child | Kit.Child[])[]} parts
 */
function part(title, ...parts) {
  return html("div", { role: "group", "aria-label": title }, html("h3", {}, title), ...parts);
}
