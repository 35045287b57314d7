// What each hex is, in words, for its tooltip and for a screen reader.

import { html } from "../../kit/dom.js";
import { tipText } from "../../kit/tooltip.js";
import { capital, series } from "../../kit/words.js";
import { aims } from "../move/spots.js";
import { aimName, islandName, plural } from "../words.js";

/** @import { Play } from "../move/play.js" */

/**
 * @param {Play} play
 * @param {string} hex
 */
export function hexTip(play, hex) {
  const [name, text] = describe(play, hex);
  const uses = aims(play.open.get(`hex:${hex}`) ?? []).map(([move]) => {
    const then = move.kind === "sail" && move.meaning ? `; ${move.meaning}` : "";
    const how = move.way && `: ${move.way}`;
    return html("p", { class: "delphi d-use" }, `${aimName(move, play.legend)}${how}${then}`);
  });
  return [...tipText(`${name} · ${hex}`, `${text} ${ships(play, hex)}`.trim(), play.why(`hex:${hex}`)), ...uses];
}

/**
 * @param {Play} play
 * @param {string} hex
 */
export function hexLabel(play, hex) {
  return `${hex}, ${describe(play, hex)[0]}${play.open.has(`hex:${hex}`) ? ", a target" : ""}`;
}

/**
 * @param {Play} play
 * @param {string} hex
 */
function ships({ frame }, hex) {
  const here = frame.players.filter((_, seat) => frame.view.players[seat].hex === hex).map((player) => player.title);
  return here.length ? `${series(here)} ${here.length > 1 ? "are" : "is"} here.` : "";
}

/**
 * @param {Play} play
 * @param {string} hex
 * @returns {[name: string, text: string]}
 */
function describe(play, hex) {
  const { legend, frame } = play;
  const { view, aids, seat } = frame;
  const [kind, colour] = view.board[hex].split(" ");
  switch (kind) {
    case "sea":
      return [`${capital(colour)} sea`, ""];
    case "shallow":
      return ["Shallows", "No ship can stop here."];
    case "zeus":
      return ["Zeus", "Return here when your tasks are done."];
    case "cloud":
      return cloud(play, hex, colour);
    case "temple":
      return [`${capital(colour)} temple`, legend.actions.offer];
    case "city":
      return [`${capital(colour)} city`, city(play, colour)];
    case "offering":
      return ["Offering island", `Offerings to load: ${series(view.offerings[hex]) || "none"}.`];
    case "sites":
      return ["Statue island", `Free sites: ${series(view.free_sites[hex]) || "none"}. ${legend.actions.raise}`];
  }
  const beasts = view.monsters[hex].map((beast) => `the ${beast} ${legend.monsters[beast]}`);
  const odds = seat !== null && aids.players[seat].fight;
  const chance = odds ? ` You win with ${odds.needed} or more (${odds.percent}% a roll).` : "";
  return ["Monster island", beasts.length ? `${capital(series(beasts))}.${chance}` : "Its monsters are slain."];
}

/**
 * @param {Play} play
 * @param {string} colour
 */
function city({ frame: { view }, legend }, colour) {
  const taken = view.players.flatMap((player) => player.companions);
  const left = Object.entries(legend.companions)
    .filter(([name, companion]) => companion.colour === colour && !taken.includes(name))
    .map(([name, { kind }]) => `${capital(name)} (${kind})`);
  return `${plural(view.statues[colour], `${colour} statue`)} to load. Companions left: ${series(left) || "none"}.`;
}

/**
 * @param {Play} play
 * @param {string} hex
 * @param {string} border
 * @returns {[name: string, text: string]}
 */
function cloud({ frame, legend }, hex, border) {
  const { tile, face_up, shrine } = frame.view.islands[hex];
  if (tile && face_up) {
    return [islandName(legend, tile), shrine ? "Its shrine is built." : `A shrine here takes a ${border} die.`];
  }
  const lookers = frame.players.filter((_, seat) => frame.view.players[seat].looked.includes(hex));
  const seen = lookers.length ? ` Seen by ${series(lookers.map((player) => player.title))}.` : "";
  const reward = tile && legend.letters[tile.split(" ")[1]].reward;
  const known = tile ? ` It is ${islandName(legend, tile)}: a shrine if you need one there, or else ${reward}.` : "";
  return ["Face-down island", `A ${border} die explores it.${known}${seen}`];
}
