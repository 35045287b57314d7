// The head of a player's area: who plays it, their reserve, and their hand, deck and discard pile.

import { html, icon, set } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { cardBack, smallCard } from "../card/card.js";
import { openPile } from "./close-up.js";
import { lean } from "./fan.js";
import { counted, follower, upTo } from "./followers.js";
import { explainer, sign } from "./signs.js";

/** @typedef {import("../types.js").Frame} Frame */

const MOST_FIGURES = 12; // a longer way to the goal is drawn as a bar
const MOST_BACKS = 12;

export class PlayerHeader {
  #seat;
  #table;
  #title = html("h2");
  #name = html("p");
  #signs = html("div", { class: "g-signs" });
  #track = html("span", { class: "g-track" });
  #score = html("span", { class: "g-score" });
  #known = html("button", { class: "g-known", type: "button" });
  #backs = html("div", { class: "g-backs", "aria-hidden": true });
  reserve = explainer("g-reserve", this.#track, this.#score);
  piles = { hand: pileButton("hand"), deck: pileButton("deck"), discards: pileButton("discards") };

  /** @param {number} seat @param {import("./types.js").Table} table */
  constructor(seat, table) {
    this.#seat = seat;
    this.#table = table;
    this.element = html(
      "header",
      { class: "g-header" },
      table.decks[seat].seal(),
      html("div", { class: "g-who" }, this.#title, this.#name),
      this.#signs,
      html("div", { class: "g-piles" }, Object.values(this.piles)),
      html("div", { class: "g-holdings" }, this.reserve, this.#known),
      this.#backs,
    );
  }

  /** @param {Frame} frame */
  show(frame) {
    const { view } = frame;
    const { title, name, away } = frame.players[this.#seat];
    patch(this.#title, title);
    tip(patch(this.#name, away ? `${name} (away)` : name), `${name} plays ${title}.`);
    const terms = [view.prayed_last.includes(this.#seat) && "prayed", view.first === this.#seat && "first"];
    keep(this.#signs, terms.filter(Boolean).map(String), String, (term) => sign(term, this.#table.legend));
    this.#showReserve(view.players[this.#seat].reserve, view.options.goal);
    this.#showPiles(frame);
  }

  /** The figures of the reserve that are there. */
  figures() {
    return [...this.#track.querySelectorAll(".g-won")];
  }

  /** @param {number} reserve @param {number} goal */
  #showReserve(reserve, goal) {
    const { name, meaning } = this.#table.legend.terms.reserve;
    const words = `${name}: ${reserve} of ${counted(goal)}`;
    const figures = upTo(goal > MOST_FIGURES ? 0 : goal);
    keep(
      this.#track,
      figures,
      String,
      () => follower(),
      (figure, n) => figure.classList.toggle("g-won", n < reserve),
    );
    set(this.#track, { style: { "--filled": Math.min(1, reserve / goal) } });
    patch(this.#score, html("b", {}, reserve), `/${goal}`);
    tip(set(this.reserve, { "aria-label": words }), () => tipText(words, meaning));
  }

  /** @param {Frame} frame */
  #showPiles(frame) {
    const { terms } = this.#table.legend;
    const deck = this.#table.decks[this.#seat];
    const player = frame.view.players[this.#seat];
    const { title } = frame.players[this.#seat];
    const known = deck.sorted(player.known_cards);
    const seen = `You know of ${counted(known.length, "card")} in this hand, or face down.`;
    const held = `It holds ${counted(player.hand_size, "card")}. ${player.hand ? terms.hand.meaning : seen}`;
    const openHand = () => openPile(`${title}'s hand`, held, deck, player.hand ?? known);
    const discarded = player.discards.length ? `It holds ${counted(player.discards.length, "card")}.` : "It is empty.";
    /** @type {["hand" | "deck" | "discards", number, () => void][]} */
    const piles = [
      ["hand", player.hand_size, openHand],
      ["deck", player.deck_size, () => this.#openDeck(frame)],
      ["discards", player.discards.length, () => openPile(`${title}'s discard pile`, discarded, deck, player.discards)],
    ];
    for (const [pile, count, onclick] of piles) {
      const words = `${terms[pile].name}: ${counted(count, "card")}`;
      patch(/** @type {Element} */ (this.piles[pile].lastElementChild), count);
      set(this.piles[pile], { "aria-label": `${title}'s ${words.toLowerCase()}`, onclick });
      tip(this.piles[pile], () => tipText(words, `${terms[pile].meaning} Click to look.`));
    }
    this.piles.hand.classList.toggle("g-over", player.hand_size > this.#table.legend.hand_limit);
    this.#showBacks(frame, openHand);
    set(this.#known, { hidden: !known.length, "aria-label": `Known cards: ${known.join(", ")}`, onclick: openHand });
    tip(this.#known, () => tipText("Known cards", known.join(", ")));
    keep(
      this.#known,
      [null, ...known.slice(0, 6)],
      (name, n) => `${n} ${name}`,
      (name) => (name === null ? icon("g-seen") : smallCard(deck.card(name), deck)),
    );
  }

  /** @param {Frame} frame @param {() => void} onclick */
  #showBacks({ view }, onclick) {
    const { hand, hand_size } = view.players[this.#seat];
    const deck = this.#table.decks[this.#seat];
    const count =
      hand || view.players.length > 3 || view.players.every((one) => !one.hand) ? 0 : Math.min(hand_size, MOST_BACKS);
    set(this.#backs, { hidden: !count, onclick, style: { "--count": count } });
    keep(
      this.#backs,
      upTo(count),
      String,
      () => cardBack(deck),
      (back, n) => set(back, { style: { "--lean": lean(n, count) } }),
    );
  }

  /** The whole list, which is public, with how many of each card lie in no open place. @param {Frame} frame */
  #openDeck({ view, players }) {
    const deck = this.#table.decks[this.#seat];
    const { discards, hand, known_cards, face_down, deck_size } = view.players[this.#seat];
    const played = view.table.filter(({ owner, status }) => owner === this.#seat && status !== "returned");
    const seen = [...discards, ...played.map(({ card }) => card), ...(hand ? [...hand, face_down] : known_cards)];
    const note = `The whole list. ${counted(deck_size, "card")} ${deck_size === 1 ? "is" : "are"} left to draw.`;
    const names = deck.cards.map(({ name }) => name);
    openPile(`${players[this.#seat].title}'s deck`, note, deck, names, (name) => {
      const { copies } = deck.card(name);
      return `${copies - seen.filter((other) => other === name).length} of ${copies} ${hand ? "left" : "unseen"}`;
    });
  }
}

/** @param {string} pile */
function pileButton(pile) {
  return html("button", { class: "g-count", type: "button", "data-pile": pile }, icon(`g-${pile}`), html("span"));
}
