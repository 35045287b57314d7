// Acts out the events between two frames one by one, drawing the table that the server sent for each.

import { html } from "../../kit/dom.js";
import { animate, hurried, pause } from "../../kit/motion.js";
import { tr } from "../../kit/words.js";
import { deckOf } from "../board/choice.js";
import { upTo } from "../board/followers.js";
import { cardBack, cardFace } from "../card/card.js";
import { keywordName } from "../card/names.js";
import { signed } from "../card/wording.js";
import { walkFollowers } from "./follower-walk.js";
import { boxOf } from "./overlay.js";

/** These only add to the event before them. */
const RIDERS = ["drawn", "placed", "reshuffle", "see-hand", "see-entity", "see-cards", "sent"];
/** These show cards to everybody. */
const SHOWINGS = ["reveal-top", "reveal-hand", "reveal-entity", "show"];
/** These leave little or nothing to see, so their words stay up for longer. */
const TOLD = ["option", "number", "lot", "last", "unpaid", "copy", "gain-abilities", "win-ties", "take-marker"];
const MOST_SHOWN = 10;
const REVEALED = tr("The Entities are revealed.");

export class EventAnimator {
  #board;
  #overlay;
  #now;
  #coming;
  /** What is being acted out: one event with its riders, or all the reveals. @type {Kit.GameEvent[]} */
  #beat = [];
  /** The table once the beat is over. */
  #next;
  /** @type {Kit.GameEvent | undefined} */
  #last;

  /** @param {Gods.Board} board @param {Gods.Frame} before @param {Gods.Frame} coming */
  constructor(board, before, coming) {
    this.#board = board;
    this.#overlay = board.overlay;
    this.#now = this.#next = { ...before, moves: [], question: null, canUndo: false };
    this.#coming = coming;
  }

  /** @param {Kit.GameEvent[]} events */
  async act(events) {
    /** @type {Kit.GameEvent[][]} */
    const beats = [];
    for (const event of events) {
      const last = beats.at(-1);
      const rides = RIDERS.includes(event.kind) || (event.kind === "reveal" && last?.[0].kind === "reveal");
      if (last && rides) last.push(event);
      else beats.push([event]);
    }
    this.#last = events.at(-1);
    let shown = 0;
    for (const beat of beats) {
      if (hurried()) return;
      shown += beat.filter(({ audience }) => !audience).length;
      const { view, aids } = this.#coming.aids.snapshots?.[shown - 1] ?? this.#coming;
      const { log, toMove } = this.#now;
      this.#beat = beat;
      this.#next = {
        ...this.#now,
        view: { ...this.#coming.view, ...view },
        aids,
        log: [...log, ...beat],
        toMove: beat[0].kind === "round" ? beat[0].seat : toMove,
      };
      await this.#perform(beat[0], beat[0].seat ?? 0);
    }
  }

