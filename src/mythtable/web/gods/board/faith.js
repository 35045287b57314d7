// A battler's Faith: the total, how it stands against the others, and its sum.

import { html, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tip } from "../../kit/tooltip.js";
import { series, tr } from "../../kit/words.js";
import { cardName } from "../card/names.js";
import { signed } from "../card/wording.js";
import { explainer } from "./signs.js";

/** @typedef {{name: string, amount: number}} Part */

export class Faith {
  total = explainer("g-faith");
  standing = html("span", { class: "g-standing" });
  sum = html("p", { class: "g-sum", "aria-hidden": true });

  /** @param {Gods.Frame} frame @param {number} seat */
  show(frame, seat) {
    const { faith, modifier } = frame.view.players[seat];
    const { margin, needs } = frame.aids.players[seat];
    const parts = faith === null ? [] : partsOf(frame, seat);
    let standing = frame.view.phase === "initial" && modifier ? inFaith(signed(modifier)) : "";
    if (needs) standing = tr("Needs {amount} more", { amount: needs });
    else if (margin === 0) standing = tr("Shares the lead");
    else if (margin && margin > 0) standing = tr("Leads by {amount}", { amount: margin });
    const tone = needs ? "trails" : margin ? "leads" : null;
    const whole = inFaith(faith ?? 0);
    set(patch(this.total, faith), { hidden: faith === null, "data-tone": tone, "aria-label": `${whole}. ${standing}` });
    set(patch(this.standing, standing), { hidden: !standing, "data-tone": tone });
    const terms = parts.map(({ amount }, n) => (n ? signed(amount).replace(/^./, " $& ") : amount));
    const addends = html("span", { class: "clipped" }, terms.join(""));
    patch(this.sum, parts.length > 1 && [addends, html("b", {}, `= ${whole}`)]);
    const told = () => (faith === null ? tr("It counts once the Entity is revealed.") : explain(faith, parts, needs));
    for (const element of [this.total, this.standing, this.sum]) tip(element, told);
  }
}

/** @param {string | number} amount */
function inFaith(amount) {
  return tr("{amount} Faith", { amount });
}

/** @param {number} faith @param {Part[]} parts @param {number} needs */
function explain(faith, parts, needs) {
  const rows = parts.map(({ name, amount }, n) => [html("dt", {}, name), html("dd", {}, n ? signed(amount) : amount)]);
  const sum = total(parts);
  return [
    html("strong", {}, inFaith(faith)),
    html("dl", { class: "g-parts" }, ...rows),
    sum < 0 && html("p", {}, tr("That comes to {sum}, which counts as {faith}.", { sum: signed(sum), faith })),
    needs > 0 && html("p", { class: "refusal" }, tr("It takes {amount} more to stay in.", { amount: needs })),
  ];
}

/** @param {Part[]} parts */
function total(parts) {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}

/** The Entity first. @param {Gods.Frame} frame @param {number} seat @returns {Part[]} */
function partsOf({ view, aids, log }, seat) {
  const own = (/** @type {number} */ place) => view.table[place].role === "Entity" && view.table[place].owner === seat;
  const given = aids.players[seat].parts.toSorted(([a], [b]) => Number(own(b)) - Number(own(a)));
  const cards = given.map(([place, amount], n) => {
    const again = given.findIndex(([other]) => other === place) < n;
    const card = cardName(view.table[place].owner, view.table[place].card);
    return { name: again ? tr("{card}, by its text", { card }) : card, amount };
  });
  return [...cards, ...changesOf(log, seat, view.players[seat].modifier)].filter(({ amount }, n) => amount || !n);
}

/**
 * The view has only the sum of a player's changes; this round's log tells which cards made them.
 * @param {Gods.Frame["log"]} log
 * @param {number} seat
 * @param {number} modifier
 */
function changesOf(log, seat, modifier) {
  /** @type {Part[]} */
  const changes = [];
  const setters = new Set();
  let cause = tr("Changes");
  let replacing = false; // then the new Entity acts in the middle of another card, and either may be the cause
  for (const { kind, seat: whose, facts = {} } of log.slice(log.findLastIndex(({ kind }) => kind === "round") + 1)) {
    if (["cast", "use", "equip", "trigger", "copy"].includes(kind)) {
      const card = cardName(whose, facts.card);
      cause = replacing && kind === "trigger" ? series([cause, card]) : card;
    }
    replacing = kind === "replace";
    if (whose === seat && kind === "change") changes.push({ name: cause, amount: Number(facts.change) });
    if (whose === seat && kind === "set") setters.add(cause);
  }
  return [...changes, { name: series([...setters]) || tr("Other changes"), amount: modifier - total(changes) }];
}
