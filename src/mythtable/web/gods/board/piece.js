// A card on the table, with what it gives its wearer and the buttons of its Active abilities.

import { html, icon, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";
import { cardBack, cardFace, smallCard, spoken } from "../card/card.js";
import { signed } from "../card/wording.js";
import { closeUp, confirmCard, openCard, openList } from "./close-up.js";
import { counted } from "./followers.js";
import { narrow } from "./narrow.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./choice.js").Choice} Choice */
/** `name` is the card's, or that of a face-down Entity which this seat knows. */
/** @typedef {import("../types.js").Piece & {place: number, name: string | null}} Placed */

/** A card that shows fewer pixels than this cannot be told from its neighbours by a finger. */
const SLIVER = 36;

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
  const { place, owner, host, role, name } = piece;
  const { frame, decision } = choice;
  const [touch, badge, uses] = /** @type {HTMLElement[]} */ ([...element.children]);
  const deck = table.decks[owner];
  const aimed = choice.atPlace(place);
  const gift = giftOf(piece, frame);
  const actives = decision?.actives.filter((active) => active.place === place) ?? [];
  const hidden = table.legend.terms["face-down"];
  const note = noteOn(piece, frame, table);
  const refusal = choice.placeRefusal(place);

  element.classList.toggle("g-idle", frame.aids.idle.includes(place));
  element.classList.toggle("g-asking", decision?.source === place);
  element.classList.toggle("g-held", choice.held?.from === "table" && choice.held.place === place);
  touch.classList.toggle("g-unlit", Boolean(refusal));
  set(patch(badge, signed(gift)), { hidden: !gift, "data-tone": gift < 0 ? "trails" : "leads" });
  set(touch, {
    "aria-label": `${aimed ? "Choose " : ""}${name === null ? hidden.name : spoken(deck.card(name), deck)} ${note}`,
    "data-aim": Boolean(aimed),
    "data-move": aimed?.text,
    onclick: () => {
      const [usable] = usesOf(piece, choice);
      if (aimed && !narrow.matches) table.play(aimed);
      else if (name === null || refusal) showTip(touch);
      else if (aimed) confirmCard(name, deck, note, choice.label(aimed), aimed.text, () => table.play(aimed));
      else if (role !== "Entity" && touch.offsetWidth < SLIVER) listNeighbours(piece, choice, table);
      else if (usable) table.pick(usable);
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

/** The Faith that an Accessory or Spell adds. @param {Placed} piece @param {Choice["frame"]} frame */
function giftOf({ place, host, role }, { aids }) {
  const parts = role === "Entity" ? [] : aids.players[host].parts;
  return parts.reduce((sum, [from, amount]) => sum + (from === place ? amount : 0), 0);
}

/** What the card's own text does not tell. @param {Placed} piece @param {Choice["frame"]} frame @param {Table} table */
function noteOn(piece, frame, { legend }) {
  const gift = giftOf(piece, frame);
  const notes = [
    piece.card === null && `It lies face down. ${legend.terms["face-down"].meaning}`,
    piece.owner !== piece.host && `${frame.players[piece.owner].title} played it.`,
    gift && `It gives ${signed(gift)} Faith.`,
  ];
  return notes.filter(Boolean).join(" ");
}

/**
 * Its Active abilities that can be used now.
 * @param {Placed} piece
 * @param {Choice} choice
 * @returns {import("../types.js").Held[]}
 */
function usesOf({ place, name }, { decision }) {
  const usable = decision?.actives.filter((active) => active.place === place && !active.refusal) ?? [];
  return usable.map(({ ability }) => ({ from: "table", card: name ?? "", place, ability }));
}

/** All the Accessories and Spells of the area where this one lies. @param {Placed} tapped @param {Choice} choice @param {Table} table */
function listNeighbours(tapped, choice, table) {
  const { frame } = choice;
  const entries = frame.view.table
    .map((piece, place) => ({ ...piece, place, name: piece.card }))
    .filter(({ host, role, status }) => host === tapped.host && role !== "Entity" && status === "in play")
    .sort((a, b) => a.role.localeCompare(b.role))
    .map((piece) => ({
      name: piece.name ?? "",
      deck: table.decks[piece.owner],
      note: noteOn(piece, frame, table),
      current: piece.place === tapped.place,
      uses: usesOf(piece, choice).map((held) => () => table.pick(held)),
    }));
  openList(`${frame.players[tapped.host].title}: Accessories and Spells`, entries);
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
  patch(button, icon("g-active"), html("span", {}, "Use"), which);
  set(button, {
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
