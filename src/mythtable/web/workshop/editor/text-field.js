// The field for a card's abilities: the words at fault are marked in it, and what can come next is offered below.

import { fill, html, set, touchScreen } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";
import { request } from "../../shell/api.js";

const MOST_LETTERS = 1000;
const MOST_TAGS = 200;
const NEXT = tr("What can come next");
const KEYS = touchScreen
  ? tr("Type freely, or pick what comes next.")
  : tr("Type freely, or pick what comes next: ↓ and ↑ choose, Enter takes it.");

/**
 * Where a mistake is in the text as typed. The server counts code points, in a copy with its spacing tidied.
 * @param {string} typed
 * @param {Api.Mistake} mistake
 */
export function placeIn(typed, { cell, span }) {
  if (!span) return null;
  const [first, last] = span.map((end) => [...cell].slice(0, end).filter((letter) => /\S/.test(letter)).length);
  const letters = [...typed.matchAll(/\S/gu)];
  const end = last ? (letters[last - 1]?.index ?? 0) + (letters[last - 1]?.[0].length ?? 0) : 0;
  return [first < last ? (letters[first]?.index ?? end) : end, end];
}

/**
 * @param {(text: string) => unknown} typed
 * @param {() => {tags: string[], type: string}} card its deck's own tags, and its type
 * @param {() => unknown} offered called when the offers have changed
 */
export function textField(typed, card, offered) {
  /** @type {Api.Completion[]} */
  let completions = [];
  let active = -1;
  let asked = "";
  let answered = "";
  const area = html("textarea", {
    role: "combobox",
    translate: "no",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "On Play: draw 1 card.",
    "aria-autocomplete": "list",
    "aria-controls": "offers",
    "aria-describedby": "offers-hint",
  });
  const marks = html("div", { class: "marks", "aria-hidden": true, translate: "no" });
  const list = html("div", { id: "offers", class: "wrap", role: "listbox", "aria-label": NEXT, tabindex: -1 });
  const hint = html("p", { id: "offers-hint", class: "meaning" }, KEYS);
  const offers = html("div", { class: "offers", onmousedown: (event) => event.preventDefault() }, list, hint);
  const before = () => area.value.slice(0, area.selectionStart);
  const asking = () => `${card().type}?${before()}`;

  async function refresh() {
    const text = before();
    // Inside a word or a selection there is nothing to add.
    const open = area.selectionStart === area.selectionEnd && !/^\w/.test(area.value.slice(text.length));
    const question = open && text.length <= MOST_LETTERS ? asking() : "";
    if (question === asked) return;
    asked = question;
    set(list, { "aria-busy": true });
    const { tags, type } = card();
    const body = { text, tags: tags.slice(0, MOST_TAGS), type: type.slice(0, MOST_LETTERS) };
    /** @type {Api.Completion[]} */
    const answer = question ? await request("POST", "workshop/completions", { body }).catch(() => []) : [];
    if (question !== asked) return;
    [completions, answered] = [answer, question];
    set(list, { "aria-busy": false });
    const begun = answer[0]?.replaces > 0 && /\S$/.test(text) && answer[0].text.startsWith(answer[0].label);
    active = begun && document.activeElement === area ? 0 : -1;
    draw();
    offered();
  }

  function draw() {
    const options = completions.map((completion, index) => {
      const state = { id: `offer-${index}`, role: "option", "aria-selected": index === active };
      const words = html("span", { translate: "no" }, completion.label);
      return html("span", { ...state, title: completion.meaning || null, onclick: () => pick(completion) }, words);
    });
    set(fill(list, options), { hidden: !options.length }).scrollTop = 0;
    set(area, { "aria-expanded": options.length > 0, "aria-activedescendant": options[active]?.id });
    fill(hint, completions[active]?.meaning || KEYS);
    if (options[active]) list.scrollTop = options[active].offsetTop - list.clientHeight / 2;
  }

  /**
   * The offers in sight may answer an earlier letter. One that still fits is taken when the new ones come.
   * @param {Api.Completion} completion
   */
  async function pick({ label }) {
    if (answered !== asking()) await pending;
    const same = completions.find((completion) => completion.label === label);
    if (same) take(same);
  }

  /** @param {Api.Completion} completion */
  function take({ replaces, text }) {
    if (answered !== asking()) return;
    const kept = [...before()].slice(0, -replaces || undefined).join("");
    area.focus();
    area.setSelectionRange(kept.length, area.selectionEnd);
    // The old command keeps the field's own undo working.
    if (!document.execCommand("insertText", false, text)) {
      area.setRangeText(text, kept.length, area.selectionEnd, "end");
      area.dispatchEvent(new Event("input"));
    }
  }

  /** @type {Promise<unknown>} */
  let pending = Promise.resolve();
  area.oninput = () => {
    // A picked word brings its space along, and a full stop that is typed next belongs before that.
    const gap = before().match(/ ([.,:)])$/);
    if (gap) area.setRangeText(gap[1], area.selectionStart - 2, area.selectionStart, "end");
    typed(area.value);
    pending = refresh();
  };
  for (const name of ["focus", "keyup", "click"]) area.addEventListener(name, refresh);
  area.onblur = () => {
    active = -1;
    draw();
  };
  area.onkeydown = (event) => {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || !completions.length) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && (active >= 0 || (step > 0 && area.selectionStart === area.value.length))) {
      active = Math.min(active + step, completions.length - 1);
    } else if (["Enter", "Tab"].includes(event.key) && active >= 0) {
      // Fingers can be quicker than the server, whose answer to the last letter is then waited for.
      pending.then(() => active >= 0 && take(completions[active]));
    } else if (event.key === "Escape" && active >= 0) active = -1;
    else return;
    event.preventDefault();
    draw();
  };
  draw();

  return {
    area,
    refresh,
    /** @param {Element} notes */
    wrap: (notes) =>
      html("div", { class: "text-field" }, html("div", { class: "layers stack" }, marks, area), notes, offers),

    /** Whether the mistake is only that the sentence under the cursor is not finished. @param {Api.Mistake} mistake */
    isStillTyping(mistake) {
      if (document.activeElement !== area || area.selectionStart < area.value.trimEnd().length) return false;
      const end = placeIn(area.value, mistake)?.[1] ?? area.value.length;
      const unfinished = completions.length > 0 && !/\.\s*$/.test(area.value);
      return unfinished && end >= area.value.replace(/[:\s]+$/, "").length;
    },

    /** The copy behind the field also gives it its height. @param {Api.Mistake[]} mistakes */
    mark(mistakes) {
      const text = area.value;
      const places = mistakes.map((mistake) => placeIn(text, mistake)).filter((place) => place !== null);
      const parts = [];
      let done = 0;
      for (const [start, end] of places.sort((a, b) => a[0] - b[0])) {
        if (start < done) continue;
        parts.push(text.slice(done, start), html("mark", {}, text.slice(start, end)));
        done = end;
      }
      fill(marks, parts, `${text.slice(done)}\n`);
    },
  };
}
