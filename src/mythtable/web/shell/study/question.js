// Asks for a step that is not made on the board: an outcome of chance, a secret, or the move of a hidden hand.

import { fill, html, pushButton } from "../../kit/dom.js";
import { language, tr } from "../../kit/words.js";
import { action } from "../api.js";
import { percent } from "../coach/words.js";
import { button, focusPrompt } from "../page.js";

const FEW = 6;

export class Question {
  element = html("section", { class: "study-question panel", "aria-label": tr("Question"), hidden: true });
  #picture;

  /** @param {Kit.Board["picture"]} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  /**
   * @param {Api.StudyQuestion} question
   * @param {(step: string | null) => unknown} answer null leaves it to luck
   * @param {string[]} picked the dice so far, where an outcome has several
   */
  show(question, answer, picked = []) {
    const { text, kind, answers } = question;
    const focused = this.element.contains(document.activeElement);
    const rest = answers.flatMap((one) => {
      const left = without(one.parts, picked);
      return left ? { ...one, left } : [];
    });
    if (picked.length && !rest[0].left.length) return void answer(rest[0].step);
    const dice = new Map(answers.flatMap(({ parts }) => parts.map((part) => [part.words, part.picture])));
    const face = (/** @type {string} */ words) => this.#picture(dice.get(words) ?? []);
    const possible = new Set(rest.flatMap(({ left }) => left.map(({ words }) => words)));
    const choices = dice.size
      ? [...dice.keys()].map((words) => {
          const onclick = () => this.show(question, answer, [...picked, words]);
          return pushButton(
            { class: "button", disabled: !possible.has(words), onclick },
            face(words),
            html("span", {}, words),
          );
        })
      : inOrder(answers).map(({ step, words, odds }) =>
          pushButton(
            { class: "button", "data-step": step, onclick: action(() => answer(step)) },
            html("span", { translate: words === step ? "no" : null }, words),
            odds !== null && html("small", {}, percent(odds)),
          ),
        );
    const soFar = picked.map((words) => html("span", { role: "img", "aria-label": words }, face(words)));
    const header = html(
      "header",
      { class: "row" },
      html("h2", { class: "row" }, text, soFar),
      picked.length > 0 && button("undo", tr("Clear"), () => this.show(question, answer), "quiet"),
      kind === "chance" && button("", tr("Leave it to luck"), () => answer(null), "primary"),
    );
    fill(
      this.element,
      header,
      choices.length > 0 && html("div", { class: dice.size ? "dice scroller" : "wrap scroller" }, choices),
    );
    this.element.hidden = false;
    if (focused) (choices[0] ?? this.element.querySelector("button"))?.focus({ preventScroll: true });
  }

  hide() {
    const focused = this.element.contains(document.activeElement);
    this.element.hidden = true;
    if (focused) focusPrompt();
  }
}

/** A long list is searched by name. @param {Api.StudyAnswer[]} answers */
function inOrder(answers) {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return answers.length > FEW ? answers.toSorted((one, other) => compare(one.words, other.words)) : answers;
}

/**
 * The parts that remain, or null if one that was picked is not among them.
 * @param {Api.OutcomePart[]} parts
 * @param {string[]} picked
 */
function without(parts, picked) {
  const left = [...parts];
  for (const words of picked) {
    const place = left.findIndex((part) => part.words === words);
    if (place < 0) return null;
    left.splice(place, 1);
  }
  return left;
}
