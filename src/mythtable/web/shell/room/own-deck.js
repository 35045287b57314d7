// Bringing a deck of one's own to a seat.

import { notify } from "../../kit/dialogs.js";
import { request } from "../api.js";
import { fileChooser } from "../fields.js";
import { roundButton } from "../page.js";

export const SHEET_TYPES = ".xlsx,.xlsm,.ods,.xls,.csv,.tsv,.txt,.zip";

/**
 * A button that asks for a sheet, hands on the deck that the server finds in it, and tells what was not read.
 * @param {string} label
 * @param {(deck: {name: string}) => unknown} choose
 */
export function deckOpener(label, choose) {
  const chooser = fileChooser(SHEET_TYPES, async (file) => {
    const { skipped, ...deck } = await request("POST", `sheets?name=${encodeURIComponent(file.name)}`, { body: file });
    if (skipped) notify(skipped);
    await choose(deck);
  });
  return [roundButton("upload", label, () => chooser.click()), chooser];
}
