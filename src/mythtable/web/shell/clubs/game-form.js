// Choosing what a club's table or league plays.

import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { clockField } from "../clocks/clock-field.js";
import { DAY } from "../clocks/durations.js";
import { field, menu, switcher } from "../fields.js";
import { gameNamed } from "../games.js";
import { optionFields } from "../room/options.js";

/**
 * The fields, and the plan that they keep up to date.
 * @param {Api.ServerInfo} server
 * @param {string} [aboutPlayers]
 */
export function gameForm(server, aboutPlayers) {
  const fresh = (/** @type {Api.GameInfo} */ game) => ({ game: game.name, players: game.players[0], options: {} });
  /** @type {{game: string, players: number, options: Record<string, unknown>, clock: Api.Clock | null}} */
  const plan = { ...fresh(server.games[0]), clock: { start: 3 * DAY, add: DAY, cap: 3 * DAY } };
  const [element, options] = [html("div", { class: "stack" }), html("div", { class: "stack" })];
  const more = html("details", { class: "club-options" }, html("summary", {}, tr("Options")), options);

  /** @param {Partial<typeof plan>} changed */
  function change(changed) {
    Object.assign(plan, changed);
    const game = gameNamed(server, plan.game);
    const games = server.games.map(({ name, title }) => ({ value: name, label: title }));
    const counts = game.players.map((count) => ({ value: String(count), label: String(count) }));
    const players = switcher("players", counts, String(plan.players), (count) => change({ players: Number(count) }));
    patch(
      element,
      field(
        tr("Game"),
        menu(games, plan.game, (name) => change(fresh(gameNamed(server, name))), {}),
      ),
      field(tr("Players"), players, aboutPlayers),
      clockField(plan.clock, (clock) => change({ clock })),
    );
    // Seats are drawn or rotated, so nobody chooses which goes first.
    const offered = { ...game, options: game.options.filter(({ kind }) => kind !== "seat") };
    const edit = (/** @type {object} */ values) => change({ options: { ...plan.options, ...values } });
    patch(options, optionFields(offered, plan.options, plan.players, edit));
  }

  change({});
  return { plan, fields: [element, more] };
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {string} [translate] "no" for what a user wrote
 */
export function tickBox(label, checked, translate) {
  const input = html("input", { type: "checkbox", checked });
  return { input, field: html("label", { class: "tick-box row", translate }, input, label) };
}
