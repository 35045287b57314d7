// The head of a player's area: who plays it, their reserve, and their hand, deck and discard pile.

import { html, icon, pushButton, set, touchScreen } from "../../kit/dom.js";
import { keep, patch } from "../../kit/reconcile.js";
import { tip, tipText } from "../../kit/tooltip.js";
import { tr, trn } from "../../kit/words.js";
import { cardBack, smallCard } from "../card/card.js";
import { openEnds, openPile } from "./close-up.js";
import { lean } from "./fan.js";
import { follower, upTo } from "./followers.js";
import { explainer, sign } from "./signs.js";

const MOST_FIGURES = 12; // a longer way to the goal is drawn as a bar
const MOST_BACKS = 12;
const HOW_TO_LOOK = touchScreen ? tr("Tap to look.") : tr("Click to look.");

export class PlayerHeader {
  #seat;
  #table;
  #title = html("h2", { class: "clipped", translate: "no" });
  #name = html("p", { class: "clipped" });
  #signs = html("div", { class: "g-signs" });
  #track = html("span", { class: "g-track" });
  #score = html("span", { class: "g-score" });
  #known = pushButton({ class: "g-known row" });
  #ends = pushButton({ class: "g-known g-ends row" });
  #backs = html("div", { class: "g-backs", "aria-hidden": true });
  reserve = explainer("g-reserve row", this.#track, this.#score);
  piles = { hand: pileButton("hand"), deck: pileButton("deck"), discards: pileButton("discards") };

  /** @param {number} seat @param {Gods.Table} table */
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
      html("div", { class: "g-holdings row" }, this.reserve, this.#known, this.#ends),
      this.#backs,
    );
  }

