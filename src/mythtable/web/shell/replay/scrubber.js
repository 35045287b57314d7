// The controls under a replay.

import { fill, html, icon, set } from "../../kit/dom.js";
import { series, tr, trc } from "../../kit/words.js";
import { menu } from "../fields.js";
import { roundButton, shortcuts } from "../page.js";
import { pathTo } from "../paths.js";

export const KEYS = {
  [series(["[", "]"])]: tr("Back and on a move"),
  [series(["{", "}"])]: tr("Back and on a round"),
  K: tr("Play or pause"),
};
const BETWEEN_MOVES = 650;
const ADDRESS_DELAY = 300; // browsers refuse very frequent changes to the address

/**
 * This page's address, with these parts of its query changed.
 * @param {Record<string, string | number>} changes
 */
export function address(changes) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) query.set(name, String(value));
  return `?${query}`;
}

export class Scrubber {
  /** Whose view to show: a seat, "mover" or "nobody". */
  #eyes;
  #mine;
  #viewers;
  #changed;
  #playOnPath;
  #playing = false;
  #timer = 0;
  #addressTimer = 0;
  #slider = html("input", { type: "range", min: 0, "aria-label": tr("Moment") });
  #count = html("span", { class: "moment-count" });
  #playButton = html("button", { class: "button primary round", type: "button", onclick: () => this.#toggle() });
  #playOn = html("a", { class: "button" }, tr("Play on from here"));
  moment = 0;

  /**
   * @param {string} game
   * @param {string} id
   * @param {Api.Replay["moments"]} moments
   * @param {Kit.Player[]} players
   * @param {number[]} mine the seats that this browser holds
   * @param {() => unknown} changed
   */
  constructor(game, id, moments, players, mine, changed) {
    this.moments = moments;
    this.#mine = mine;
    this.#eyes = mine.length === 1 ? String(mine[0]) : "mover";
    this.#changed = changed;
    this.#playOnPath = `${pathTo("new", game)}?from=${id}`;
    const steps = {
      "{": () => this.#step(this.#roundStart(this.moment - 1)),
      "[": () => this.#step(this.moment - 1),
      "]": () => this.#step(this.moment + 1),
      "}": () => this.#step(moments.findLastIndex(({ round }) => round === moments[this.moment].round) + 1),
    };
    shortcuts({ ...steps, arrowleft: steps["["], arrowright: steps["]"], k: () => this.#toggle() });
    set(this.#slider, { max: moments.length - 1, oninput: () => this.#step(this.#slider.valueAsNumber) });
    const starts = moments.flatMap(({ round }, index) => (index && round !== moments[index - 1].round ? index : []));
    const marks = starts.map((index) => html("i", { style: { "--at": index / (moments.length - 1) } }));
    const viewers = [
      { value: "mover", label: tr("As whoever decides") },
      ...players.map(({ title }, seat) => ({ value: String(seat), label: tr("As {title}", { title }) })),
      { value: "nobody", label: tr("As a spectator") },
    ];
    const look = (/** @type {string} */ chosen) => {
      this.#eyes = chosen;
      if (!mine.length && /\d/.test(chosen)) this.#mine = [Number(chosen)]; // a record does not say who one was
      this.goTo(this.moment);
    };
    this.#viewers = menu(viewers, this.#eyes, look, { "aria-label": tr("Whose view") });
    this.element = html(
      "section",
      { class: "scrubber row wrap panel", "aria-label": tr("Replay") },
      html(
        "div",
        { class: "transport" },
        roundButton("rewind", tr("Back a round"), steps["{"]),
        roundButton("back", tr("Back a move"), steps["["]),
        this.#playButton,
        roundButton("next", tr("On a move"), steps["]"]),
        roundButton("skip", tr("On a round"), steps["}"]),
      ),
      html("div", { class: "track" }, marks, this.#slider),
      this.#count,
      this.#viewers,
      this.#playOn,
    );
    this.pause();
  }

  /** The seat whose view is wanted. */
  get seat() {
    if (this.#eyes === "mover")
      return this.moments[this.moment].to_move ?? this.moments[this.moment - 1]?.to_move ?? null;
    return this.#eyes === "nobody" ? null : Number(this.#eyes);
  }

  /**
   * The seat to play on in: the one chosen in the menu, or else one's own, even while a rival's decision is on show.
   * @param {number | null} mover
   */
  #ownSeat(mover) {
    if (this.#eyes !== "mover" && this.#eyes !== "nobody") return this.seat;
    return this.#mine.find((seat) => seat === mover) ?? this.#mine[0] ?? mover;
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const last = this.moments.length - 1;
    this.moment = Math.max(0, Math.min(Math.floor(wanted), last));
    const { round, to_move } = this.moments[this.moment];
    this.#slider.valueAsNumber = this.moment;
    const spoken = tr("Move {number} of {total}, round {round}", { number: this.moment, total: last, round });
    set(this.#slider, { "aria-valuetext": spoken });
    fill(this.#count, `${this.moment} / ${last}`);
    const href = `${this.#playOnPath}&moment=${this.moment}&seat=${this.#ownSeat(to_move)}`;
    const ended = to_move === null;
    set(this.#playOn, { href: !ended && href, role: ended && "link", "aria-disabled": ended || null });
    clearTimeout(this.#addressTimer);
    const note = () => history.replaceState(null, "", address({ moment: this.moment }));
    this.#addressTimer = setTimeout(note, ADDRESS_DELAY);
    this.#changed();
  }

  /** @param {number} moment */
  seeAsMover(moment) {
    this.#viewers.value = this.#eyes = "mover";
    this.#step(moment);
  }

  /** Opens this moment in a replay with no review. */
  reopenPlain() {
    clearTimeout(this.#addressTimer);
    location.replace(`?moment=${this.moment}`);
  }

  /**
   * Lays a chart of the whole game behind the slider.
   * @param {HTMLElement} chart
   * @param {HTMLElement} legend
   */
  chart(chart, legend) {
    this.#slider.before(chart);
    this.#count.before(legend);
  }

  /** The board shows this moment, so a replay that is playing may go on. */
  rested() {
    clearTimeout(this.#timer);
    if (this.moment === this.moments.length - 1) this.pause();
    if (this.#playing) this.#timer = setTimeout(() => this.goTo(this.moment + 1), BETWEEN_MOVES);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#setPlaying(false);
  }

  #toggle() {
    if (this.#playing) return this.pause();
    this.#setPlaying(true);
    this.goTo((this.moment + 1) % this.moments.length);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    fill(
      set(this.#playButton, { "aria-label": playing ? tr("Pause") : trc("a replay", "Play") }),
      icon(playing ? "pause" : "play"),
    );
  }

  /** @param {number} moment */
  #step(moment) {
    this.pause();
    this.goTo(moment);
  }

  /** @param {number} moment */
  #roundStart(moment) {
    return this.moments.findIndex(({ round }) => round === this.moments[moment]?.round);
  }
}
