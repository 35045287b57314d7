// Shows a move that the coach or a lesson speaks of: what pays for it, and where it is played.

import { ring } from "../kit/pointing.js";
import { sourceOf, spotOf } from "./move/spots.js";

const THINGS = { tasks: ".d-tasks", injuries: ".d-burdens > :last-child" };

/**
 * @param {{element: HTMLElement, play: Delphi.Play, sea: Delphi.Sea}} table
 * @param {Kit.Pointing | null} pointing
 */
export function point({ element, play, sea }, pointing) {
  const { frame, legend } = play;
  const moves = /** @type {Delphi.Move[]} */ (pointing?.moves ?? []);
  const seat = frame.toMove ?? 0;
  /** @type {(line: Delphi.Move[], worse: boolean) => import("./sea/hint-route.js").Leg[]} */
  const legsOf = (line, worse) => {
    let ship = play.players[seat].hex;
    return line.flatMap((move, place) => {
      const hex = spotOf(move, frame, legend).match(/^hex:(.*)/)?.[1];
      if (!hex) return [];
      const route = move.kind === "sail" ? sea.route(seat, ship, hex) : [];
      if (move.kind === "sail" || move.kind === "poseidon") ship = hex;
      return { hex, number: place + 1, route, worse };
    });
  };
  const played = /** @type {Delphi.Move[]} */ (pointing?.instead ? [pointing.instead] : []);
  sea.course.draw([...legsOf(moves, Boolean(pointing?.worse)), ...legsOf(played, true)]);
  const own = frame.seat === seat; // otherwise the board on show is another player's
  const selectorsOf = (/** @type {Delphi.Move} */ move) => {
    const source = sourceOf(move);
    const payer = move.die ? `[data-die="${move.die}"]` : `[data-source="${source}"]`;
    return [
      ...[".d-seat", ".d-hand"].map((place) => own && source && `${place} ${payer}`),
      ...[".d-seat", ".d-tray"].map((place) => own && `${place} [data-spot="${spotOf(move, frame, legend)}"]`),
      own && move.kind in legend.gods && `button[data-spot="god:${move.kind}"]`,
      move.equipment && `[data-display="${move.equipment}"]`,
      ...[".prompt", ".d-offer"].map((place) => `${place} [data-move="${move.text}"]`),
      `.d-offer [data-power="${move.kind}"]`,
    ];
  };
  ring(element, pointing, selectorsOf, THINGS);
}
