// The middle of the table: the Island, the Graveyard, and which phase it is.

import { html, set, svg } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { tr, trNodes, trn } from "../../kit/words.js";
import { dressOf, upTo } from "./followers.js";
import { explainer } from "./signs.js";

// Where the feet of each Follower stand, in the order that they come. A larger crowd is only counted.
const MEADOW = [
  ...[200, 172, 228, 144, 256].map((x, n) => [x, 204 - 2 * Math.ceil(n / 2)]),
  ...[186, 214, 158, 242, 130, 270].map((x) => [x, 184]),
  ...[116, 284, 92, 308].map((x, n) => [x, n < 2 ? 199 : 192]),
  ...[200, 228, 172, 256, 144].map((x) => [x, 168]),
];
const GRAVES = [62, 76, 48, 89, 34].map((x) => [x, 76]).concat([69, 55, 83, 41].map((x) => [x, 68]));

export class Island {
  #living = svg("g");
  #dead = svg("g", { class: "g-ghosts" });
  #phase = explainer("g-phase");
  #prize = explainer("g-plaque g-prize");
  #buried = explainer("g-plaque");
  island = html("div", { class: "g-island" }, painting("island", 400, 270, this.#living), this.#prize);
  graveyard = html("div", { class: "g-graveyard" }, painting("graveyard", 120, 100, this.#dead), this.#buried);
  element = html("section", { class: "g-middle" }, this.#phase, this.graveyard, this.island);

  /** @param {Gods.View} view @param {Gods.Legend} legend */
  show(view, { terms }) {
    const { name, meaning } = terms[view.phase];
    const die = tr("Each round a die brings more. Its faces: {faces}.", { faces: view.options.die.join(", ") });
    const about = (/** @type {"island" | "graveyard"} */ place) => {
      const followers = trn("{count} Follower", "{count} Followers", view[place]);
      return tipText(`${terms[place].name}: ${followers}`, terms[place].meaning);
    };
    set(this.element, { "aria-label": terms.island.name });
    crowd(this.#living, MEADOW.slice(0, view.island), 25, dressOf);
    crowd(this.#dead, GRAVES.slice(0, view.graveyard), 13, () => ({}));
    // Translators: this and "{number} Graveyard" are plaques that count the Followers in those places.
    patch(this.#prize, trNodes("{number} on the Island", { number: html("b", {}, view.island) }));
    patch(this.#buried, trNodes("{number} Graveyard", { number: html("b", {}, view.graveyard) }));
    tip(patch(this.#phase, name), () => tipText(name, meaning));
    for (const element of [this.island, this.#prize]) tip(element, () => [...about("island"), html("p", {}, die)]);
    for (const element of [this.graveyard, this.#buried]) tip(element, () => about("graveyard"));
  }

  /** The figures in one of the two places, in the order that they came. @param {string} place */
  figures(place) {
    const all = [...(place === "island" ? this.#living : this.#dead).querySelectorAll("use")];
    return all.sort((a, b) => Number(a.dataset.nth) - Number(b.dataset.nth));
  }
}

/** @param {string} id @param {number} width @param {number} height @param {Element} figures */
function painting(id, width, height, figures) {
  const ground = svg("use", { href: `#g-${id}` });
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ground, figures);
}

/**
 * @param {Element} group
 * @param {number[][]} spots
 * @param {number} width of a figure
 * @param {(n: number) => Record<string, string>} dress
 */
function crowd(group, spots, width, dress) {
  const height = width * 1.6;
  const backToFront = upTo(spots.length).sort((a, b) => spots[a][1] - spots[b][1]);
  keep(group, backToFront, String, (n) => {
    const figure = svg("use", { href: "#g-follower", "data-nth": n, style: dress(n) });
    return set(figure, { x: spots[n][0] - width / 2, y: spots[n][1] - height, width, height });
  });
}
