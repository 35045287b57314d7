// The dialog for a seat's answers ahead of time and its standing order. Each choice is stored as it is made.

import { load } from "../../kit/assets.js";
import { openDialog } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { attempt } from "../api.js";
import { meaning } from "../fields.js";

export const styled = load(import.meta.url, "ahead.css");

const SECRET = tr("Nobody else sees these. If an answer no longer fits when its question comes, you are asked.");

export class AheadDialog {
  #ahead;
  #body = html("div", { class: "ahead" });
  #dialog = openDialog(tr("While you are away"), this.#body);

  /** @param {import("./ahead.js").Ahead} ahead */
  constructor(ahead) {
    this.#ahead = ahead;
    this.draw();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  close() {
    this.#dialog.close();
  }

  draw() {
    const { questions, table, seat, visit } = this.#ahead;
    if (!table || !this.isOpen) return;
    const none = table.to_move === seat ? tr("It is your decision now.") : tr("No question is coming.");
    const answers = questions.map((one) => (one.ranked ? this.#ranking(one) : this.#choice(one)));
    const orders = Object.entries(visit.game.orders).map(([value, label]) => ({ value, label }));
    const choices = [{ value: "", label: tr("Ask me each time") }, ...orders];
    const order = this.#radios("order", tr("For the whole game"), choices, table.you.order ?? "", (value) =>
      this.#ahead.setOrder(value || null),
    );
    patch(
      this.#body,
      html("section", {}, html("h3", {}, tr("Answers ahead")), meaning(answers.length ? SECRET : none), answers),
      html("section", {}, html("h3", {}, tr("Standing order")), order),
    );
  }

  /** @param {() => Promise<unknown>} change */
  async #try(change) {
    if (!(await attempt(change))) this.draw();
  }

  /** @param {Api.ComingQuestion} question */
  #choice({ key, text, choices, chosen }) {
    const all = [{ value: "", label: tr("No answer") }, ...choices];
    return this.#radios(key, text, all, chosen[0] ?? "", (value) =>
      this.#ahead.answer(key, () => (value ? [value] : [])),
    );
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {Api.ComingChoice[]} choices
   * @param {string} chosen
   * @param {(value: string) => Promise<unknown>} choose
   */
  #radios(name, text, choices, chosen, choose) {
    const radios = choices.map(({ value, label }) => {
      const onchange = () => this.#try(() => choose(value));
      return html(
        "label",
        {},
        html("input", { type: "radio", name, value, checked: value === chosen, onchange }),
        label,
      );
    });
    return html("fieldset", { name }, html("legend", {}, text), radios);
  }

  /** @param {Api.ComingQuestion} question */
  #ranking({ key, text, choices, chosen }) {
    const buttons = choices.map(({ value, label }) => {
      const place = chosen.indexOf(value) + 1;
      const toggle = (/** @type {string[]} */ now) =>
        now.includes(value) ? now.filter((other) => other !== value) : [...now, value];
      const onclick = () => this.#try(() => this.#ahead.answer(key, toggle));
      const attributes = { class: "button", type: "button", "aria-pressed": place > 0, onclick };
      return html(
        "button",
        attributes,
        html("b", {}, place ? String(place) : ""),
        html("span", { translate: "no" }, label),
      );
    });
    const how = meaning(tr("Pick them in order. Pick one again to take it out."));
    return html("fieldset", { name: key }, html("legend", {}, text), how, html("div", { class: "ranking" }, buttons));
  }
}
