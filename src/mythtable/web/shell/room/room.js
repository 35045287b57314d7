// The sheet on which a table is settled.

import { load } from "../../kit/assets.js";
import { html } from "../../kit/dom.js";
import { patch } from "../../kit/reconcile.js";
import { tr } from "../../kit/words.js";
import { coverOf } from "../games.js";
import { button, showPage, topBar } from "../page.js";
import { openHowToPlay } from "./how-to-play.js";

/**
 * Shows the page, and returns the function that draws the form in it.
 * @param {Api.GameInfo} game
 * @param {string} purpose
 * @param {Kit.Child} [beside]
 * @param {Kit.Child} [reference] a button for all the rules
 */
export async function showRoom(game, purpose, beside, reference) {
  await load(import.meta.url, "room.css", "../clocks/clocks.css");
  const form = html("form", { class: "room-form paper" });
  const heading = html("div", {}, html("p", { class: "caption" }, purpose), html("h1", {}, game.title));
  const guide = button("lamp", tr("How to play"), () => openHowToPlay(game));
  const rules = html("div", { class: "room-rules" }, guide, reference);
  const banner = html("div", { class: "room-banner" }, html("img", { src: coverOf(game), alt: "" }), heading, rules);
  const sheet = html("div", { class: "room-sheet" }, banner, form);
  showPage("room", game.title, topBar(), html("main", { class: "wrap" }, sheet, beside));
  /**
   * @param {HTMLElement} seats
   * @param {HTMLElement} hints
   * @param {Kit.Child[]} options
   * @param {Kit.Child[]} footer
   * @param {(event: SubmitEvent) => unknown} submit
   */
  return (seats, hints, options, footer, submit) => {
    const settings = html("section", { class: "settings stack" }, html("h2", {}, tr("Options")), options);
    // In the shorter column, so that the form fits a screen. Options of their own make the seats tall.
    (game.options.some((option) => option.per_seat) ? settings : seats).append(hints);
    patch(form, seats, settings, html("div", { class: "room-footer row" }, footer));
    form.onsubmit = submit;
  };
}
