// Bringing a deck of one's own to a seat.

import { html } from "../../kit/dom.js";
import { attempt, request } from "../api.js";
import { roundButton } from "../page.js";

/**
 * A button that asks for a sheet, and hands on the deck that the server finds in it.
 * @param {string} label
 * @param {(deck: {name: string}) => unknown} choose
 */
export function deckOpener(label, choose) {
  const chooser = html("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const path = `sheets?name=${encodeURIComponent(file.name)}`;
    await attempt(async () => choose(await request("POST", path, { body: file })));
    chooser.value = ""; // so that the same file, mended, can be chosen again
  };
  return [roundButton("upload", label, () => chooser.click()), chooser];
}
