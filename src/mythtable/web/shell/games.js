// Each game's folder is named as the server names the game.

import { tr } from "../kit/words.js";
import { Refusal } from "./api.js";

/**
 * @param {Api.ServerInfo} server
 * @param {string} name
 */
export function gameNamed(server, name) {
  const game = server.games.find((one) => one.name === name);
  if (!game) throw new Refusal(tr("There is no such game. Check the link."), 404);
  return game;
}

/**
 * @param {Api.GameInfo} game
 * @returns {Promise<Kit.GameModule>}
 */
export function moduleOf(game) {
  return import(`../${game.name}/index.js`);
}

/** @param {{name: string}} game */
export function coverOf(game) {
  return new URL(`../${game.name}/cover.svg`, import.meta.url).pathname;
}
