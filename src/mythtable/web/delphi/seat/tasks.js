// The Zeus tiles and the cargo. Pointing at either shows where on the sea it can be done.

import { html, icon } from "../../kit/dom.js";
import { showTip } from "../../kit/tooltip.js";
import { alternatives, capital, joined, tr } from "../../kit/words.js";
import { lay } from "../buttons.js";
import { art, tileArt } from "../pieces.js";

/** @type {Record<string, {group: string, white: string}>} */
const KINDS = {
  shrine: { group: tr("Shrine tiles"), white: tr("Shrine") },
  statue: { group: tr("Statue tiles"), white: tr("Any statue") },
  offering: { group: tr("Offering tiles"), white: tr("Any offering") },
  monster: { group: tr("Monster tiles"), white: tr("Any monster") },
};

export class Tasks {
  #groups = Object.values(KINDS).map(({ group }) => html("div", { role: "group", "aria-label": group }));
  tiles = html("div", { class: "d-tiles" }, this.#groups);
  hold = html("div", { class: "d-slots" });
  #sea;
  /** @type {Element | null} the tile or cargo whose places are shown */
  #pointed = null;

  /** @param {Delphi.Sea} sea */
  constructor(sea) {
    this.#sea = sea;
  }

  /**
   * @param {Delphi.Play} play
   * @param {Delphi.Player} player
   */
  draw(play, { own, colour, tiles, cargo }) {
    const returning = play.step === "pardon" && own;
    Object.keys(KINDS).forEach((kind, place) => {
      const things = tiles
        .filter((tile) => tile.kind === kind)
        .map((tile, nth) => ({
          key: `${colour} ${tile.colour} ${tile.letter} ${tile.state} ${nth}`,
          className: `d-tile ${tile.state}`,
          title: tileName(tile, play.legend),
          face: () => [tileArt(tile, colour), badge(tile, colour)],
          spot: returning ? `tile:${tile.name}` : undefined,
          ...this.#pointing(tile, returning),
        }));
      lay(this.#groups[place], play, things);
    });
    const aboard = cargo.map((item) => ({
      key: `${item.kind} ${item.colour}`,
      className: "d-cargo",
      title: capital(play.legend.names[item.kind][item.colour]),
      face: () => art(item.kind, item.colour),
      ...this.#pointing(item),
    }));
    lay(this.hold, play, aboard);
    if (this.#pointed && (!this.#pointed.isConnected || play.chosen)) this.#point(null, []);
  }

  /**
   * @param {Delphi.Task} task
   * @param {boolean} wanted whether a click on it answers a question
   * @returns {Pick<Delphi.Thing, "text" | "attributes">}
   */
  #pointing({ hint = tr("Done."), hexes = [] }, wanted = false) {
    const show = (/** @type {Event} */ event) => this.#point(/** @type {Element} */ (event.currentTarget), hexes);
    const hide = () => this.#point(null, []);
    // A finger leaves as it lifts, so after a tap the places stay until the focus moves on.
    const leave = (/** @type {PointerEvent} */ event) => event.pointerType === "touch" || hide();
    const go = (/** @type {Event} */ event) => {
      show(event);
      if (!hexes.length || !this.#sea.bringIntoSight()) showTip(/** @type {Element} */ (event.currentTarget));
    };
    const handlers = { onpointerenter: show, onfocus: show, onpointerleave: leave, onblur: hide };
    return {
      text: joined(hint, hexes.length > 0 && tr("See {hexes}.", { hexes: alternatives(hexes) })),
      attributes: wanted ? handlers : { ...handlers, onclick: go },
    };
  }

  /**
   * @param {Element | null} element
   * @param {string[]} hexes
   */
  #point(element, hexes) {
    this.#pointed = element;
    this.#sea.lights.showTask(hexes);
  }
}

/**
 * @param {Delphi.ZeusTile} tile
 * @param {Delphi.Legend} legend
 */
function tileName({ kind, colour, letter, state }, legend) {
  const white = letter ? tr("Shrine {letter}", { letter: legend.letters[letter].sign }) : KINDS[kind].white;
  const task = colour === "white" ? white : capital(legend.names[kind][colour]);
  return { open: task, aboard: tr("{task}, aboard", { task }), done: tr("{task}, done", { task }) }[state];
}

/**
 * @param {Delphi.ZeusTile} tile
 * @param {string} owner
 */
function badge({ state }, owner) {
  if (state === "open") return null;
  return html("span", { class: "d-badge disc" }, state === "done" ? icon("check") : art("ship", owner));
}
