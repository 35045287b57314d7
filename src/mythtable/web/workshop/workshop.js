// The workshop's two pages: where a deck is begun, and the deck itself.

import { loadCardArt } from "../gods/card/deck.js";
import { load } from "../kit/assets.js";
import { request } from "../shell/api.js";
import { syncDecks } from "../shell/decks/sync.js";
import { showEditor } from "./editor/editor.js";
import { openWork } from "./saving.js";
import { showStart } from "./start.js";

/**
 * @param {Api.ServerInfo} server
 * @param {string | undefined} key a kept deck's id, or a draft's name
 */
export async function showWorkshop(server, key) {
  const styles = load(import.meta.url, "start.css", "editor/editor.css", "editor/form.css", "editor/dialogs.css");
  const [about] = await Promise.all([request("GET", "workshop"), loadCardArt(), styles, syncDecks()]);
  const shop = { ...about, server };
  if (key) showEditor(await openWork(shop, key));
  else await showStart(shop);
}
