// Bringing a deck of one's own to a seat.

import { notify } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { attempt, request } from "../api.js";
import { roundButton } from "../page.js";

export const SHEET_TYPES = ".xlsx,.xlsm,.ods,.xls,.csv,.tsv,.txt";

/**
 * A button that asks for a sheet, hands on the deck that the server finds in it, and tells what was not read.
 * @param {string} label
 * @param {(deck: {name: string}) => unknown} choose
 */
export function deckOpener(label, choose) {
  const chooser = html("input", { type: "file", accept: SHEET_TYPES, hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const path = `sheets?name=${encodeURIComponent(file.name)}`;
    await attempt(async () => {
      const { skipped, ...deck } = await request("POST", path, { body: file });
      if (skipped) notify(skipped);
      await choose(deck);
    });
    chooser.value = ""; // so that the same file, mended, can be chosen again
  };
  return [roundButton("upload", label, () => chooser.click()), chooser];
}
