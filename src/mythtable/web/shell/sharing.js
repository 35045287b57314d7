// A link for somebody else's device, with its QR code.

import { notify, openDialog } from "../kit/dialogs.js";
import { fill, html, svg } from "../kit/dom.js";
import { tr, trc, trNodes } from "../kit/words.js";
import { attempt, request } from "./api.js";
import { field, menu } from "./fields.js";
import { button } from "./page.js";
import { pathTo } from "./paths.js";

const QUIET_ZONE = 4;

/**
 * The invitation is in the fragment, which a browser never sends, so no log or link preview gets it.
 * @param {string} id
 * @param {string} invitation
 */
export function invitationPath(id, invitation) {
  return `${pathTo("t", id)}#join=${invitation}`;
}

/**
 * @param {string} title
 * @param {string} about what the link does
 * @param {string} path
 */
export async function share(title, about, path) {
  // Asked afresh: the server may have been restarted with --host since this page loaded.
  const { sharing } = /** @type {Api.ServerInfo} */ (await request("GET", "server"));
  const local = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  const addresses = local ? (sharing.addresses ?? []) : [];
  const reachable = !local || (sharing.shared && addresses.length > 0);
  const link = html("input", { type: "text", readonly: true, "aria-label": tr("Link") });
  link.onfocus = () => link.select();
  const code = html("div", { class: "qr" });
  const point = async (/** @type {string} */ address) => {
    link.value = new URL(path, address).href;
    if (reachable) await attempt(async () => fill(code, await qrCode(link.value)));
  };
  const choices = addresses.map((address) => ({ value: address, label: address }));
  const several = reachable && addresses.length > 1;
  const copier = button("copy", trc("to the clipboard", "Copy"), () => copy(link), "primary");
  const dialog = openDialog(title, [
    html("p", {}, about),
    reachable ? code : loopbackAdvice(sharing),
    html("div", { class: "link-row" }, link, copier),
    several &&
      field(
        tr("Network"),
        menu(choices, addresses[0], point, { translate: "no" }),
        tr("Pick the one that the other device is on."),
      ),
  ]);
  await point(reachable ? (addresses[0] ?? location.origin) : location.origin);
  return dialog;
}

/** @param {Api.ServerInfo["sharing"]} sharing */
function loopbackAdvice({ shared, addresses, command }) {
  const say = (/** @type {Kit.Child[]} */ ...words) => html("p", {}, words);
  const address = html("span", { translate: "no" }, addresses?.[0]);
  const where = addresses?.length
    ? trNodes("It will then start with {address}, and come with a QR code.", { address })
    : [];
  // A line must not end between an option's dashes and its name.
  const parts = command?.split(/(--[a-z-]+)/).map((part, place) => (place % 2 ? html("span", {}, part) : part));
  const steps = shared
    ? say(tr("It is on no network. Join one, then look again."))
    : [
        say(tr("To share it on your local network, stop the server (Ctrl-C) and start it like this:")),
        html("code", { translate: "no" }, parts),
        say(tr("Nothing will be lost: ask for the link again."), " ", ...where),
      ];
  return html("div", { class: "advice" }, html("h3", {}, tr("For now, this link works only on this computer")), steps);
}

/** @param {string} text */
async function qrCode(text) {
  const { rows } = /** @type {{rows: string[]}} */ (await request("POST", "qr", { body: { text } }));
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const frame = { viewBox, role: "img", "aria-label": tr("QR code of the link") };
  return svg("svg", frame, svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }));
}

/** @param {HTMLInputElement} link */
async function copy(link) {
  link.select();
  // The clipboard interface is missing over plain HTTP on a local network.
  const written = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  const copied = written || document.execCommand("copy");
  notify(copied ? tr("The link is copied.") : tr("The link is selected: copy it from there."));
}