  /** @param {Kit.GameEvent} event @param {number} seat */
  #perform({ kind, facts = {}, text }, seat) {
    if (kind.endsWith("-counters"))
      return this.#mark(signed(Number(facts.amount) * (kind === "add-counters" ? 1 : -1)));
    if (kind === "prevented") return this.#mark(tr("Prevented"), 1100);
    if (kind === "die" || kind === "coin") return this.#toss(kind, seat);
    if (kind === "send") return this.#send(seat);
    if (SHOWINGS.includes(kind)) return this.#showToAll(seat, [facts.cards ?? facts.card].flat().map(String));
    if ("amount" in facts) return walkFollowers(this.#board, kind, facts, () => this.#apply());
    if (["place", "cast", "equip", "replace"].includes(kind)) return this.#play(kind, seat);
    if (kind.startsWith("discard")) return this.#discard(seat, [facts.cards ?? facts.card].flat().map(String));
    if (kind.startsWith("fetch-from")) return this.#fetch(seat, String(facts.card), kind === "fetch-from-deck");
    if (kind.startsWith("look")) return this.#look();
    if (["destroy", "spend", "return", "move"].includes(kind)) return this.#shift(kind, seat);
    if (kind === "draw" || kind === "mulligan") return this.#draw(seat, Number(facts.count ?? 5));
    if (kind === "use" || kind === "trigger") return this.#ability(seat, String(facts.when ?? "Active"));
    if (kind === "reveal") return this.#reveal();
    if (kind === "round") return this.#round();
    if (kind === "defeated") return this.#defeat(seat);
    if (["victor", "tie", "no-battle"].includes(kind)) return this.#announce(text, kind === "victor" ? seat : null);
    this.#apply();
    if (kind === "stand" && facts.faith === facts.highest) {
      this.#overlay.float(tr("Stays in"), "leads", this.#board.areas[seat].champion);
    }
    if (TOLD.includes(kind)) return pause(this.#own(seat) && kind !== "lot" ? 300 : 1100);
    return pause(["keep", "stand", "end"].includes(kind) ? 0 : this.#own(seat) ? 120 : 320);
  }

  /** Draws the table as the beat leaves it. */
  #apply() {
    const before = this.#now;
    this.#now = this.#next;
    const reveal = this.#beat[0].kind === "reveal";
    this.#board.draw(this.#now, reveal ? REVEALED : this.#beat[0].text);
    this.#floatFaith(before);
  }

  /** @param {Gods.Frame} before */
  #floatFaith(before) {
    for (const [seat, { faith }] of this.#now.view.players.entries()) {
      const old = before.view.players[seat].faith;
      if (faith === null || old === null || faith === old) continue;
      const { faith: shown, champion } = this.#board.areas[seat];
      this.#overlay.float(signed(faith - old), faith > old ? "leads" : "trails", champion);
      animate(shown.total, { scale: [1.45, 1] }, 320);
    }
  }

  /** @param {string} kind @param {number} seat */
  async #play(kind, seat) {
    const name = String(this.#beat.at(-1)?.facts?.card);
    const inHand = this.#own(seat) && this.#board.dock.hand.faceOf(name);
    let from = boxOf(inHand || this.#piles(seat).hand);
    if (!inHand && kind !== "place") from = await this.#showLarge(seat, [name], kind === "equip" ? 900 : 1400, from);
    this.#apply();
    await this.#overlay.arrive(this.#piece(this.#now.view.table.length - 1), from, inHand ? 240 : 320);
  }

  /** @param {number} seat @param {string} when the ability's keyword */
  async #ability(seat, when) {
    const piece = this.#piece(this.#namedPlace());
    const { kind, facts } = this.#beat[0];
    const from = boxOf(piece ?? this.#piles(seat).discards);
    const source = this.#now.view.table[this.#namedPlace()];
    this.#apply();
    if (!piece?.isConnected || (kind === "use" && !this.#own(seat))) {
      return source && this.#showLarge(deckOf(source), [String(facts?.card)], 1200, from);
    }
    this.#overlay.float(html("span", { translate: "no" }, keywordName(String(when))), "", piece);
    animate(piece, { scale: [1, 1.12, 1], zIndex: [20, 20] }, 360);
    await pause(kind === "use" ? 150 : ["Whenever", "Instead"].includes(when) ? 1100 : 600);
  }

  /** A word or number rises from the card that the beat names. @param {string} words */
  async #mark(words, time = 450) {
    this.#apply();
    const piece = this.#piece(this.#namedPlace());
    if (piece) this.#overlay.float(words, "", piece);
    await pause(time);
  }

  /** @param {"die" | "coin"} kind @param {number} seat */
  async #toss(kind, seat) {
    const { facts } = this.#beat[0];
    const anchor = this.#board.areas[seat].element;
    this.#apply();
    if (kind === "die") await this.#overlay.roll(Number(facts?.number), anchor, 1200);
    else await this.#overlay.flip(facts?.side === "heads" ? tr("Heads") : tr("Tails"), anchor);
  }

