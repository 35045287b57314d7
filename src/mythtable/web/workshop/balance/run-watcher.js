// Following a run that goes on at the server, in a dialog that can be closed and opened again.

import { fill, html, set } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { Refusal, request } from "../../shell/api.js";
import { meaning } from "../../shell/fields.js";
import { button } from "../../shell/page.js";

const LOOK_EVERY = 1000;
const ENDED = tr("This run was stopped in another tab.");

/** @template Result */
export class RunWatcher {
  /** The bar and the Stop button, or else the last word on the run. */
  news = html("div", { class: "run-news row" });
  #turn = 0; // a look that is overtaken by a stop or a new run ends

  /**
   * @param {string} about what to say when there is no run
   * @param {() => unknown} onEnd
   */
  constructor(about, onEnd) {
    this.about = about;
    this.onEnd = onEnd;
  }

  /** @param {string} why */
  end(why) {
    this.#turn++;
    const lost = this.news.contains(document.activeElement);
    fill(this.news, why && set(meaning(why), { role: "status" }));
    this.onEnd();
    if (lost) this.news.closest("dialog")?.focus();
  }

  /**
   * @param {string} path
   * @param {(result: Result | null) => unknown} show is given each new result, and null if the server has none
   * @param {() => string} lastWord on a run that is done
   */
  async follow(path, show, lastWord) {
    const mine = ++this.#turn;
    const dialog = this.news.closest("dialog");
    const bar = html("progress", { "aria-label": tr("Games played") });
    const note = meaning();
    const stop = async () => {
      await request("DELETE", path);
      show(null);
      this.end(tr("Stopped."));
    };
    fill(this.news, bar, note, button("close", tr("Stop"), stop));
    dialog?.focus();
    const wait = () => new Promise((wake) => setTimeout(wake, LOOK_EVERY));
    for (let seen = false, drawn = ""; dialog?.open && mine === this.#turn; await wait()) {
      /** @type {(Omit<Api.Balancing, "result"> & {result: Result | null}) | Refusal} */
      const job = await request("GET", path).catch((refusal) => refusal);
      if (mine !== this.#turn) return;
      if (job instanceof Refusal) {
        show(null);
        drawn = "";
        if (job.status === 404) return this.end(seen ? ENDED : this.about);
        if (job.status && job.status !== 503) return this.end(job.message);
        fill(note, job.message);
        continue;
      }
      bar.value = job.done;
      const queued = tr("Waiting for other work: {number} ahead", { number: job.ahead ?? 0 });
      fill(note, job.status === "waiting" ? queued : job.note || tr("Starting"));
      if (drawn !== job.status + job.done) show(job.result);
      [seen, drawn] = [true, job.status + job.done];
      if (job.status === "failed") return this.end(job.note);
      if (job.status === "done") return this.end(lastWord());
    }
  }
}

/** A field for the seed of a run. */
export function seedInput() {
  return html("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: tr("A new one") });
}
