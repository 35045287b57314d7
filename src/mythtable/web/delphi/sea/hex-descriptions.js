// What each hex is, in words, for its tooltip and for a screen reader.

import { html } from "../../kit/dom.js";
import { tipText } from "../../kit/tooltip.js";
import { capital, joined, series, tr, trn } from "../../kit/words.js";
import { aims } from "../move/spots.js";
import { aimName, fightOdds, withWay } from "../words.js";

/**
 * @param {Delphi.Play} play
 * @param {string} hex
 */
export function hexTip(play, hex) {
  const [name, text] = describe(play, hex);
  const uses = aims(play.open.get(`hex:${hex}`) ?? []).map(([move]) => {
    const then = move.kind === "sail" && move.meaning && [html("br"), move.meaning];
    return html("p", { class: "delphi d-use" }, withWay(aimName(move, play), move), then || null);
  });
  const here = play.players.filter((player) => player.hex === hex).map((player) => player.title);
  const ships = here.length > 0 && trn("{who} is here.", "{who} are here.", here.length, { who: series(here) });
  return [...tipText(`${name} · ${hex}`, joined(text, ships), play.why(`hex:${hex}`)), ...uses];
}

/**
 * @param {Delphi.Play} play
 * @param {string} hex
 */
export function hexLabel(play, hex) {
  const [name] = describe(play, hex);
  return play.open.has(`hex:${hex}`) ? tr("{hex}, {name}, a target", { hex, name }) : `${hex}, ${name}`;
}

/**
 * @param {Delphi.Play} play
 * @param {string} hex
 * @returns {[name: string, text: string]}
 */
function describe(play, hex) {
  const { names, actions } = play.legend;
  const { view } = play.frame;
  const [kind, id] = view.board[hex].split(" ");
  const colour = names.colour[id];
  const colours = series((view.offerings[hex] ?? view.free_sites[hex] ?? []).map((one) => names.colour[one]));
  switch (kind) {
    case "sea":
      return [capital(tr("{colour} sea", { colour })), ""];
    case "shallow":
      return [tr("Shallows"), tr("No ship can stop here.")];
    case "zeus":
      return [tr("Zeus"), tr("Return here when your tasks are done.")];
    case "cloud":
      return cloud(play, hex, names.source[id]);
    case "temple":
      return [capital(tr("{colour} temple", { colour })), actions.offer];
    case "city":
      return [capital(tr("{colour} city", { colour })), city(play, id)];
    case "offering":
      return [tr("Offering island"), colours ? tr("Offerings to load: {colours}.", { colours }) : tr("None is left.")];
    case "sites": {
      const free = colours ? tr("Free sites: {colours}.", { colours }) : tr("No site is free.");
      return [tr("Statue island"), joined(free, actions.raise)];
    }
  }
  const beasts = capital(series(view.monsters[hex].map((beast) => names.foe[beast])));
  const odds = play.viewer && fightOdds(play.viewer.fight);
  return [tr("Monster island"), beasts ? joined(`${beasts}.`, odds) : tr("Its monsters are slain.")];
}

/**
 * @param {Delphi.Play} play
 * @param {string} id its colour
 */
function city({ frame, players, legend: { names, companions } }, id) {
  const taken = players.flatMap((player) => player.companions);
  const left = Object.entries(companions)
    .filter(([name, { colour }]) => colour === id && !taken.includes(name))
    .map(([name, { kind }]) => `${names.companion[name]} (${names.role[kind]})`);
  const [count, colour] = [frame.view.statues[id], names.colour[id]];
  return joined(
    trn("{count} {colour} statue to load.", "{count} {colour} statues to load.", count, { colour }),
    left.length ? tr("Companions left: {companions}.", { companions: series(left) }) : tr("No companion is left."),
  );
}

/**
 * @param {Delphi.Play} play
 * @param {string} hex
 * @param {string} die the name of the one that matches its border
 * @returns {[name: string, text: string]}
 */
function cloud({ frame, players, legend }, hex, die) {
  const { tile, face_up, shrine } = frame.view.islands[hex];
  const island = legend.names.island[tile ?? ""];
  if (face_up) return [island, shrine ? tr("Its shrine is built.") : tr("A shrine here takes a {die}.", { die })];
  const who = series(players.filter((player) => player.looked.includes(hex)).map((player) => player.title));
  const reward = tile && legend.letters[tile.split(" ")[1]].reward;
  const known = reward && tr("It is {island}: a shrine if you need one there, or else {reward}.", { island, reward });
  const seen = who && tr("Seen by {who}.", { who });
  return [tr("Face-down island"), joined(tr("A {die} explores it.", { die }), known, seen)];
}
