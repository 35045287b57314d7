// A link for somebody else's device, with its QR code.

import { notify, openDialog } from "../kit/dialogs.js";
import { fill, html, svg } from "../kit/dom.js";
import { attempt, request } from "./api.js";
import { field, menu } from "./fields.js";
import { button } from "./page.js";

/** @typedef {import("./routes.js").ServerInfo} ServerInfo */

const QUIET_ZONE = 4;

/**
 * The invitation is in the fragment, which a browser never sends, so no log or link preview gets it.
 * @param {string} id
 * @param {string} invitation
 */
export function invitationPath(id, invitation) {
  return `/t/${id}#join=${invitation}`;
}

/**
 * @param {string} title
 * @param {string} about what the link does
 * @param {string} path
 */
export async function share(title, about, path) {
  // Asked afresh: the server may have been restarted with --host since this page loaded.
  const { sharing } = /** @type {ServerInfo} */ (await request("GET", "server"));
  const local = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  const addresses = local ? (sharing.addresses ?? []) : [];
  const reachable = !local || (sharing.shared && addresses.length > 0);
  const link = html("input", {
    type: "text",
    readonly: true,
    onfocus: (event) => event.target.select(),
    "aria-label": "Link",
  });
  const code = html("div", { class: "qr" });
  const point = async (/** @type {string} */ origin) => {
    link.value = origin + path;
    if (reachable) await attempt(async () => fill(code, await qrCode(link.value)));
  };
  const choices = addresses.map((address) => ({ value: address, label: address }));
  const several = reachable && addresses.length > 1;
  const dialog = openDialog(title, [
    html("p", {}, about),
    reachable ? code : loopbackAdvice(sharing),
    html(
      "div",
      { class: "link-row" },
      link,
      button("copy", "Copy", () => copy(link), "primary"),
    ),
    several && field("Network", menu(choices, addresses[0], point, {}), "Pick the one that the other device is on."),
  ]);
  await point(reachable ? (addresses[0] ?? location.origin) : location.origin);
  return dialog;
}

/** @param {ServerInfo["sharing"]} sharing */
function loopbackAdvice({ shared, addresses, command }) {
  const advice = html("div", { class: "advice" }, html("h3", {}, "For now, this link works only on this computer"));
  if (shared)
    return fill(advice, [...advice.children], html("p", {}, "It is on no network. Join one, then look again."));
  const where = addresses?.length ? ` It will then start with ${addresses[0]}, and come with a QR code.` : "";
  return fill(
    advice,
    [...advice.children],
    html("p", {}, "To share it on your local network, stop the server (Ctrl-C) and start it like this:"),
    html("code", {}, command),
    html("p", {}, `Nothing will be lost: ask for the link again.${where}`),
  );
}

/** @param {string} text */
async function qrCode(text) {
  const { rows } = /** @type {{rows: string[]}} */ (await request("POST", "qr", { body: { text } }));
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const frame = {
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    role: "img",
    "aria-label": "QR code of the link",
  };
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
  notify(written || document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it from there.");
}
