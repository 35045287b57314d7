// The Zeus tiles and the cargo. Pointing at either shows where on the sea it can be done.

import { html, icon } from "../../kit/dom.js";
import { showTip } from "../../kit/tooltip.js";
import { alternatives, capital } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { art, tileArt } from "../pieces.js";

/** @import { Task, Legend, ZeusTile } from "../delphi.js" */
/** @import { Play } from "../move/play.js" */
/** @import { Sea } from "../sea/sea.js" */
/** @import { Thing } from "../buttons.js" */

const KINDS = ["shrine", "statue", "offering", "monster"];

export class Tasks {
  #groups = KINDS.map((kind) => html("div", { role: "group", "aria-label": `${capital(kind)} tiles` }));
  tiles = html("div", { class: "d-tiles" }, this.#groups);
  hold = html("div", { class: "d-slots" });
  #sea;
  /** @type {Element | null} the tile or cargo whose places are shown */
  #pointed = null;

  /** @param {Sea} sea */
  constructor(sea) {
    this.#sea = sea;
  }

  /**
   * @param {Play} play
   * @param {number} seat
   */
  draw(play, seat) {
    const { tiles, cargo } = play.frame.aids.players[seat];
    const returning = play.step === "pardon" && seat === play.frame.seat;
    KINDS.forEach((kind, place) => {
      const things = tiles
        .filter((tile) => tile.kind === kind)
        .map((tile, nth) => ({
          key: `${seat} ${tile.colour} ${tile.letter} ${tile.state} ${nth}`,
          className: `d-tile ${tile.state}`,
          title: tileName(tile, play.legend),
          face: () => [tileArt(tile, play.legend.seats[seat]), badge(tile, play.legend.seats[seat])],
          spot: returning ? `tile:${tile.name}` : undefined,
          ...this.#pointing(tile, returning),
        }));
      lay(this.#groups[place], play, things);
    });
    const aboard = cargo.map((item) => ({
      key: `${item.kind} ${item.colour}`,
      className: "d-cargo",
      title: capital(`${item.colour} ${item.kind}`),
      face: () => art(item.kind, item.colour),
      ...this.#pointing(item),
    }));
    lay(this.hold, play, aboard);
    if (this.#pointed && (!this.#pointed.isConnected || play.chosen)) this.#point(null, null);
  }

  /**
   * @param {Task} task
   * @param {boolean} wanted whether a click on it answers a question
   * @returns {Pick<Thing, "text" | "attributes">}
   */
  #pointing({ hint = "Done.", hexes = [] }, wanted = false) {
    const show = (/** @type {Event} */ event) => this.#point(/** @type {Element} */ (event.currentTarget), hexes);
    const hide = () => this.#point(null, null);
    // A finger leaves as it lifts, so after a tap the places stay until the focus moves on.
    const leave = (/** @type {PointerEvent} */ event) => event.pointerType === "touch" || hide();
    const go = (/** @type {Event} */ event) => {
      show(event);
      if (!hexes.length || !this.#sea.bringIntoSight()) showTip(/** @type {Element} */ (event.currentTarget));
    };
    return {
      text: hexes.length ? `${hint} See ${alternatives(hexes)}.` : hint,
      attributes: {
        onpointerenter: show,
        onfocus: show,
        onpointerleave: leave,
        onblur: hide,
        ...(!wanted && { onclick: go }),
      },
    };
  }

  /**
   * @param {Element | null} element
   * @param {string[] | null} hexes
   */
  #point(element, hexes) {
    this.#pointed = element;
    this.#sea.showTask(hexes);
  }
}

/**
 * @param {ZeusTile} tile
 * @param {Legend} legend
 */
function tileName({ kind, colour, letter, state }, legend) {
  const plain = kind === "shrine" ? `shrine ${letter ? legend.letters[letter].sign : ""}`.trim() : `any ${kind}`;
  const name = colour === "white" ? plain : `${colour} ${kind === "monster" ? legend.monsters[colour] : kind}`;
  return capital(state === "open" ? name : `${name}, ${state}`);
}

/**
 * @param {ZeusTile} tile
 * @param {string} owner
 */
function badge({ state }, owner) {
  return state !== "open" && html("span", { class: "d-badge" }, state === "done" ? icon("check") : art("ship", owner));
}
