// After a game against bots: which level to play next, and why.

import { fill, html } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { gameNamed } from "../games.js";
import { button } from "../page.js";
import { nextLevel, quickPlan, seatBots, startTable } from "../room/table-plan.js";
import { levelNumber } from "../words.js";

/**
 * It stays hidden unless this table is the latest that counts for this person.
 * @param {Api.ServerInfo} server
 * @param {Api.Table} table
 * @param {HTMLElement} rematch which is no longer the main button if another level is offered
 */
export function nextLevelOffer(server, table, rematch) {
  const element = html("div", { class: "next-level row wrap", role: "status", hidden: true });
  const game = gameNamed(server, table.game);
  nextLevel(game).then((next) => {
    if (next?.table !== table.id) return;
    const play = async () => {
      const plan = await quickPlan(game);
      seatBots(plan, next.level);
      await startTable(game, plan);
    };
    const changes = next.level !== next.played;
    const label = tr("Play level {number}", { number: levelNumber(next.level) });
    fill(element, html("p", {}, next.reason), changes && button("play", label, play, "primary"));
    if (changes) rematch.classList.remove("primary");
    element.hidden = false;
  });
  return element;
}
