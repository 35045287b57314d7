// The coach's review in a replay: it follows the server's work, and then speaks of whichever moment is shown.

import { load } from "../../kit/assets.js";
import { fill, html, set } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { series, tr, trc } from "../../kit/words.js";
import { Refusal, request } from "../api.js";
import { Card } from "../coach/card.js";
import { fixed, GRADES, SIGNS, worstFirst } from "../coach/words.js";
import { meaning } from "../fields.js";
import { button, roundButton, shortcuts } from "../page.js";
import { Chart } from "./review-chart.js";
import { summary } from "./review-summary.js";

/** @typedef {import("./review-chart.js").Cast} Cast */

export const KEYS = { [series(["<", ">"])]: tr("The review's previous and next error") };
const POLL = 400;
const BY_MARGIN = tr("The game was all but decided, so this move is graded by the margin.");

export class Review {
  #id;
  #path;
  #scrubber;
  #screen;
  #cast;
  #chart = new Chart();
  #card;
  #tools;
  #bar = html("progress", { "aria-label": tr("The review's progress") });
  #note = html("span", { class: "meaning" });
  #pane = html("div", { class: "review scroller", tabindex: 0, role: "group", "aria-label": tr("Review") });
  /** @type {Api.Decision[] | null} */
  #decisions = null;
  #charted = false;
  #shown = 0;

  /**
   * @param {string} id
   * @param {import("./scrubber.js").Scrubber} scrubber
   * @param {import("../table/screen.js").Screen} screen
   * @param {Cast} cast
   */
  constructor(id, scrubber, screen, cast) {
    this.#id = id;
    this.#path = `tables/${id}/review`;
    this.#scrubber = scrubber;
    this.#screen = screen;
    this.#cast = cast;
    const [back, on] = [() => this.#toError(-1), () => this.#toError(1)];
    this.#tools = [roundButton("back", tr("Previous error"), back), roundButton("next", tr("Next error"), on)];
    const close = roundButton("close", tr("Close the review"), () => scrubber.reopenPlain());
    this.#card = new Card(tr("The coach's verdict"), [...this.#tools, close], screen.point);
    for (const tool of this.#tools) tool.hidden = true;
    shortcuts({ "<": back, ",": back, ">": on, ".": on });
  }

  async open() {
    await load(import.meta.url, "../coach/coach.css", "chart.css", "review.css");
    this.#screen.side.lead(tr("Review"), "chart", this.#pane);
    this.#screen.side.host(this.#card.element);
    const began = this.#shown;
    await this.#follow();
    if (this.#decisions && this.#shown === began) this.#screen.side.open();
  }

  /** @param {number} moment the one that is on the board */
  show(moment) {
    this.#shown = moment;
    if (this.#charted) this.#chart.show(moment);
    if (!this.#decisions) return;
    for (const row of this.#pane.querySelectorAll("button")) {
      set(row, { "aria-current": row.dataset.moment === String(moment) || null });
    }
    const decision = this.#decisions.find((one) => one.moment === moment);
    if (!decision) {
      const { to_move } = this.#scrubber.moments[moment];
      const last = moment === this.#scrubber.moments.length - 1;
      if (last || to_move === null) return this.#card.show(tr("The end"), []);
      return this.#card.show(tr("{title} had no choice", { title: this.#cast.players[to_move].title }), []);
    }
    const { seat, rating, cost, played, margin } = decision;
    const { better } = margin ?? decision;
    const { title } = this.#cast.players[seat];
    const note = margin && BY_MARGIN;
    if (!better) {
      const verdict = rating === "best" ? tr("{title}: a best move", { title }) : tr("{title}: a good move", { title });
      return this.#card.show(verdict, [{ advice: played, label: trc("the move that was", "Played") }], note);
    }
    const sign = html("span", { class: `grade ${rating}`, "aria-hidden": true }, SIGNS[rating]);
    const facts = { title, grade: GRADES[rating] };
    const verdict = margin
      ? tr("{title}'s {grade}: {margin}", { ...facts, margin: margin.text })
      : tr("{title}'s {grade}: {points} points", { ...facts, points: fixed(100 * cost, 1) });
    const rows = [
      { advice: better, label: tr("Better") },
      { advice: played, label: trc("the move that was", "Played"), worse: true },
    ];
    this.#card.show([sign, verdict], rows, note);
  }

  async #follow() {
    fill(this.#pane, meaning(tr("The coach studies every decision. You can look through the game meanwhile.")));
    this.#card.show(tr("Reviewing the game"), [], html("span", {}, this.#bar, this.#note));
    try {
      /** @type {Api.Reviewing} */
      let job = await request("POST", this.#path);
      for (; job.status === "waiting" || job.status === "running"; job = await this.#look(job)) {
        set(this.#bar, { value: job.done || null });
        const waiting = tr("Waiting its turn, at place {place} in the queue", { place: job.ahead });
        patch(this.#note, job.status === "waiting" ? waiting : job.note);
        if (job.result && !this.#charted) this.#draw(job.result);
        await new Promise((resolve) => setTimeout(resolve, POLL));
      }
      if (!job.result) throw new Refusal(job.note, 0);
      this.#decisions = job.result.decisions;
      for (const tool of this.#tools) tool.hidden = !worstFirst(this.#decisions).length;
      fill(this.#pane, summary(job.result, this.#cast, this.#visit, this.#id));
      this.#draw(job.result);
    } catch (trouble) {
      if (!(trouble instanceof Refusal)) throw trouble;
      const again = button("again", tr("Try again"), () => this.#follow());
      fill(this.#pane);
      this.#card.show(tr("There is no review"), [], html("span", {}, html("span", {}, trouble.message), again));
    }
  }

  /**
   * A server that is away takes the review up again when it is back.
   * @param {Api.Reviewing} last
   * @returns {Promise<Api.Reviewing>}
   */
  #look(last) {
    return request("GET", this.#path).catch((trouble) => {
      if (trouble.status !== 0 && trouble.status !== 503) throw trouble;
      return { ...last, status: "running", note: tr("The server is away. The review goes on when it is back.") };
    });
  }

  /** @param {Api.Review} review */
  #draw(review) {
    this.#chart.draw(review, this.#scrubber.moments, this.#cast, this.#visit);
    if (!this.#charted) this.#scrubber.chart(this.#chart.element, this.#chart.legend);
    this.#charted = true;
    this.show(this.#shown);
  }

  /** @param {number} direction */
  #toError(direction) {
    const errors = (this.#decisions ?? []).filter(({ rating }) => rating in SIGNS).map(({ moment }) => moment);
    if (direction < 0) errors.reverse();
    const next = errors.find((moment) => (moment - this.#scrubber.moment) * direction > 0) ?? errors[0];
    if (next !== undefined) this.#visit(next);
  }

  /** @param {number} moment */
  #visit = (moment) => {
    this.#screen.side.giveWay();
    this.#scrubber.seeAsMover(moment);
  };
}
