// An email address's field, and the pages that the links in our mail lead to.

import { notify } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action, request } from "../api.js";
import { field } from "../fields.js";
import { button, linkButton, showCard } from "../page.js";
import { pathTo } from "../paths.js";
import { offerProfile } from "../profile/sign-in.js";

export const ONE_AT_A_TIME = tr("If no mail comes, look for an earlier one. None is sent while the last link works.");

/**
 * @param {string} label
 * @param {string} words of its button
 * @param {(address: string) => Promise<unknown>} send
 */
export function addressForm(label, words, send) {
  const input = html("input", { type: "email", required: true, maxlength: 254, autocomplete: "email" });
  const onsubmit = (/** @type {any} */ event) => action(() => send(event.target.elements[0].value))(event);
  return html(
    "form",
    { class: "one-field", onsubmit },
    field(label, input),
    html("button", { class: "button" }, words),
  );
}

export function emailRecoveryForm() {
  return addressForm(tr("Or your email address"), tr("Mail me a link"), async (address) => {
    await request("POST", "profile/email/recovery", { body: { address } });
    notify(tr("If a profile has that address, its link is in your mail. It may be in an earlier message."));
  });
}

/**
 * Waits for a click, since mail scanners open links.
 * @param {string} link
 */
export async function followEmailLink(link) {
  const body = { email_link: link };
  /** @type {Api.EmailOffer} */
  const { name, yours, address, confirmed } = await request("POST", "profile/email/offer", { body });
  if (confirmed) return offerProfile(body);
  const confirm = async () => {
    await request("POST", "profile/email/confirmation", { body });
    showDone(tr("The address is confirmed"), tr("It gets your notices, and can bring your profile back."));
  };
  const whose = name ? html("strong", { translate: "no" }, name) : tr("This profile has no name yet.");
  const care = tr("It was asked for in another browser, by the profile below. Go on only if that was you.");
  showCard(
    tr("Confirm your address"),
    html("p", {}, html("strong", { translate: "no" }, address)),
    ...(yours ? [] : [html("p", { class: "advice" }, care), html("p", {}, whose)]),
    choice(button("", tr("Confirm"), confirm, "primary")),
  );
}

/** @param {string} token */
export function offerToStop(token) {
  const stop = async () => {
    await request("POST", `notices/stop/${encodeURIComponent(token)}`);
    showDone(tr("The emails have stopped"), tr("You can turn them on again in your profile."));
  };
  const about = tr(
    "You will get no more notices of your games by email. The address can still bring your profile back.",
  );
  showCard(tr("Stop the emails"), html("p", {}, about), choice(button("", tr("Stop them"), stop, "primary")));
}

/** @param {HTMLElement} yes */
function choice(yes) {
  return html("div", { class: "actions" }, linkButton("", tr("Cancel"), pathTo()), yes);
}

/**
 * @param {string} title
 * @param {string} about
 */
function showDone(title, about) {
  history.replaceState(null, "", pathTo("profile"));
  const home = linkButton("", tr("Your games"), pathTo(), "primary");
  showCard(title, html("p", { role: "status" }, about), html("div", { class: "actions" }, home));
}
