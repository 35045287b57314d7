// Battle of the Gods, as the shell sees it.

import { load } from "../kit/assets.js";
import { tr } from "../kit/words.js";
import { Board } from "./board.js";
import { Deck, loadCardArt } from "./card/deck.js";

const STYLES = ["board", "player-area", "field", "faith", "island", "fan", "close-up"];
const PHONE_STYLES = ["phone", "phone-dock", "phone-sideways"];
const MAJOR = ["defeated", "victor", "collect", "tie", "no-battle", "end"];
const MINOR = ["keep", "draw", "drawn", "placed", "reshuffle", "trigger", "stand", "decline", "hand-limit", "shuffle"];

export const keys = {
  // Translators: this and Enter name keys.
  [tr("Arrows")]: tr("Along the hand, or between lit targets"),
  [tr("Enter")]: tr("Pick up, confirm or choose"),
  A: tr("The next Active ability"),
  "P, E, K": tr("Pray, end the turn, keep the opening hand"),
  "Y, N": tr("Answer a “you may”"),
  "0–9": tr("Choose an option or a number"),
  U: tr("Undo"),
};

/** @type {WeakMap<object, Deck[]>} */
const decksOfFrames = new WeakMap();

/** @param {Gods.Controller} controller */
export async function createBoard(controller) {
  const styles = [...STYLES, ...PHONE_STYLES].map((name) => `board/${name}.css`);
  await Promise.all([loadCardArt(), load(import.meta.url, ...styles, "animation/overlay.css")]);
  return new Board(controller);
}

/** Even with no cards, since the seat's next move may draw some before the device has changed hands. */
export function holdsSecrets() {
  return true;
}

/** @param {Gods.Frame} frame @param {number} seat */
export function emblem(frame, seat) {
  return decksOf(frame)[seat].seal();
}

/** @param {Gods.Frame} frame @param {number} seat @param {HTMLElement | SVGElement} element */
export function tint(frame, seat, element) {
  decksOf(frame)[seat].paint(element).style.setProperty("--seat-colour", "var(--glow)");
}

/** @param {Gods.Frame} frame */
function decksOf({ view }) {
  const decks = decksOfFrames.get(view) ?? Deck.atTable(view.decks);
  decksOfFrames.set(view, decks);
  return decks;
}

/** @param {Kit.GameEvent} event */
export function weight({ kind }) {
  if (kind === "round") return "round";
  return MAJOR.includes(kind) ? "major" : MINOR.includes(kind) ? "minor" : "plain";
}

/** @param {Gods.Frame} frame */
export function standings({ view, log }) {
  const { goal } = view.options;
  const rows = view.players.map(({ reserve }, seat) => {
    const count = (/** @type {string[]} */ ...kinds) =>
      String(log.filter((event) => event.seat === seat && kinds.includes(event.kind)).length);
    const followers = reserve > goal ? String(reserve) : tr("{count} of {goal}", { count: reserve, goal });
    const cells = [followers, count("victor"), count("pray"), count("place", "equip", "cast")];
    return { seat, progress: Math.min(1, reserve / goal), cells };
  });
  rows.sort((a, b) => view.players[b.seat].reserve - view.players[a.seat].reserve);
  return { columns: [tr("Followers"), tr("Rounds won"), tr("Prayers"), tr("Cards played")], rows };
}
