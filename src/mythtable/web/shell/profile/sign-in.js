// Making this browser a device of a profile that exists, by a link or a recovery code.

import { html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { action, leaveFor, request } from "../api.js";
import { syncDecks } from "../decks/sync.js";
import { field } from "../fields.js";
import { tieAll } from "../keyring.js";
import { button, linkButton, showCard } from "../page.js";
import { pathTo } from "../paths.js";
import { profile } from "./current.js";

/**
 * Waits for a click, so that merely opening a link spends nothing, and nobody is signed in to a stranger's profile.
 * @param {{link: string} | {recovery_code: string} | {email_link: string}} body
 */
export async function offerProfile(body) {
  /** @type {Api.Offer} */
  const { name, yours } = await request("POST", "profile/offer", { body });
  const home = linkButton("", yours ? tr("Your games") : tr("Cancel"), pathTo());
  if (yours) {
    const advice = tr("This device already has that profile. Use the link or code on another one.");
    return showCard(tr("Already signed in"), html("p", {}, advice), html("div", { class: "actions" }, home));
  }
  const signIn = async () => {
    await request("POST", "profile/devices", { body });
    await Promise.all([tieAll(), syncDecks()]);
    await leaveFor(pathTo());
  };
  showCard(
    tr("Use your profile on this device"),
    html("p", {}, name ? html("strong", { translate: "no" }, name) : tr("This profile has no name yet.")),
    profile &&
      html("p", {}, tr("The games and decks that you have here will join it, and so will your other devices.")),
    html(
      "p",
      { class: "advice" },
      tr(
        "Go on only if this profile is your own. If somebody else sent you this, cancel: they could see your hands, move for you and lock you out.",
      ),
    ),
    html("div", { class: "actions" }, home, button("", tr("This is my profile"), signIn, "primary")),
  );
}

export function recoveryForm() {
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = html("input", { type: "text", required: true, maxlength: 100, ...plain });
  return html(
    "form",
    { class: "one-field", onsubmit: action(() => offerProfile({ recovery_code: code.value })) },
    field(tr("Recovery code"), code),
    html("button", { class: "button" }, tr("Sign in")),
  );
}
