// Acts out what has just happened. The board waits only for the dice of fights and the Titan, so all may be skipped.

import { svg } from "../../kit/dom.js";
import { animate, hurried, pause } from "../../kit/motion.js";
import { capital } from "../../kit/words.js";
import { art, companionArt, equipmentArt, figure, godArt, picture, tablet } from "../pieces.js";
import { centre } from "../sea/grid.js";
import { prop } from "../sea/terrain.js";
import { islandName, titled } from "../words.js";

/** @import { Frame, GameEvent, Point } from "../delphi.js" */
/** @import { Play } from "../move/play.js" */
/** @import { Sea } from "../sea/sea.js" */
/** @import { Scenes } from "./scenes.js" */
/** @typedef {{element: HTMLElement, play: Play, sea: Sea, scenes: Scenes}} Table */

const BANNER = 1700;
// How long a rival's deed holds the table; its banner stays on a little after.
const BEAT = 650;

/**
 * @param {Table} table
 * @param {Frame} frame the one that the fight leads to
 * @param {GameEvent[]} events
 */
export async function actOutFight({ scenes, play }, frame, events) {
  const battle = events.find((event) => event.kind === "battle");
  const monster = frame.log.findLast((event) => event.kind === "fight")?.facts?.colour;
  const colour = play.frame.view.fight?.monster ?? monster;
  if (battle && colour) await scenes.fight(play, `${colour}`, battle, events);
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {boolean} own whether the viewer made the move, and so must not be kept from the next one
 */
export async function actOut(table, events, own) {
  const titan = events.findIndex((event) => event.kind === "titan");
  const deeds = titan < 0 ? events : events.slice(0, titan);
  if (hurried()) return;
  const shown = Promise.all([...deeds.map((event) => deed(table, event, events)), gains(table, deeds)]);
  const home = events.find((event) => event.kind === "home");
  if (!own || home || titan >= 0) await shown;
  if (home) await table.scenes.banner(art("zeus"), "The final round", home.text, 2400, "grand");
}

/**
 * The frame without what would give the Titan's roll away: the injuries, and the question that follows from them.
 * @param {Frame} frame
 * @param {Frame} before
 * @returns {Frame}
 */
export function beforeTheTitan(frame, { view, aids }) {
  const players = frame.view.players.map((player, seat) => ({ ...player, injuries: view.players[seat].injuries }));
  const helps = frame.aids.players.map((help, seat) => ({ ...help, must_recover: aids.players[seat].must_recover }));
  return {
    ...frame,
    moves: [],
    canUndo: false,
    question: "The Titan attacks…",
    view: { ...frame.view, players, queue: [] },
    aids: { ...frame.aids, players: helps, obstacles: {} },
  };
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {() => void} landed draws what the roll did
 */
export async function actOutTitan({ scenes, play }, events, landed) {
  if (hurried()) return landed();
  const [attack, ...after] = events.slice(events.findIndex((event) => event.kind === "titan"));
  const blows = after.filter((event) => event.kind === "injury" || event.kind === "ward");
  await scenes.titan(play, attack, blows, landed);
}

/**
 * @param {Table} table
 * @param {GameEvent} event
 * @param {GameEvent[]} events
 * @returns {Promise<unknown> | undefined}
 */
function deed(table, { kind, seat, text, facts = {} }, events) {
  if (seat === null) return;
  const { sea, play, scenes, element } = table;
  const { legend, frame } = play;
  const { hex, colour, from, tile, god, equipment, companion } = /** @type {Record<string, string>} */ (facts);
  const ship = centre(frame.view.players[seat].hex);
  const rival = seat !== frame.seat;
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
      if (!rival && !frame.replay) sea.bringIntoSight(); // to watch the rivals
      return tumble([...element.querySelectorAll(`[data-dice="${seat}"] .d-art`)]);
    case "load-offering":
    case "load-statue":
      return fly(table, figure(kind.slice("load-".length), colour, 0, 0, 52), centre(hex), ship);
    case "offer":
    case "raise": {
      const cargo = kind === "offer" ? "offering" : "statue";
      fly(table, figure(cargo, colour, 0, 0, 52), ship, centre(hex));
      return tell(art(cargo, colour), "A task is done", text);
    }
    case "slay":
      vanish(table, figure(`monster-${colour}`, colour, 0, 0, 60), centre(hex));
      return events.some((event) => event.kind === "battle") ? undefined : pause(BEAT);
    case "shrine":
      return tell(art("shrine", legend.seats[seat]), "A shrine is built", text);
    case "explore": {
      vanish(table, prop("cloud", 0, 0), centre(hex));
      if (events.some((event) => event.kind === "shrine")) return;
      const { reward } = legend.letters[tile.split(" ")[1]];
      return tell(picture(tablet(tile)), islandName(legend, tile), `${frame.players[seat].title} earns ${reward}.`);
    }
    case "look":
      return Promise.all([facts.hexes].flat().map((seen) => swell(table, `${seen}`)));
    case "see":
      return tell(picture(tablet(tile)), islandName(legend, tile), `Only you see that it lies at ${hex}.`);
    case "power":
      return tell(godArt(legend, god), capital(god), text);
    case "equip":
      return rival ? tell(equipmentArt(equipment), titled(equipment), text) : undefined;
    case "recruit":
      return rival ? tell(companionArt(legend, companion), capital(companion), text) : undefined;
    case "recover":
      return rival ? tell(art("wound"), "A turn is lost", text) : undefined;
  }
}

/**
 * What each player gains rises from their ship.
 * @param {Table} table
 * @param {GameEvent[]} events
 */
function gains(table, events) {
  const { frame, legend } = table.play;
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
    const { x, y } = centre(frame.view.players[seat].hex);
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
 * @param {Point} from
 * @param {Point} to
 */
function fly(table, piece, from, to) {
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 45 };
  const transform = [from, top, to].map(({ x, y }, n) => `translate(${x}px, ${y}px) scale(${n === 1 ? 1.35 : 0.8})`);
  return passing(table, piece, { transform, opacity: [1, 1, 1, 1, 0.3] }, 520);
}

/**
 * @param {Table} table
 * @param {SVGElement} piece
 * @param {Point} point
 */
function vanish(table, piece, { x, y }) {
  const transform = [`translate(${x}px, ${y}px)`, `translate(${x}px, ${y - 40}px) scale(1.9)`];
  return passing(table, piece, { transform, opacity: [1, 0] }, 750);
}

/**
 * @param {Table} table
 * @param {string} hex
 */
function swell({ sea }, hex) {
  const island = sea.islands.querySelector(`[data-island="${hex}"]`);
  return island && animate(island, { scale: [1, 1.35, 1] }, 550);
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
