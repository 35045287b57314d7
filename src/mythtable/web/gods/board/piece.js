// A card on the table, with what it gives its wearer and the buttons of its Active abilities.

import { html, icon, pushButton, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { showTip, tip, tipText } from "../../kit/tooltip.js";
import { joined, series, tr, trn } from "../../kit/words.js";
import { cardBack, cardFace, smallCard, spoken } from "../card/card.js";
import { cardName } from "../card/names.js";
import { signed } from "../card/wording.js";
import { deckOf } from "./choice.js";
import { closeUp, closing, openCard, openList } from "./close-up.js";
import { narrow } from "./narrow.js";

/** `name` is the card's, or that of a face-down Entity which this seat knows. */
/** @typedef {Gods.Piece & {place: number, name: string | null, effect?: Gods.Token}} Placed */

/** A card that shows fewer pixels than this cannot be told from its neighbours by a finger. */
const SLIVER = 36;

/**
 * The cards in play in a seat's area that have this role. Lasting effects and copies lie on top of the Spells.
 * @param {Gods.Frame} frame
 * @param {number} seat
 * @param {string} role
 * @returns {Placed[]}
 */
export function piecesOf({ view, aids }, seat, role) {
  const all = view.table.map((piece, place) => ({ ...piece, place, name: piece.card ?? view.players[seat].face_down }));
  const cards = all.filter((piece) => piece.role === role && piece.status === "in play");
  const tokens = aids.tokens.map((effect) => ({ ...all[effect.place], role: /** @type {const} */ ("Spell"), effect }));
  return [...cards, ...(role === "Spell" ? tokens : [])].filter(({ host }) => host === seat);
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
    ({ place, owner, card, name, effect }) => JSON.stringify([place, owner, card, name, effect?.term]),
    (piece) => create(piece, table),
    (element, piece) => dress(element, piece, choice, table),
  );
}

/** @param {Placed} piece @param {Gods.Table} table */
function create(piece, { decks }) {
  const { place, role, card, name, effect } = piece;
  const deck = decks[deckOf(piece)];
  const printed = name === null ? null : deck.card(name);
  const peek = printed && html("span", { class: "g-peek" }, smallCard(printed, deck), icon("g-seen"));
  // An Entity has both forms, and the style sheet shows the one that there is room for.
  const art =
    printed && card ? [role === "Entity" && cardFace(printed, deck), smallCard(printed, deck)] : [cardBack(deck), peek];
  return html(
    "div",
    { class: "g-piece", "data-place": place, "data-token": effect?.term },
    pushButton(
      { class: "g-touch" },
      art,
      effect && html("span", { class: "g-emblazon disc" }, icon(`g-${effect.term}`)),
    ),
    html("span", { class: "g-gift", "aria-hidden": true }),
    html("span", { class: "g-counters", "aria-hidden": true }),
    html("div", { class: "g-uses wrap" }),
  );
}

/** @param {HTMLElement} element @param {Placed} piece @param {Gods.Choice} choice @param {Gods.Table} table */
function dress(element, piece, choice, table) {
  const { place, host, role, name, counters = {} } = piece;
  const { frame, decision } = choice;
  const [touch, badge, tally, uses] = /** @type {HTMLElement[]} */ ([...element.children]);
  const deck = table.decks[deckOf(piece)];
  const aimed = choice.atPlace(place);
  const gift = giftOf(piece, frame);
  const actives = activesOf(piece, choice);
  const hidden = table.legend.terms["face-down"];
  const note = noteOn(piece, frame, table);
  const noted = () => [
    piece.effect && html("p", { translate: "no" }, html("b", {}, piece.effect.text)),
    note && html("p", {}, note),
  ];
  const refusal = choice.placeRefusal(place);
  const play = () => aimed && table.play(aimed);

  element.classList.toggle("g-idle", frame.aids.idle.includes(place));
  element.classList.toggle("g-silent", frame.aids.silent.includes(place));
  patch(
    tally,
    Object.values(counters).map((count) => html("b", { class: "disc" }, count)),
  );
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
      else if (confirm) openCard(name, deck, confirm, ...noted());
      else if (role !== "Entity" && touch.offsetWidth < SLIVER) listNeighbours(piece, choice, table);
      else if (usable) table.pick(usable.held);
      else openCard(name, deck, ...noted());
    },
  });
  const reason = refusal || choice.seatRefusal(host);
  tip(touch, () => {
    if (name === null) return tipText(hidden.name, hidden.meaning, reason);
    return closeUp(name, deck, ...noted(), reason && html("p", { class: "refusal" }, reason));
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
  const counters = Object.entries(piece.counters ?? {}).map(([name, count]) =>
    name
      ? trn("{count} {name} counter", "{count} {name} counters", count, { name })
      : trn("{count} counter", "{count} counters", count),
  );
  return joined(
    piece.effect?.note,
    counters.length > 0 && tr("It has {counters}.", { counters: series(counters) }),
    frame.aids.silent.includes(piece.place) && tr("Its abilities are off."),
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
    deck: table.decks[deckOf(piece)],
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
  const facts = { card: cardName(choice.deckOf(held), held.card), number };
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
