// The profile's page: a name, devices, ways back in, and the person's data.

import { load } from "../../kit/assets.js";
import { ask, notify, openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { attempt, request } from "../api.js";
import { syncDecks } from "../decks/sync.js";
import { field, meaning } from "../fields.js";
import { tieAll } from "../keyring.js";
import { languageSwitch } from "../language.js";
import { emailRecoveryForm, followEmailLink, offerToStop } from "../notices/email.js";
import { ABOUT, noticesPanel } from "../notices/panel.js";
import { button, showPage, topBar } from "../page.js";
import { saveFile } from "../records.js";
import { LONGEST_NAME } from "../words.js";
import { loadProfile, profile } from "./current.js";
import { clearBrowser, deviceList } from "./devices.js";
import { offerProfile, recoveryForm } from "./sign-in.js";

export async function showProfile() {
  addEventListener("hashchange", () => location.reload());
  await Promise.all([load(import.meta.url, "profile.css"), tieAll()]);
  const asked = new URLSearchParams(location.hash.slice(1));
  const [link, email, stop] = ["link", "email", "stop"].map((name) => asked.get(name)?.slice(0, 100));
  if (link) return offerProfile({ link });
  if (email) return followEmailLink(email);
  if (stop) return offerToStop(stop);

  /** @type {Api.Notices} */
  let known = await request("GET", "profile/notices");
  const panel = profile && (await noticesPanel(known));
  const notices = panel && section(tr("Notices"), ABOUT, panel.element);

  const parts = html("div", { class: "profile-parts" });
  const rest =
    profile && section(tr("Your data"), tr("Your games, chat, decks and settings, in one file."), dataButtons());
  const recovery = section(
    tr("Have a profile elsewhere?"),
    tr("Press “Link a device” on a device that has it, or enter its recovery code here."),
    recoveryForm(),
    known.can_mail && emailRecoveryForm(),
  );
  const draw = () => patch(parts, profile ? sections(profile, known, redraw) : []);
  async function redraw() {
    await loadProfile();
    known = (await panel?.draw()) ?? known;
    draw();
  }
  const about = profile
    ? tr("It holds your name, games, decks and settings. It has no password.")
    : tr("You get one when you first take a seat or keep a deck. There is nothing to sign up for.");
  const title = tr("Your profile");
  const card = html(
    "main",
    { class: "lone-card stack paper" },
    html("h1", {}, title),
    html("p", {}, about),
    languageSwitch(),
    parts,
    notices,
    rest,
    recovery,
  );
  showPage("profile", title, topBar(), card);
  draw();
  if (asked.has("notices")) notices?.scrollIntoView();
}

/**
 * @param {Api.Profile} shown
 * @param {Api.Notices} known
 * @param {() => Promise<unknown>} redraw
 */
function sections(shown, known, redraw) {
  return [
    nameField(shown),
    section(tr("Devices"), tr("Each has all your games and decks."), ...deviceList(shown, redraw)),
    recoveryCode(shown, known, redraw),
  ];
}

/**
 * @param {string} title
 * @param {string} about
 * @param {Kit.Child[]} parts
 */
function section(title, about, ...parts) {
  return html("section", { "aria-label": title }, html("h2", {}, title), meaning(about), parts);
}

/** @param {Api.Profile} shown */
function nameField({ name }) {
  const rename = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    attempt(async () => {
      await request("PATCH", "profile", { body: { name: target.value.trim() || null } });
      await loadProfile();
      notify(tr("Your name is saved."));
    });
  const input = { type: "text", value: name ?? "", maxlength: LONGEST_NAME, autocomplete: "nickname" };
  return field(
    tr("Your name"),
    html("input", { ...input, onchange: rename }),
    tr("For the seats that you take from now on."),
  );
}

/**
 * @param {Api.Profile} shown
 * @param {Api.Notices} known
 * @param {() => Promise<unknown>} redraw
 */
function recoveryCode({ has_recovery_code: hasOne }, { can_mail: canMail, email }, redraw) {
  const voids = tr("The recovery code that you have will stop working.");
  const make = async () => {
    if (hasOne && !(await ask(voids, tr("Make a new one")))) return;
    const { secret } = await request("POST", "profile/recovery-code");
    const advice = tr(
      "Write it down, or put it in your password manager. Whoever has it can play as you. It is shown only now.",
    );
    const code = html("p", { class: "recovery-code", translate: "no" }, secret);
    openDialog(tr("Your recovery code"), [code, html("p", {}, advice)]);
    await redraw();
  };
  const withdraw = async () => {
    if (await ask(voids, tr("Withdraw it"))) await request("DELETE", "profile/recovery-code").then(redraw);
  };
  return section(
    tr("If you lose your devices"),
    hasOne
      ? tr("Your recovery code brings the profile back.")
      : canMail && email?.confirmed
        ? tr("Your email address brings the profile back. A recovery code would too.")
        : tr("Only a recovery code can bring the profile back, and you have none."),
    html(
      "div",
      { class: "buttons" },
      button("quill", hasOne ? tr("Make a new code") : tr("Make a recovery code"), make),
      hasOne && button("close", tr("Withdraw the code"), withdraw, "quiet"),
    ),
  );
}

function dataButtons() {
  const download = async () => {
    await syncDecks();
    saveFile(await request("GET", "profile/export", { asFile: true }), "mythtable-profile.json");
  };
  const remove = async () => {
    const question = tr(
      "This deletes your decks, your studies, your puzzle results, your chat and your games against bots, on every device and for good. You resign your games with other people, which go on without your name.",
    );
    if (!(await ask(question, tr("Delete my profile")))) return;
    await request("DELETE", "profile", { seconds: 180 });
    await clearBrowser();
  };
  return html(
    "div",
    { class: "buttons" },
    button("download", tr("Download"), download),
    button("bin", tr("Delete the profile"), remove, "quiet"),
  );
}
