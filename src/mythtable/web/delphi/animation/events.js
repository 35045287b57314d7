// Acts out what has just happened. The board waits only for the dice of fights and the Titan, so all may be skipped.

import { svg } from "../../kit/dom.js";
import { animate, hurried, pause } from "../../kit/motion.js";
import { tr } from "../../kit/words.js";
import { art, figure, gear, godArt, picture, tablet } from "../pieces.js";
import { centre } from "../sea/grid.js";
import { prop } from "../sea/terrain.js";

/** @import { Scenes } from "./scenes.js" */
/** @typedef {{element: HTMLElement, play: Delphi.Play, sea: Delphi.Sea, scenes: Scenes}} Table */

const BANNER = 1700;
// How long a rival's deed holds the table; its banner stays on a little after.
const BEAT = 650;

/**
 * @param {Table} table
 * @param {Kit.GameEvent[]} events
 * @param {boolean} own whether the viewer made the move, and so must not be kept from the next one
 */
export async function actOut(table, events, own) {
  const titan = events.findIndex((event) => event.kind === "titan");
  const deeds = titan < 0 ? events : events.slice(0, titan);
  if (hurried()) return;
  const shown = Promise.all([...deeds.map((event) => deed(table, event, events)), gains(table, deeds)]);
  const home = events.find((event) => event.kind === "home");
  if (!own || home || titan >= 0) await shown;
  if (home) await table.scenes.banner(art("zeus"), tr("The final round"), home.text, 2400, "grand");
}

/**
 * The frame without what would give the Titan's roll away: the injuries, and the question that follows from them.
 * @param {Delphi.Frame} frame
 * @param {Delphi.Frame} before
 * @returns {Delphi.Frame}
 */
export function beforeTheTitan(frame, { view, aids }) {
  const players = frame.view.players.map((player, seat) => ({ ...player, injuries: view.players[seat].injuries }));
  const helps = frame.aids.players.map((help, seat) => ({ ...help, must_recover: aids.players[seat].must_recover }));
  return {
    ...frame,
    moves: [],
    canUndo: false,
    question: tr("The Titan attacks…"),
    view: { ...frame.view, players, queue: [] },
    aids: { ...frame.aids, players: helps, obstacles: [] },
  };
}

/**
 * @param {Table} table
 * @param {Kit.GameEvent} event
 * @param {Kit.GameEvent[]} events
 * @returns {Promise<unknown> | undefined}
 */
function deed(table, { kind, seat, text, facts = {} }, events) {
  if (seat === null) return;
  const { sea, play, scenes, element } = table;
  const { legend, frame } = play;
  const { hex, colour, from, tile, god, equipment, companion } = /** @type {Record<string, string>} */ (facts);
  const player = play.players[seat];
  const ship = centre(player.hex);
  /** @type {(picture: Element, title: string, text: string) => Promise<void>} */
  const tell = (...parts) => {
    scenes.banner(...parts, BANNER);
    return pause(BEAT);
  };
  switch (kind) {
    case "sail":
      sea.camera.reveal(centre(hex));
      if (events.some((event) => event.facts?.god === "poseidon" && event.kind === "power"))
        return sea.fleet.dive(seat);
      return sea.fleet.sail(seat, sea.route(seat, from, hex));
    case "roll":
      if (player.own && !frame.replay) sea.bringIntoSight(); // to watch the rivals
      return tumble([...element.querySelectorAll(`[data-dice="${seat}"] .d-art`)]);
    case "load-offering":
    case "load-statue":
      return fly(table, figure(kind.slice("load-".length), colour, 0, 0, 52), centre(hex), ship);
    case "offer":
    case "raise": {
      const cargo = kind === "offer" ? "offering" : "statue";
      fly(table, figure(cargo, colour, 0, 0, 52), ship, centre(hex));
      return tell(art(cargo, colour), tr("A task is done"), text);
    }
    case "slay":
      vanish(table, figure(`monster-${colour}`, colour, 0, 0, 60), centre(hex));
      return events.some((event) => event.kind === "battle") ? undefined : pause(BEAT);
    case "shrine":
      return tell(art("shrine", player.colour), tr("A shrine is built"), text);
    case "explore": {
      vanish(table, prop("cloud", 0, 0), centre(hex));
      if (events.some((event) => event.kind === "shrine")) return;
      const { reward } = legend.letters[tile.split(" ")[1]];
      const earned = tr("{who} earns {reward}.", { who: player.title, reward });
      return tell(picture(tablet(tile)), legend.names.island[tile], earned);
    }
    case "look": {
      const seen = [facts.hexes].flat().flatMap((at) => sea.islands.querySelector(`[data-island="${at}"]`) ?? []);
      return Promise.all(seen.map((island) => animate(island, { scale: [1, 1.35, 1] }, 550)));
    }
    case "see":
      return tell(picture(tablet(tile)), legend.names.island[tile], tr("Only you see that it lies at {hex}.", { hex }));
    case "power":
      return tell(godArt(legend, god), legend.names.god[god], text);
    case "equip":
    case "recruit": {
      const { face, title } = gear(legend, equipment ? "equipment" : "companion", equipment ?? companion);
      return player.own ? undefined : tell(face(), title, text);
    }
    case "recover":
      return player.own ? undefined : tell(art("wound"), tr("A turn is lost"), text);
  }
}

