// The ways into a new study.

import { leaveFor, request } from "../api.js";
import { pathTo } from "../paths.js";
import { write } from "../storage.js";

/**
 * @param {{position: unknown, seat?: number | null, steps?: string[], name?: string | null}
 *   | {from: {table: string, moment: number}, name?: string | null}} body
 * @param {{choose?: boolean, eyes?: string}} [settings] whether chance is chosen by hand, and whose view is shown
 */
export async function openStudy(body, settings) {
  /** @type {Api.OpenedStudy} */
  const opened = await request("POST", "studies", { body });
  if (settings) write(`study:${opened.id}`, settings);
  await visitStudy(opened);
}

/** @param {File} file a study or a position */
export async function importStudy(file) {
  await visitStudy(await request("POST", "studies/imports", { body: file }));
}

/** @param {Api.OpenedStudy} opened */
export function visitStudy({ id, at }) {
  return leaveFor(`${pathTo("studies", id)}?at=${at}`);
}
