// Records out of the browser and into it.

import { html } from "../kit/dom.js";
import { leaveFor, request } from "./api.js";
import { holdAll } from "./keyring.js";
import { pathTo } from "./paths.js";
import { importStudy } from "./study/opening.js";

/**
 * @param {{id: string, game: string}} table
 * @param {string | null} token
 */
export async function download({ id, game }, token) {
  const record = await request("GET", `tables/${id}/record`, { token });
  const file = new Blob([JSON.stringify(record), "\n"], { type: "application/json" });
  saveFile(file, `mythtable-${game}-${new Date().toLocaleDateString("sv")}.json`);
}

/**
 * @param {Blob} file
 * @param {string} name the browser makes it fit for a file
 */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
export async function upload(file) {
  if (/"format":\s*"mythtable-study"/.test(await file.slice(0, 50).text())) return importStudy(file);
  const made = await request("POST", "records", { body: file });
  await holdAll(made);
  await leaveFor(pathTo("t", made.id, "replay"));
}
