// The rules and every piece of the game at this table: a chapter at a time, or whatever a search finds.

import { load } from "../../kit/assets.js";
import { openDialog } from "../../kit/dialogs.js";
import { fill, html, pushButton, set } from "../../kit/dom.js";
import { tr, trn } from "../../kit/words.js";
import { meaning } from "../fields.js";
import { search } from "./search.js";

/** @typedef {Kit.Board["picture"]} Painter */

/**
 * @param {string} title
 * @param {Api.Chapter[]} ofGame
 * @param {Painter | null} picture none before there is a board
 * @param {Record<string, Record<string, string>>} lists the page's own terms, by the title of their chapter
 */
export async function openReference(title, ofGame, picture, lists) {
  await load(import.meta.url, "reference.css");
  const chapters = [...ofGame, ...Object.entries(lists).map(chapterOf)];
  const found = html("p", { class: "meaning", role: "status" });
  const text = html("div", { class: "reference-text scroller", role: "group", "aria-label": tr("Text"), tabindex: 0 });
  const field = html("input", {
    type: "search",
    placeholder: tr("Search the rules and pieces"),
    "aria-label": tr("Search the rules"),
    autofocus: matchMedia("(pointer: fine)").matches, // a phone's keyboard would cover the text
    oninput: draw,
  });
  const tabs = chapters.map((chapter) => pushButton({ onclick: () => turnTo(chapter) }, chapter.title));
  let open = chapters[0];

  /** @param {Api.Chapter} chapter */
  function turnTo(chapter) {
    open = chapter;
    field.value = "";
    draw();
  }

  function draw() {
    const searching = field.value.trim() !== "";
    const articles = searching ? search(chapters, field.value) : open.articles;
    for (const [place, tab] of tabs.entries()) set(tab, { "aria-pressed": !searching && chapters[place] === open });
    const count = articles.length;
    fill(found, searching && (count ? trn("{count} found.", "{count} found.", count) : tr("Nothing matches that.")));
    const heading = !searching && [html("h3", {}, open.title), open.preface && meaning(open.preface)];
    const entries = articles.map((article) => entry(article, picture));
    fill(text, heading, html("ul", {}, entries));
    text.scrollTop = 0;
  }

  draw();
  const contents = html("nav", { class: "column", "aria-label": tr("Chapters") }, tabs);
  const parts = [html("search", { class: "row" }, field, found), contents, text];
  openDialog(title, parts, "reference wide");
}

/**
 * @param {[string, Record<string, string>]} list
 * @returns {Api.Chapter}
 */
function chapterOf([title, terms]) {
  const articles = Object.entries(terms).map(([name, text]) => ({ name, text, note: "", picture: [], keywords: "" }));
  return { title, preface: "", articles };
}

/**
 * @param {Api.Article} article
 * @param {Painter | null} picture
 */
function entry({ name, note, text, picture: piece }, picture) {
  return html(
    "li",
    { class: "row" },
    picture && piece.length > 0 && html("span", { class: "reference-picture", "aria-hidden": true }, picture(piece)),
    html("p", {}, html("strong", {}, name), " ", note && html("small", {}, note), " ", html("span", {}, text)),
  );
}
