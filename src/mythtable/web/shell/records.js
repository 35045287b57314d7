// Records out of the browser and into it.

import { html } from "../kit/dom.js";
import { leaveFor, request } from "./api.js";
import { holdAll } from "./keyring.js";

/**
 * @param {{id: string, game: string}} table
 * @param {string | null} token
 */
export async function download({ id, game }, token) {
  const record = await request("GET", `tables/${id}/record`, { token });
  const href = URL.createObjectURL(new Blob([JSON.stringify(record), "\n"], { type: "application/json" }));
  html("a", { href, download: `mythtable-${game}-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
export async function upload(file) {
  const made = await request("POST", "records", { body: file });
  holdAll(made);
  await leaveFor(`/t/${made.id}/replay`);
}