  /** @param {number} seat @param {string[]} names */
  async #showToAll(seat, names) {
    const from = boxOf(this.#piles(seat)[this.#beat[0].kind === "reveal-top" ? "deck" : "hand"]);
    this.#apply();
    await (names.length ? this.#showLarge(seat, names, 1400, from) : pause(600));
  }

  /** A card goes from one of its player's piles to another. @param {number} seat */
  async #send(seat) {
    const { facts = {} } = this.#beat[0];
    const name = this.#beat.findLast((event) => event.facts?.card)?.facts?.card;
    const [from, to] = [facts.from, facts.to].map((pile) => {
      if (pile === "hand" || pile === "discards") return boxOf(this.#piles(seat)[pile]);
      return boxOf(pile === "play" ? this.#board.areas[seat].champion : this.#piles(seat).deck);
    });
    this.#apply();
    const card = name ? this.#face(seat, String(name)) : cardBack(this.#board.decks[seat]);
    await this.#overlay.fly(card, from, to, this.#own(seat) ? 300 : 600);
  }

  async #reveal() {
    const entities = () => [...this.#board.element.querySelectorAll(".g-entity > .g-piece")];
    const turned = (/** @type {number} */ angle) =>
      `perspective(700px) rotateY(${angle}deg) scale(${angle ? 1.15 : 1})`;
    /** @param {number} from @param {number} to @param {string} easing */
    const turn = (from, to, easing) =>
      Promise.all(entities().map((one) => animate(one, { transform: [turned(from), turned(to)] }, 240, { easing })));
    this.#board.draw(this.#now, REVEALED);
    await turn(0, 90, "ease-in");
    this.#apply();
    for (const { faith } of this.#board.areas) animate(faith.total, { scale: [0, 1.3, 1] }, 300, { delay: 200 });
    await turn(-90, 0, "ease-out");
    await pause(750);
  }

  /** @param {number} seat */
  async #defeat(seat) {
    this.#apply();
    animate(this.#board.areas[seat].champion, { translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 340);
    await pause(this.#own(seat) ? 350 : 600);
  }

  /** @param {string} text @param {number | null} seat */
  async #announce(text, seat) {
    this.#apply();
    const banner = html("p", { class: "g-banner row" }, seat !== null && this.#board.decks[seat].seal(), text);
    await this.#overlay.present(banner, this.#board.middle.island, 1000);
  }

  /** The cards on the table go to the discard piles. */
  async #round() {
    const { table } = this.#now.view;
    if (table.length) await pause(250);
    const flights = table.map(({ owner, token }, place) => {
      const face = !token && this.#piece(place)?.querySelector(".g-card");
      return face && { face, from: boxOf(face), to: boxOf(this.#piles(owner).discards) };
    });
    this.#apply();
    await Promise.all(flights.map((one) => one && this.#overlay.fly(one.face, one.from, one.to, 380)));
  }

  /** @param {number} seat @param {number} count */
  async #draw(seat, count) {
    const { deck, hand } = this.#piles(seat);
    const slots = () => [...this.#board.dock.hand.element.children];
    const before = this.#beat[0].kind === "mulligan" ? [] : slots();
    this.#apply();
    const from = boxOf(deck);
    const back = () => cardBack(this.#board.decks[seat]);
    const drawn = slots().filter((slot) => !before.includes(slot));
    const flights = this.#own(seat)
      ? drawn.map((slot, n) => this.#overlay.arrive(slot, from, 260, n * 45))
      : upTo(Math.min(count, 5)).map((n) => this.#overlay.fly(back(), from, boxOf(hand), 360, n * 50));
    await Promise.all(flights);
  }

  /** @param {number} seat @param {string[]} names */
  async #discard(seat, names) {
    const { hand, discards } = this.#piles(seat);
    const cards = names.slice(0, MOST_SHOWN).map((name) => {
      const from = boxOf((this.#own(seat) && this.#board.dock.hand.faceOf(name)) || hand);
      return { face: this.#face(seat, name), from };
    });
    this.#apply();
    const time = this.#own(seat) ? 260 : 600;
    await Promise.all(cards.map(({ face, from }, n) => this.#overlay.fly(face, from, boxOf(discards), time, n * 60)));
  }

  /** @param {number} seat @param {string} name @param {boolean} fromDeck */
  async #fetch(seat, name, fromDeck) {
    const { dock } = this.#board;
    const pile = this.#piles(seat)[fromDeck ? "deck" : "discards"];
    const from = boxOf((this.#own(seat) && dock.offer.faceOf(name)) || pile);
    this.#apply();
    if (this.#own(seat)) await this.#overlay.arrive(dock.hand.faceOf(name)?.closest("li"), from, 260);
    else await this.#showLarge(seat, [name], 900, from);
  }

  async #look() {
    const seen = this.#beat.at(1)?.facts;
    const { kind } = this.#beat[0];
    const pile = kind === "look-at-hand" || kind === "look-at-entity" ? "hand" : "deck";
    const laidOutNext = this.#coming.aids.decision?.offer && this.#beat.at(-1) === this.#last;
    this.#apply();
    if (laidOutNext || !Array.isArray(seen?.cards) || !seen.cards.length) await pause(400);
    else await this.#showLarge(Number(seen.seat), seen.cards, 1400, boxOf(this.#piles(Number(seen.seat))[pile]));
  }

  /** A card leaves its place on the table. @param {string} kind @param {number} seat */
  async #shift(kind, seat) {
    const place = this.#namedPlace();
    const piece = this.#now.view.table[place]?.token ? null : this.#piece(place);
    const from = piece && boxOf(piece);
    this.#apply();
    if (!from) return;
    const to = boxOf(this.#piles(seat)[kind === "return" ? "hand" : "discards"]);
    if (kind === "move") await this.#overlay.arrive(this.#piece(place), from, 420);
    else await this.#overlay.fly(this.#face(seat, String(this.#beat[0].facts?.card)), from, to, 480);
  }

  /** @param {number} seat @param {string[]} names @param {number} time @param {DOMRect} from */
  #showLarge(seat, names, time, from) {
    const faces = [...new Set(names)].slice(0, MOST_SHOWN).map((name) => this.#face(seat, name));
    const { text } = this.#beat[0];
    this.#board.draw(this.#now, text);
    const shown = html("div", { class: "g-spotlight" }, html("div", { class: "wrap" }, faces), html("p", {}, text));
    return this.#overlay.present(shown, this.#board.middle.island, time + 200 * (faces.length - 1), from);
  }

  /** @param {number} seat @param {string} name */
  #face(seat, name) {
    const deck = this.#board.decks[seat];
    return cardFace(deck.card(name), deck);
  }

  /** The place of the card that the beat names, or else of a token of it. Of two, it is the one that the beat changes. */
  #namedPlace() {
    const { seat, facts } = this.#beat[0];
    const [now, next] = [this.#now.view.table, this.#next.view.table];
    const places = now.flatMap(({ owner, card, status }, place) =>
      owner === seat && card === facts?.card && status === "in play" ? [place] : [],
    );
    const changed = places.find(
      (n) => JSON.stringify({ ...next[n], used: 0 }) !== JSON.stringify({ ...now[n], used: 0 }),
    );
    const named = now.flatMap(({ card }, place) => (card === facts?.card ? [place] : []));
    const others = named.toSorted((a, b) => Number(now[b].owner === seat) - Number(now[a].owner === seat));
    return changed ?? places[0] ?? others.find((n) => this.#piece(n)) ?? others[0] ?? -1;
  }

  /** @param {number} place */
  #piece(place) {
    return this.#board.element.querySelector(`.g-piece[data-place="${place}"]`);
  }

  /** @param {number} seat */
  #piles(seat) {
    return this.#board.areas[seat].header.piles;
  }

  /** @param {number} seat */
  #own(seat) {
    return seat === this.#now.seat;
  }
}
