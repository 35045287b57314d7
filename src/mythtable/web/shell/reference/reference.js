// The rules and every piece of the game at this table: a chapter at a time, or whatever a search finds.

import { load } from "../../kit/assets.js";
import { openDialog } from "../../kit/dialogs.js";
import { fill, html, set } from "../../kit/dom.js";
import { search } from "./search.js";

/** @import { Article, Chapter } from "../routes.js" */
/** @typedef {import("../../kit/board.js").Board["picture"]} Painter */

/**
 * @param {string} title
 * @param {Chapter[]} ofGame
 * @param {Painter | null} picture none before there is a board
 * @param {Record<string, Record<string, string>>} lists the page's own terms, by the title of their chapter
 */
export async function openReference(title, ofGame, picture, lists) {
  await load(import.meta.url, "reference.css");
  const chapters = [...ofGame, ...Object.entries(lists).map(chapterOf)];
  const found = html("p", { class: "meaning", role: "status" });
  const text = html("div", { class: "reference-text scroller", role: "group", "aria-label": "Text", tabindex: 0 });
  const field = html("input", {
    type: "search",
    placeholder: "Search the rules and pieces",
    "aria-label": "Search the rules",
    autofocus: matchMedia("(pointer: fine)").matches, // a phone's keyboard would cover the text
    oninput: draw,
  });
  const tabs = chapters.map((chapter) =>
    html("button", { type: "button", onclick: () => turnTo(chapter) }, chapter.title),
  );
  let open = chapters[0];

  /** @param {Chapter} chapter */
  function turnTo(chapter) {
    open = chapter;
    field.value = "";
    draw();
  }

  function draw() {
    const searching = field.value.trim() !== "";
    const articles = searching ? search(chapters, field.value) : open.articles;
    for (const [place, tab] of tabs.entries()) set(tab, { "aria-pressed": !searching && chapters[place] === open });
    fill(found, searching && (articles.length ? `${articles.length} found.` : "Nothing matches that."));
    fill(
      text,
      !searching && [html("h3", {}, open.title), open.preface && html("p", { class: "meaning" }, open.preface)],
      html(
        "ul",
        {},
        articles.map((article) => entry(article, picture)),
      ),
    );
    text.scrollTop = 0;
  }

  draw();
  const parts = [html("search", {}, field, found), html("nav", { "aria-label": "Chapters" }, tabs), text];
  openDialog(title, parts, "reference wide");
}

/**
 * @param {[string, Record<string, string>]} list
 * @returns {Chapter}
 */
function chapterOf([title, terms]) {
  const articles = Object.entries(terms).map(([name, text]) => ({ name, text, note: "", picture: [], keywords: "" }));
  return { title, preface: "", articles };
}

/**
 * @param {Article} article
 * @param {Painter | null} picture
 */
function entry({ name, note, text, picture: piece }, picture) {
  return html(
    "li",
    {},
    picture && piece.length > 0 && html("span", { class: "reference-picture", "aria-hidden": true }, picture(piece)),
    html("p", {}, html("strong", {}, name), " ", note && html("small", {}, note), " ", html("span", {}, text)),
  );
}