  /** @param {Gods.Frame} frame */
  show(frame) {
    const { view } = frame;
    const { title, name, away } = frame.players[this.#seat];
    patch(this.#title, title);
    tip(
      patch(this.#name, away ? tr("{name} (away)", { name }) : name),
      tr("{name} plays {deck}.", { name, deck: title }),
    );
    const terms = [view.prayed_last.includes(this.#seat) && "prayed", view.first === this.#seat && "first"];
    keep(this.#signs, terms.filter(Boolean).map(String), String, (term) => sign(term, this.#table.legend));
    this.#showReserve(view.players[this.#seat].reserve, view.options.goal);
    this.#showPiles(frame);
    this.#showEnds(frame);
  }

  /** The figures of the reserve that are there. */
  figures() {
    return [...this.#track.querySelectorAll(".g-won")];
  }

  /** @param {number} reserve @param {number} goal */
  #showReserve(reserve, goal) {
    const { name, meaning } = this.#table.legend.terms.reserve;
    const words = `${name}: ${trn("{reserve} of {count} Follower", "{reserve} of {count} Followers", goal, { reserve })}`;
    const figures = keep(this.#track, upTo(goal > MOST_FIGURES ? 0 : goal), String, () => follower());
    for (const [n, figure] of figures.entries()) figure.classList.toggle("g-won", n < reserve);
    set(this.#track, { style: { "--filled": Math.min(1, reserve / goal) } });
    patch(this.#score, html("b", {}, reserve), `/${goal}`);
    tip(set(this.reserve, { "aria-label": words }), () => tipText(words, meaning));
  }

  /** @param {Gods.Frame} frame */
  #showPiles(frame) {
    const { terms } = this.#table.legend;
    const deck = this.#table.decks[this.#seat];
    const player = frame.view.players[this.#seat];
    const { title } = frame.players[this.#seat];
    const known = deck.sorted(player.known_cards);
    const titles = {
      hand: tr("{player}'s hand", { player: title }),
      deck: tr("{player}'s deck", { player: title }),
      discards: tr("{player}'s discard pile", { player: title }),
    };
    const counts = { hand: player.hand_size, deck: player.deck_size, discards: player.discards.length };
    const holds = (/** @type {number} */ count) =>
      count ? trn("It holds {count} card.", "It holds {count} cards.", count) : tr("It is empty.");
    const seen = trn(
      "You know of {count} card in this hand, or face down.",
      "You know of {count} cards in this hand, or face down.",
      known.length,
    );
    const held = `${holds(counts.hand)} ${player.hand ? terms.hand.meaning : seen}`;
    const open = {
      hand: () => openPile(titles.hand, held, deck, player.hand ?? known),
      deck: () => this.#openDeck(titles.deck, frame.view),
      discards: () => openPile(titles.discards, holds(counts.discards), deck, player.discards),
    };
    for (const pile of /** @type {const} */ (["hand", "deck", "discards"])) {
      const [button, { name, meaning }] = [this.piles[pile], terms[pile]];
      const cards = trn("{count} card", "{count} cards", counts[pile]);
      patch(/** @type {Element} */ (button.lastElementChild), counts[pile]);
      set(button, { "aria-label": `${titles[pile]}: ${cards}`, onclick: open[pile] });
      tip(button, () => tipText(`${name}: ${cards}`, `${meaning} ${HOW_TO_LOOK}`));
    }
    this.piles.hand.classList.toggle("g-over", player.hand_size > frame.aids.players[this.#seat].hand_limit);
    this.#showBacks(frame, open.hand);
    const [heading, names] = [tr("Known cards"), known.join(", ")];
    set(this.#known, { hidden: !known.length, "aria-label": `${heading}: ${names}`, onclick: open.hand });
    tip(this.#known, () => tipText(heading, names));
    keep(
      this.#known,
      [null, ...known.slice(0, 6)],
      (name, n) => `${n} ${name}`,
      (name) => (name === null ? icon("g-seen") : smallCard(deck.card(name), deck)),
    );
  }

  /** The cards that this seat knows to lie on top of the deck, or at its bottom. @param {Gods.Frame} frame */
  #showEnds({ view }) {
    const deck = this.#table.decks[this.#seat];
    const { name, meaning } = this.#table.legend.terms["deck-ends"];
    const { top, bottom } = view.players[this.#seat];
    const ends = [
      { title: tr("From the top down"), cards: top },
      { title: tr("From the bottom up"), cards: bottom },
    ]
      .map(({ title, cards }) => ({ title, cards: cards.slice(0, cards.findLastIndex(Boolean) + 1) }))
      .filter(({ cards }) => cards.length);
    const lines = ends.map(({ title, cards }) => `${title}: ${cards.map((card) => card ?? "?").join(", ")}`);
    const onclick = () => openEnds(name, meaning, deck, ends);
    set(this.#ends, { hidden: !ends.length, "aria-label": [name, ...lines].join(". "), onclick });
    tip(this.#ends, () => tipText(name, lines.join(". ")));
    keep(
      this.#ends,
      [null, ...top.slice(0, 1).filter(Boolean)],
      (card, n) => `${n} ${card}`,
      (card) => (card === null ? icon("g-deck-ends") : smallCard(deck.card(card), deck)),
    );
  }

  /** @param {Gods.Frame} frame @param {() => void} onclick */
  #showBacks({ view }, onclick) {
    const { hand, hand_size } = view.players[this.#seat];
    const shown = !hand && view.players.length <= 3 && view.players.some((one) => one.hand);
    const count = shown ? Math.min(hand_size, MOST_BACKS) : 0;
    set(this.#backs, { hidden: !count, onclick, style: { "--count": count } });
    const backs = keep(this.#backs, upTo(count), String, () => cardBack(this.#table.decks[this.#seat]));
    for (const [n, back] of backs.entries()) set(back, { style: { "--lean": lean(n, count) } });
  }

  /** The whole list, which is public, with how many of each card lie in no open place. @param {string} title @param {Gods.View} view */
  #openDeck(title, view) {
    const deck = this.#table.decks[this.#seat];
    const { discards, hand, known_cards, face_down, deck_size } = view.players[this.#seat];
    const played = view.table.filter(
      ({ owner, status, token }) => owner === this.#seat && status !== "returned" && !token,
    );
    const seen = [...discards, ...played.map(({ card }) => card), ...(hand ? [...hand, face_down] : known_cards)];
    const left = trn("{count} card is left to draw.", "{count} cards are left to draw.", deck_size);
    openPile(title, `${tr("The whole list.")} ${left}`, deck, [...deck.ranks.keys()], (name) => {
      const { copies } = deck.card(name);
      const facts = { number: copies - seen.filter((other) => other === name).length, copies };
      // Translators: under a card in a deck's list: how many of its copies may still be drawn.
      return hand ? tr("{number} of {copies} left", facts) : tr("{number} of {copies} unseen", facts);
    });
  }
}

/** @param {string} pile */
function pileButton(pile) {
  return pushButton({ class: "g-count row", "data-pile": pile }, icon(`g-${pile}`), html("span"));
}
