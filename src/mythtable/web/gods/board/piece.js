// A card on the table, with what it gives its wearer and the buttons of its Active abilities.

import { fill, html, icon, keep, set } from "../../kit/dom.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";
import { cardBack, cardFace, smallCard, spoken } from "../card/card.js";
import { signed } from "../card/wording.js";
import { closeUp, openCard } from "./browse.js";
import { counted } from "./followers.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("./choice.js").Choice} Choice */
/** `name` is the card's, or that of a face-down Entity which this seat knows. */
/** @typedef {import("../types.js").Piece & {place: number, name: string | null}} Placed */

/**
 * Makes the parent show these cards.
 * @param {Element} parent
 * @param {Placed[]} pieces
 * @param {Choice} choice
 * @param {Table} table
 */
export function showPieces(parent, pieces, choice, table) {
  keep(
    parent,
    pieces,
    ({ place, owner, card, name }) => JSON.stringify([place, owner, card, name]),
    (piece) => create(piece, table),
    (element, piece) => dress(element, piece, choice, table),
  );
}

/** @param {Placed} piece @param {Table} table */
function create({ place, owner, role, card, name }, { decks }) {
  const deck = decks[owner];
  const printed = name === null ? null : deck.card(name);
  const peek = printed && html("span", { class: "g-peek" }, smallCard(printed, deck), icon("g-seen"));
  // An Entity has both forms, and the style sheet shows the one that there is room for.
  const art =
    printed && card ? [role === "Entity" && cardFace(printed, deck), smallCard(printed, deck)] : [cardBack(deck), peek];
  return html(
    "div",
    { class: "g-piece", "data-place": place },
    html("button", { class: "g-touch", type: "button" }, art),
    html("span", { class: "g-gift", "aria-hidden": true }),
    html("div", { class: "g-uses" }),
  );
}

/** @param {HTMLElement} element @param {Placed} piece @param {Choice} choice @param {Table} table */
function dress(element, piece, choice, table) {
  const { place, owner, host, role, card, name } = piece;
  const { frame, decision } = choice;
  const [touch, badge, uses] = /** @type {HTMLElement[]} */ ([...element.children]);
  const deck = table.decks[owner];
  const aimed = choice.atPlace(place);
  const gift = frame.aids.players[host].parts.reduce((sum, [from, amount]) => sum + (from === place ? amount : 0), 0);
  const gives = role !== "Entity" && gift !== 0;
  const actives = decision?.actives.filter((active) => active.place === place) ?? [];
  const usable = actives.find((active) => !active.refusal);
  const hidden = table.legend.terms["face-down"];
  const note = [
    card === null && `It lies face down. ${hidden.meaning}`,
    owner !== host && `${frame.players[owner].title} played it.`,
    gives && `It gives ${signed(gift)} Faith.`,
  ]
    .filter(Boolean)
    .join(" ");
  const refusal = choice.placeRefusal(place);

  element.classList.toggle("g-idle", frame.aids.idle.includes(place));
  element.classList.toggle("g-asking", decision?.source === place);
  element.classList.toggle("g-held", choice.held?.from === "table" && choice.held.place === place);
  set(fill(badge, signed(gift)), { hidden: !gives, "data-tone": gift < 0 ? "trails" : "leads" });
  set(touch, {
    "aria-label": `${aimed ? "Choose " : ""}${name === null ? hidden.name : spoken(deck.card(name), deck)} ${note}`,
    "data-aim": Boolean(aimed),
    "data-move": aimed?.text,
    onclick: () => {
      if (aimed) table.play(aimed);
      else if (name === null || refusal) showTip(touch);
      else if (usable) table.pick({ from: "table", card: name, place, ability: usable.ability });
      else openCard(name, deck, note && html("p", {}, note));
    },
  });
  const reason = refusal || choice.seatRefusal(host);
  tip(touch, () => {
    if (name === null) return tipText(hidden.name, hidden.meaning, reason);
    return closeUp(name, deck, note && html("p", {}, note), reason && html("p", { class: "refusal" }, reason));
  });
  keep(
    uses,
    actives,
    ({ ability }) => String(ability),
    () => html("button", { class: "g-use", type: "button" }),
    (button, active, n) => dressUse(button, active, name ?? "", actives.length > 1 ? ` ${n + 1}` : "", choice, table),
  );
}

/**
 * @param {HTMLElement} button
 * @param {import("../types.js").Active} active
 * @param {string} card
 * @param {string} which tells the abilities of one card apart
 * @param {Choice} choice
 * @param {Table} table
 */
function dressUse(button, { place, ability, left, refusal }, card, which, choice, table) {
  /** @type {import("../types.js").Held} */
  const held = { from: "table", card, place, ability };
  set(fill(button, icon("g-active"), html("span", {}, "Use"), which), {
    "aria-label": `Use${which} ${card}`,
    "aria-pressed": choice.holds(held),
    "aria-disabled": Boolean(refusal),
    "data-ability": ability,
    onclick: () => (refusal ? showTip(button) : table.pick(held)),
  });
  tip(button, () =>
    tipText(`${card}: Active ability${which} (A)`, `${counted(left, "use")} left this round.`, refusal),
  );
}