/**
 * What each player gains rises from their ship.
 * @param {Table} table
 * @param {Kit.GameEvent[]} events
 */
function gains(table, events) {
  const { players, legend } = table.play;
  const risen = events.flatMap(({ kind, seat, facts = {} }) => {
    const { colour, god, amount, count } = /** @type {Record<string, string>} */ (facts);
    /** @type {Record<string, [string, string | undefined, string]>} */
    const tokens = {
      favor: ["favor", undefined, `+${amount}`],
      shield: ["shield", undefined, "+"],
      oracle: ["card", colour, "+"],
      injury: ["wound", colour, "+"],
      heal: ["wound", colour, `−${count}`],
      step: [god, legend.gods[god]?.colour, "+"],
    };
    return seat !== null && kind in tokens ? [{ seat, token: tokens[kind] }] : [];
  });
  risen.slice(0, 6).forEach(({ seat, token: [name, colour, words] }, nth) => {
    const { x, y } = centre(players[seat].hex);
    const token = svg("g", { class: "d-gain" }, figure(name, colour, 20, 0, 44), svg("text", { x: -5, y: 11 }, words));
    const transform = [-30, -72, -84].map((rise) => `translate(${x}px, ${y + rise}px)`);
    passing(table, token, { transform, opacity: [0, 1, 1, 1, 0] }, 1000, 350 * nth);
  });
  return risen.length ? pause(250) : undefined;
}

/** @param {Element[]} dice */
function tumble(dice) {
  const keyframes = { transform: ["rotate(-300deg) scale(.3)", "rotate(12deg) scale(1.2)", "none"] };
  return Promise.all(dice.map((die, nth) => animate(die, keyframes, 420, { delay: 50 * (nth % 3) })));
}

/**
 * @param {Table} table
 * @param {SVGElement} piece
 * @param {Delphi.Point} from
 * @param {Delphi.Point} to
 */
function fly(table, piece, from, to) {
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 45 };
  const transform = [from, top, to].map(({ x, y }, n) => `translate(${x}px, ${y}px) scale(${n === 1 ? 1.35 : 0.8})`);
  return passing(table, piece, { transform, opacity: [1, 1, 1, 1, 0.3] }, 520);
}

/**
 * @param {Table} table
 * @param {SVGElement} piece
 * @param {Delphi.Point} point
 */
function vanish(table, piece, { x, y }) {
  const transform = [`translate(${x}px, ${y}px)`, `translate(${x}px, ${y - 40}px) scale(1.9)`];
  return passing(table, piece, { transform, opacity: [1, 0] }, 750);
}

/**
 * Shows a piece on the sea only for as long as it moves.
 * @param {Table} table
 * @param {SVGElement} piece
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} milliseconds
 */
async function passing({ sea }, piece, keyframes, milliseconds, delay = 0) {
  const carrier = sea.effects.appendChild(svg("g", { opacity: 0 }, piece));
  await animate(carrier, keyframes, milliseconds, { delay, easing: "ease-out" });
  carrier.remove();
}
