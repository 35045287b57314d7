// A battler's Faith: the total, how it stands against the others, and its sum.

import { html, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tip } from "../../kit/tooltip.js";
import { signed } from "../card/wording.js";
import { explainer } from "./signs.js";

/** @typedef {import("../types.js").Frame} Frame */
/** @typedef {{name: string, amount: number}} Part */

export class Faith {
  #seat;
  total = explainer("g-faith");
  standing = html("span", { class: "g-standing" });
  sum = html("p", { class: "g-sum", "aria-hidden": true });

  /** @param {number} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /** @param {Frame} frame */
  show(frame) {
    const { faith, modifier } = frame.view.players[this.#seat];
    const { margin, needs } = frame.aids.players[this.#seat];
    const parts = faith === null ? [] : partsOf(frame, this.#seat);
    const blind = frame.view.phase === "initial" && modifier ? `${signed(modifier)} Faith` : "";
    const level = margin === 0 ? "Shares the lead" : blind;
    const standing = needs ? `Needs ${needs} more` : margin && margin > 0 ? `Leads by ${margin}` : level;
    const tone = needs ? "trails" : margin ? "leads" : null;
    set(patch(this.total, faith), { hidden: faith === null, "data-tone": tone });
    set(this.total, { "aria-label": `${faith} Faith. ${standing}` });
    set(patch(this.standing, standing), { hidden: !standing, "data-tone": tone });
    const terms = parts.map(({ amount }, n) => (n ? signed(amount).replace(/^./, " $& ") : amount));
    const sum = parts.length > 1 && terms.join("");
    patch(this.sum, sum && [html("span", {}, sum), html("b", {}, `= ${faith} Faith`)]);
    const explained = () => (faith === null ? "It counts once the Entity is revealed." : explain(faith, parts, needs));
    for (const element of [this.total, this.standing, this.sum]) tip(element, explained);
  }
}

/** @param {number} faith @param {Part[]} parts @param {number} needs */
function explain(faith, parts, needs) {
  const rows = parts.flatMap(({ name, amount }, n) => [
    html("dt", {}, name),
    html("dd", {}, n ? signed(amount) : amount),
  ]);
  return [
    html("strong", {}, `${faith} Faith`),
    html("dl", { class: "g-parts" }, rows),
    total(parts) < 0 && html("p", {}, `That comes to ${signed(total(parts))}, which counts as ${faith}.`),
    needs > 0 && html("p", { class: "refusal" }, `It takes ${needs} more to stay in.`),
  ];
}

/** @param {Part[]} parts */
function total(parts) {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}

/** The Entity first. @param {Frame} frame @param {number} seat @returns {Part[]} */
function partsOf({ view, aids, log }, seat) {
  const own = (/** @type {number} */ place) => view.table[place].role === "Entity" && view.table[place].owner === seat;
  const given = aids.players[seat].parts.toSorted(([a], [b]) => Number(own(b)) - Number(own(a)));
  const cards = given.map(([place, amount], n) => {
    const again = given.findIndex(([other]) => other === place) < n;
    return { name: `${view.table[place].card}${again ? ", by its text" : ""}`, amount };
  });
  return [...cards, ...changesOf(log, seat, view.players[seat].modifier)].filter(({ amount }, n) => amount || !n);
}

/**
 * The view has only the sum of a player's changes; this round's log tells which cards made them.
 * @param {Frame["log"]} log
 * @param {number} seat
 * @param {number} modifier
 */
function changesOf(log, seat, modifier) {
  /** @type {Part[]} */
  const changes = [];
  const setters = new Set();
  let cause = "Changes";
  let replacing = false; // then the new Entity acts in the middle of another card, and either may be the cause
  for (const { kind, seat: whose, facts = {} } of log.slice(log.findLastIndex(({ kind }) => kind === "round") + 1)) {
    if (["cast", "use", "equip", "trigger"].includes(kind)) {
      cause = replacing && kind === "trigger" ? `${cause} and ${facts.card}` : String(facts.card);
    }
    replacing = kind === "replace";
    if (whose === seat && kind === "change") changes.push({ name: cause, amount: Number(facts.change) });
    if (whose === seat && kind === "set") setters.add(cause);
  }
  return [...changes, { name: [...setters].join(" and ") || "Other changes", amount: modifier - total(changes) }];
}
