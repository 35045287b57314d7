// Each game's folder is named as the server names the game.

import { Refusal } from "./api.js";

/**
 * @param {import("./routes.js").ServerInfo} server
 * @param {string} name
 */
export function gameNamed(server, name) {
  const game = server.games.find((one) => one.name === name);
  if (!game) throw new Refusal("There is no such game. Check the link.", 404);
  return game;
}

/**
 * @param {import("./routes.js").GameInfo} game
 * @returns {Promise<import("../kit/board.js").GameModule>}
 */
export function moduleOf(game) {
  return import(`../${game.name}/index.js`);
}

/** @param {{name: string}} game */
export function coverOf(game) {
  return new URL(`../${game.name}/cover.svg`, import.meta.url).pathname;
}
