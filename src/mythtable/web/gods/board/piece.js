// A card on the table, with what it gives its wearer and the buttons of its Active abilities.

import { html, icon, pushButton, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";
import { joined, tr, trn } from "../../kit/words.js";
import { cardBack, cardFace, smallCard, spoken } from "../card/card.js";
import { signed } from "../card/wording.js";
import { closeUp, closing, openCard, openList } from "./close-up.js";
import { narrow } from "./narrow.js";

/** `name` is the card's, or that of a face-down Entity which this seat knows. */
/** @typedef {Gods.Piece & {place: number, name: string | null}} Placed */

/** A card that shows fewer pixels than this cannot be told from its neighbours by a finger. */
const SLIVER = 36;

/** The cards in play in a seat's area that have this role. @param {Gods.Frame} frame @param {number} seat @param {string} role */
export function piecesOf({ view }, seat, role) {
  return view.table
    .map((piece, place) => ({ ...piece, place, name: piece.card ?? view.players[seat].face_down }))
    .filter((piece) => piece.host === seat && piece.role === role && piece.status === "in play");
}

/**
 * Makes the parent show these cards.
 * @param {Element} parent
 * @param {Placed[]} pieces
 * @param {Gods.Choice} choice
 * @param {Gods.Table} table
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

/** @param {Placed} piece @param {Gods.Table} table */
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
    pushButton({ class: "g-touch" }, art),
    html("span", { class: "g-gift", "aria-hidden": true }),
    html("div", { class: "g-uses wrap" }),
  );
}

/** @param {HTMLElement} element @param {Placed} piece @param {Gods.Choice} choice @param {Gods.Table} table */
function dress(element, piece, choice, table) {
  const { place, owner, host, role, name } = piece;
  const { frame, decision } = choice;
  const [touch, badge, uses] = /** @type {HTMLElement[]} */ ([...element.children]);
  const deck = table.decks[owner];
  const aimed = choice.atPlace(place);
  const gift = giftOf(piece, frame);
  const actives = activesOf(piece, choice);
  const hidden = table.legend.terms["face-down"];
  const note = noteOn(piece, frame, table);
  const refusal = choice.placeRefusal(place);
  const play = () => aimed && table.play(aimed);

  element.classList.toggle("g-idle", frame.aids.idle.includes(place));
  element.classList.toggle("g-asking", decision?.source === place);
  element.classList.toggle("g-held", choice.held?.from === "table" && choice.held.place === place);
  touch.classList.toggle("g-unlit", Boolean(refusal));
  set(patch(badge, signed(gift)), { hidden: !gift, "data-tone": gift < 0 ? "trails" : "leads" });
  const said = name === null ? hidden.name : spoken(deck.card(name), deck, aimed && choice.label(aimed));
  set(touch, {
    "aria-label": `${said} ${note}`,
    "data-aim": Boolean(aimed),
    "data-move": aimed?.text,
    onclick: () => {
      const usable = actives.find((active) => !active.refusal);
      const confirm = aimed && set(closing(choice.label(aimed), play), { "data-move": aimed.text });
      if (aimed && !narrow.matches) play();
      else if (name === null || refusal) showTip(touch);
      else if (confirm) openCard(name, deck, confirm, note && html("p", {}, note));
      else if (role !== "Entity" && touch.offsetWidth < SLIVER) listNeighbours(piece, choice, table);
      else if (usable) table.pick(usable.held);
      else openCard(name, deck, note && html("p", {}, note));
    },
  });
  const reason = refusal || choice.seatRefusal(host);
  tip(touch, () => {
    if (name === null) return tipText(hidden.name, hidden.meaning, reason);
    return closeUp(name, deck, note && html("p", {}, note), reason && html("p", { class: "refusal" }, reason));
  });
  const buttons = actives.map((active, n) => useButton(active, actives.length > 1 ? n + 1 : 0, choice, table));
  patch(uses, buttons);
}

/** The Faith that an Accessory or Spell adds. @param {Placed} piece @param {Gods.Frame} frame */
function giftOf({ place, host, role }, { aids }) {
  const parts = role === "Entity" ? [] : aids.players[host].parts;
  return parts.reduce((sum, [from, amount]) => sum + (from === place ? amount : 0), 0);
}

/** What the card's own text does not tell. @param {Placed} piece @param {Gods.Frame} frame @param {Gods.Table} table */
function noteOn(piece, frame, { legend }) {
  const gift = giftOf(piece, frame);
  return joined(
    piece.card === null && `${tr("It lies face down.")} ${legend.terms["face-down"].meaning}`,
    piece.owner !== piece.host && tr("{player} played it.", { player: frame.players[piece.owner].title }),
    gift !== 0 && tr("It gives {amount} Faith.", { amount: signed(gift) }),
  );
}

/** Its Active abilities, each with what is held to use it. @param {Placed} piece @param {Gods.Choice} choice */
function activesOf({ place, name }, { decision }) {
  return (decision?.actives.filter((active) => active.place === place) ?? []).map(({ ability, left, refusal }) => {
    return { left, refusal, held: { from: /** @type {const} */ ("table"), card: name ?? "", place, ability } };
  });
}

/** All the Accessories and Spells of the area where this one lies. @param {Placed} tapped @param {Gods.Choice} choice @param {Gods.Table} table */
function listNeighbours({ host, place }, choice, table) {
  const { frame } = choice;
  const entries = [...piecesOf(frame, host, "Accessory"), ...piecesOf(frame, host, "Spell")].map((piece) => ({
    name: piece.name ?? "",
    deck: table.decks[piece.owner],
    note: noteOn(piece, frame, table),
    current: piece.place === place,
    uses: activesOf(piece, choice).flatMap(({ held, refusal }) => (refusal ? [] : () => table.pick(held))),
  }));
  openList(tr("{player}: Accessories and Spells", { player: frame.players[host].title }), entries);
}

/**
 * @param {ReturnType<typeof activesOf>[number]} active
 * @param {number} number tells the abilities of one card apart, and is 0 for its only one
 * @param {Gods.Choice} choice
 * @param {Gods.Table} table
 */
function useButton({ held, left, refusal }, number, choice, table) {
  const facts = { card: held.card, number };
  const button = pushButton({ class: "g-use row" }, icon("g-active"), html("span", {}, tr("Use")));
  if (number) button.append(` ${number}`);
  set(button, {
    "aria-label": number ? tr("Use ability {number} of {card}", facts) : tr("Use {card}", facts),
    "aria-pressed": choice.holds(held),
    "aria-disabled": Boolean(refusal),
    "data-ability": held.ability,
    onclick: ({ currentTarget }) => (refusal ? showTip(currentTarget) : table.pick(held)),
  });
  const title = number ? tr("{card}: Active ability {number} (A)", facts) : tr("{card}: Active ability (A)", facts);
  const uses = trn("{count} use left this round.", "{count} uses left this round.", left);
  return tip(button, () => tipText(title, uses, refusal));
}
