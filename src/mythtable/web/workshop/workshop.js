// The workshop's two pages: where a deck is begun, and the deck itself.

import { loadCardArt } from "../gods/card/deck.js";
import { load } from "../kit/assets.js";
import { request } from "../shell/api.js";
import { showEditor } from "./editor.js";
import { openWork } from "./keeping.js";
import { showStart } from "./start.js";

/**
 * @param {import("../shell/routes.js").ServerInfo} server
 * @param {string | undefined} key a kept deck's id, or a draft's name in this browser
 */
export async function showWorkshop(server, key) {
  const styles = load(import.meta.url, "start.css", "editor.css", "form.css", "dialogs.css");
  const [about] = await Promise.all([request("GET", "workshop"), loadCardArt(), styles]);
  const shop = { ...about, server };
  if (key) showEditor(await openWork(shop, key));
  else showStart(shop);
}
