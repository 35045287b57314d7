// What a seat has said to do while its player is away. At a slow table, a bar offers that.

import { tr, trn } from "../../kit/words.js";
import { action, request } from "../api.js";
import { isSlow } from "../clocks/clock-field.js";
import { button } from "../page.js";
import { read, write } from "../storage.js";
import { noticeBar } from "../table/notices/notice-bar.js";

export class Ahead {
  /** Those that the seat can answer now. @type {Api.ComingQuestion[]} */
  questions = [];
  /** @type {Api.Table | undefined} */
  table;
  /** @type {import("./dialog.js").AheadDialog | undefined} */
  #dialog;
  #bar = noticeBar((table) => this.#notice(table));
  element = this.#bar.element;
  /** Requests go one after another, so that the last to be answered is the latest. */
  #line = Promise.resolve();

  /** @param {Live.Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.element.classList.add("ahead-bar");
    document.addEventListener("visibilitychange", () => this.#look()); // another device may have answered
  }

  /** The seat whose secrets are on show, while its player is in the game. */
  get seat() {
    const { over, you, seats } = this.table ?? {};
    return over || !you || you.seat === null || seats?.[you.seat].resigned ? null : you.seat;
  }

  /** @param {Api.Table} table */
  update(table) {
    const [version, seat] = [this.table?.version, this.seat];
    this.table = table;
    if (this.seat !== seat) this.#dialog?.close();
    if (this.seat !== seat || table.to_move === seat) this.questions = [];
    if (this.seat !== seat || table.version !== version) this.#look();
    this.#draw();
  }

  async open() {
    const [{ AheadDialog, styled }] = await Promise.all([import("./dialog.js"), this.#send("GET")]);
    await styled;
    if (this.seat !== null && !this.#dialog?.isOpen) this.#dialog = new AheadDialog(this);
  }

  /** @param {string | null} order */
  async setOrder(order) {
    await this.visit.keys.changeSeat(this.seat ?? -1, { order });
    this.#settleOffer();
  }

  /**
   * @param {string} key
   * @param {(chosen: string[]) => string[]} change applied when its turn comes, so that quick taps add up
   */
  async answer(key, change) {
    const chosen = () => this.questions.find((question) => question.key === key)?.chosen ?? [];
    await this.#send("POST", () => ({ key, chosen: change(chosen()) }));
  }

  #look() {
    const wanted = this.#dialog?.isOpen || (this.table && isSlow(this.table.clock));
    if (wanted && !document.hidden) this.#send("GET").catch(() => {}); // the page says if the server is away
  }

  /**
   * @param {"GET" | "POST"} method
   * @param {() => unknown} [body]
   */
  #send(method, body) {
    const { keys } = this.visit;
    const sent = this.#line.then(async () => {
      const { seat } = this;
      if (seat === null) return;
      /** @type {Api.Ahead} */
      const { questions } = await request(method, `tables/${keys.id}/ahead`, { body: body?.(), token: keys.of(seat) });
      if (seat === this.seat) this.questions = questions;
    });
    this.#line = sent.catch(() => {}).then(() => this.#draw());
    return sent;
  }

  #draw() {
    if (this.table) this.#bar.update(this.table);
    this.#dialog?.draw();
  }

  get #offerKey() {
    return `order-offered:${this.visit.keys.id}:${this.seat}`;
  }

  #settleOffer() {
    write(this.#offerKey, true);
    this.#draw();
  }

  /** @param {Api.Table} table */
  #notice({ clock, seats, you }) {
    if (!isSlow(clock) || this.seat === null || seats[this.seat].stand_in) return undefined;
    const { orders, usual_order: usual } = this.visit.game;
    const open = action(() => this.open());
    if (usual && !you.order && !read(this.#offerKey, false)) {
      const controls = [
        button("check", tr("Use it"), () => this.setOrder(usual), "primary"),
        button("more", tr("Others"), open, "quiet"),
        button("close", tr("No, ask me"), () => this.#settleOffer(), "quiet"),
      ];
      return { words: tr("A standing order saves waiting: “{order}”.", { order: orders[usual] }), controls };
    }
    if (!this.questions.length) return undefined;
    const given = this.questions.filter(({ chosen }) => chosen.length).length;
    const words = given
      ? trn("{count} answer is ready.", "{count} answers are ready.", given)
      : tr("Save the others a wait.");
    return { words, controls: [button("quill", given ? tr("Change") : tr("Answer ahead"), open)] };
  }
}
